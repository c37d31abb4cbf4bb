//! Stand-ins for people, in simulated games.

use kalah::{Board, Line, Pit, Sowing};

use crate::{Seed, Seeds, turns};

/// A player who looks a fixed number of whole turns ahead, and picks at random among the pits that
/// look best.
#[derive(Clone, Copy, Debug)]
pub struct Glance {
    /// How many turns the player looks ahead. With 0, every pit looks alike.
    pub turns: u8,
    /// Sows at random once in this many moves.
    pub lapses: Option<u64>,
}

impl Glance {
    /// Looks one turn ahead, and sows at random one time in five.
    pub const CASUAL: Self = Self { turns: 1, lapses: Some(5) };
    /// Sees the reply, and sows at random one time in twenty.
    pub const LEARNER: Self = Self { turns: 2, lapses: Some(20) };

    /// A player who looks `turns` ahead and never lapses into a random move.
    pub const fn seeing(turns: u8) -> Self {
        Self { turns, lapses: None }
    }

    /// The pit to sow; `None` if the game is over.
    pub fn choose(self, board: Board, seed: Seed) -> Option<Pit> {
        let mut dice = Seeds::new(seed.0);
        let is_blind =
            self.turns == 0 || self.lapses.is_some_and(|odds| dice.draw().0.is_multiple_of(odds));
        let worth = |it: Sowing| if is_blind { 0 } else { turns::lead_after(it, self.turns) };
        let worths: Vec<_> = board.sowings().map(|it| (worth(it), it.pit())).collect();
        let most = worths.iter().max()?.0;
        let best: Vec<_> = worths.into_iter().filter(|it| it.0 == most).collect();
        Some(best[(dice.draw().0 >> 32) as usize % best.len()].1)
    }
}

/// Plays a line on until `choose` gives no pit that can be sown.
pub fn play(
    mut line: Line,
    seeds: &mut Seeds,
    mut choose: impl FnMut(Board, Seed) -> Option<Pit>,
) -> Line {
    while choose(line.board(), seeds.draw()).is_some_and(|pit| line.sow(pit).is_ok()) {}
    line
}
