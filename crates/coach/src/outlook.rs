//! How each pit looks one, two and three turns ahead. This needs only the rules.

use engine::turns;
use kalah::{Board, Sowing};

use crate::Facts;

/// How many turns ahead a person can be asked to see.
pub const HORIZONS: [u8; 3] = [1, 2, 3];

/// The mover's lead, by horizon and pit.
#[derive(Clone, Copy, Debug)]
pub struct Outlook([[i8; 6]; HORIZONS.len()]);

impl Outlook {
    fn of(board: Board) -> Self {
        Self(HORIZONS.map(|turns| {
            let mut leads = [0; 6];
            board.sowings().for_each(|it| leads[it.pit().index()] = turns::lead_after(it, turns));
            leads
        }))
    }

    /// The lead after `turns` turns that begin with `one`, minus the lead after turns that begin
    /// with `other`.
    pub fn gain(self, one: Sowing, other: Sowing, turns: u8) -> i8 {
        let leads = self.0[usize::from(turns) - 1];
        leads[one.pit().index()] - leads[other.pit().index()]
    }

    /// How far `sowing` trails the best other pit after `turns` turns; negative if `sowing` beats
    /// every other pit.
    pub fn shortfall(self, sowing: Sowing, turns: u8) -> i8 {
        let others = sowing.before().sowings().filter(|&other| other != sowing);
        others.map(|other| self.gain(other, sowing, turns)).max().unwrap_or(0)
    }
}

impl Facts {
    pub(crate) fn outlook(&self, board: Board) -> Outlook {
        self.outlooks.get_or(board, || Outlook::of(board))
    }
}
