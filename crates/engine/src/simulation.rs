//! How a pit fares between fallible players. This is a measurement, and proves nothing.

use kalah::{Board, Line, Pit, Position, Side, Winner};
use serde::{Deserialize, Serialize};

use crate::{Glance, Seeds, play};

/// The sower's results in [`GAMES`](Self::GAMES) games between two [`Glance::LEARNER`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Simulated {
    /// How many games the sower won.
    pub won: u16,
    /// How many were drawn.
    pub drawn: u16,
}

impl Simulated {
    /// Enough to be within five points of the true share nineteen times in twenty.
    pub const GAMES: u16 = 400;

    /// The games are seeded, so a pit always gets the same figures. `None` if it cannot be sown.
    pub fn after(position: Position, pit: Pit) -> Option<Self> {
        let start = Board::new(position, Side::Bottom).sow(pit).ok()?.after();
        let (mut results, mut seeds) = (Self::default(), Seeds::new(0));
        for _ in 0..Self::GAMES {
            let game =
                play(Line::new(start), &mut seeds, |it, seed| Glance::LEARNER.choose(it, seed));
            let winner = game.board().winner();
            results.won += u16::from(winner == Some(Winner::Side(Side::Bottom)));
            results.drawn += u16::from(winner == Some(Winner::Draw));
        }
        Some(results)
    }

    /// Some of the games as a share of all, in whole per cent.
    pub const fn percent(games: u16) -> u16 {
        (100 * games + Self::GAMES / 2) / Self::GAMES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(position: &str, pit: u8) -> Option<Simulated> {
        Simulated::after(position.parse().unwrap(), Pit::new(pit).unwrap())
    }

    #[test]
    fn the_results_are_the_sowers() {
        let all = Simulated::GAMES;
        assert_eq!(
            after("1,1,0,0,0,0,30,1,1,0,0,0,0,14", 1),
            Some(Simulated { won: all, drawn: 0 })
        );
        assert_eq!(after("1,1,0,0,0,0,14,1,1,0,0,0,0,30", 1), Some(Simulated::default()));
        assert_eq!(
            after("0,0,0,0,0,1,23,1,0,0,0,0,0,23", 6),
            Some(Simulated { won: 0, drawn: all })
        );
        assert_eq!(after("0,0,0,0,0,1,23,1,0,0,0,0,0,23", 1), None);
    }

    #[test]
    fn the_extra_turn_opens_better_than_the_first_pit() {
        let [first, third] = [1, 3].map(|pit| after("4,4,4,4,4,4,0,4,4,4,4,4,4,0", pit).unwrap());
        assert!(Simulated::percent(third.won) > Simulated::percent(first.won) + 15);
    }
}
