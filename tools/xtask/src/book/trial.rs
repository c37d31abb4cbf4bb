//! Trying the Perfect level on a position whose move the book does not settle.

use engine::{Book, PerfectMove, Seed, Solver};
use kalah::{Pit, Position};

/// A proof of this many nodes suggests that a later position may exceed the budget, so later
/// positions are tried too.
const COSTLY_NODES: u64 = PerfectMove::NORMAL_NODES / 5;
const SLICE: u64 = 10_000;

/// How a searched move went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The nodes that the move's proof took, rounded up to a slice; above the normal budget if the
    /// proof did not finish.
    pub nodes: u64,
    /// The chosen pit, if the trial went on to choose one.
    pub pit: Option<Pit>,
}

impl Trial {
    /// Goes on to the choice of a pit only if [`Self::is_followed`].
    pub fn run(solver: &mut Solver, book: &Book, position: Position, follow_from: u8) -> Self {
        let mut trial = Self { nodes: 0, pit: None };
        // Any seed will do: with this many stones in the pits, Perfect's move does not depend on
        // the seed.
        let Some(mut thinking) = PerfectMove::new(position, Seed(0), Some(book)) else {
            return trial;
        };
        while !thinking.is_proven() && !thinking.is_overtime() {
            thinking.advance(solver, SLICE);
        }
        trial.nodes = thinking.nodes();
        if trial.is_followed(position, follow_from) {
            trial.pit = thinking.advance(solver, u64::MAX).map(|choice| choice.pit);
        }
        trial
    }

    pub const fn fits(self) -> bool {
        self.nodes <= PerfectMove::NORMAL_NODES
    }

    /// Whether the move fits the budget, and the positions after it must be tried too.
    pub const fn is_followed(self, position: Position, follow_from: u8) -> bool {
        self.fits() && (position.stones_in_pits() >= follow_from || self.nodes >= COSTLY_NODES)
    }
}
