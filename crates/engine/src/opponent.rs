//! The nine opponents.

use kalah::{Pit, Position, Strength};

use crate::{Lookahead, Seed, habits::Habits, seed::Dice};

/// How the computer chooses its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// By a search of so many sowings.
    Searches(Lookahead),
    /// As a person would.
    Glances(Habits),
    /// With the solver, but at a glance in so many per cent of its moves.
    Lapses(u32, Habits),
    /// With the solver.
    Solves,
}

const CASUAL: Habits =
    Habits { turns: 2, short_sighted: 90, misses_chain: 55, misses_capture: 10, miscounts: 25 };

/// `cargo xtask ladder` measures the steps between them.
const LADDER: [(Strength, Opponent); 9] = [
    (
        Strength::Novice,
        Opponent::Glances(Habits {
            turns: 1,
            short_sighted: 60,
            misses_chain: 90,
            misses_capture: 75,
            miscounts: 50,
        }),
    ),
    (Strength::Easy, Opponent::Searches(Lookahead::EASY)),
    (Strength::Casual, Opponent::Glances(CASUAL)),
    (
        Strength::Steady,
        Opponent::Glances(Habits {
            turns: 2,
            short_sighted: 25,
            misses_chain: 40,
            misses_capture: 0,
            miscounts: 10,
        }),
    ),
    (Strength::Medium, Opponent::Searches(Lookahead::MEDIUM)),
    (
        Strength::Strong,
        Opponent::Glances(Habits {
            turns: 4,
            short_sighted: 50,
            misses_chain: 0,
            misses_capture: 0,
            miscounts: 4,
        }),
    ),
    (Strength::Hard, Opponent::Searches(Lookahead::HARD)),
    (
        Strength::Expert,
        Opponent::Lapses(
            16,
            Habits { misses_capture: 0, miscounts: 10, short_sighted: 60, ..CASUAL },
        ),
    ),
    (Strength::Perfect, Opponent::Solves),
];

impl Opponent {
    /// The opponent of this strength.
    pub fn of(strength: Strength) -> Self {
        LADDER.iter().find(|it| it.0 == strength).map_or(Self::Solves, |it| it.1)
    }

    /// Whether some of its moves are [`PerfectMove`](crate::PerfectMove)s.
    pub const fn needs_solver(self) -> bool {
        matches!(self, Self::Lapses(..) | Self::Solves)
    }

    /// The pit to sow; `None` if the game is over, or if this move is the solver's to make.
    pub fn choose(self, position: Position, seed: Seed) -> Option<Pit> {
        let mut dice = Dice::new(seed);
        match self {
            Self::Searches(search) => search.choose(position, seed),
            Self::Glances(habits) => habits.choose(position, &mut dice),
            Self::Lapses(percent, habits) if dice.percent(percent) => {
                habits.choose(position, &mut dice)
            }
            Self::Lapses(..) | Self::Solves => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_every_strength_in_order() {
        assert_eq!(LADDER.map(|it| it.0), Strength::ALL);
    }
}
