//! The nine opponents.

use kalah::{Pit, Position, Strength};

use crate::{Judgement, Lookahead, Seed, habits::Habits, seed::Dice};

/// How the computer chooses its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Searches a fixed number of sowings ahead.
    Searches(Lookahead),
    /// Looks a few turns ahead, and errs as a person would.
    Glances(Habits),
    /// By the learned evaluation.
    Judges(Judgement),
    /// Uses the solver for every move.
    Solves,
}

impl Opponent {
    /// The opponent of this strength. `cargo xtask ladder` measures the steps between opponents.
    pub const fn of(strength: Strength) -> Self {
        match strength {
            Strength::Novice => Self::Glances(Habits {
                turns: 1,
                short_sighted: 60,
                misses_chain: 90,
                misses_capture: 75,
                miscounts: 50,
            }),
            Strength::Easy => Self::Searches(Lookahead::EASY),
            Strength::Casual => Self::Glances(Habits {
                turns: 2,
                short_sighted: 90,
                misses_chain: 55,
                misses_capture: 10,
                miscounts: 25,
            }),
            Strength::Steady => Self::Glances(Habits {
                turns: 2,
                short_sighted: 25,
                misses_chain: 40,
                misses_capture: 0,
                miscounts: 10,
            }),
            Strength::Medium => Self::Searches(Lookahead::MEDIUM),
            Strength::Strong => Self::Glances(Habits {
                turns: 4,
                short_sighted: 30,
                misses_chain: 0,
                misses_capture: 0,
                miscounts: 2,
            }),
            Strength::Hard => Self::Searches(Lookahead::HARD),
            Strength::Expert => Self::Judges(Judgement { depth: 4, tolerance: 14 }),
            Strength::Perfect => Self::Solves,
        }
    }

    /// Whether its moves are [`PerfectMove`](crate::PerfectMove)s.
    pub const fn needs_solver(self) -> bool {
        matches!(self, Self::Solves)
    }

    /// The pit to sow; `None` if the game is over, or if this move is the solver's to make.
    pub fn choose(self, position: Position, seed: Seed) -> Option<Pit> {
        let mut dice = Dice::new(seed);
        match self {
            Self::Searches(search) => search.choose(position, seed),
            Self::Glances(habits) => habits.choose(position, &mut dice),
            Self::Judges(judgement) => judgement.choose(position, &mut dice),
            Self::Solves => None,
        }
    }
}
