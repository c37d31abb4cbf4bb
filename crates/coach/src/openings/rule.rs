//! The rules of thumb that give most of the repertoire's pits.

use kalah::{Board, Sowing, Then};

use crate::{Turn, turn::captured};

/// The rules in order. The first that applies gives the pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Take the extra turn nearest your store.
    ExtraTurn,
    /// Make your biggest capture.
    Capture,
    /// Sow the pile that the other side threatens to capture.
    Rescue,
    /// Sow the pit nearest your store.
    LastPit,
}

impl Rule {
    /// Every rule, in order.
    pub const ALL: [Self; 4] = [Self::ExtraTurn, Self::Capture, Self::Rescue, Self::LastPit];

    /// The rule that decides on a board, and its sowing.
    pub fn first_to_apply(board: Board) -> Option<(Self, Sowing)> {
        Self::ALL.into_iter().find_map(|rule| Some((rule, rule.sowing(board)?)))
    }

    fn sowing(self, board: Board) -> Option<Sowing> {
        match self {
            Self::ExtraTurn => board.sowings().rfind(|it| it.then() == Then::Again),
            Self::Capture => {
                board.sowings().filter(|&it| captured(it) > 0).max_by_key(|&it| captured(it))
            }
            Self::Rescue => {
                board.sow(Turn::threat(board, board.mover().other())?.capture()?.pit.facing()).ok()
            }
            Self::LastPit => board.sowings().next_back(),
        }
    }
}
