//! The choices that are saved with a game.

use serde::{Deserialize, Serialize};

use crate::Side;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Looks one sowing ahead, and plays at random a third of the time.
    Easy,
    /// Looks four sowings ahead.
    Medium,
    /// Looks eight sowings ahead.
    Hard,
    /// Plays moves that are proven to keep the best result.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The level's word in saved games and on the command line.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

/// Who the player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// The computer, which has the top row.
    Computer,
    /// A friend at the same device.
    Friend,
    /// A friend far away, who gets each turn as a link.
    ByLink {
        /// The side that is played on this device.
        seat: Side,
    },
}

/// The settings of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    /// Who the player faces.
    pub opponent: Opponent,
    /// How well the computer plays, when it does.
    pub level: Level,
    /// Who opens the next game.
    pub first: Side,
}

impl Default for Settings {
    fn default() -> Self {
        Self { opponent: Opponent::Computer, level: Level::Medium, first: Side::Bottom }
    }
}
