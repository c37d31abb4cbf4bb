//! The computer's levels of play.

use serde::{Deserialize, Serialize};

use crate::Level;

/// How well the computer plays. Unlike [`Level`], it may gain variants.
///
/// ```
/// use kalah::{Level, Strength};
///
/// assert_eq!(Strength::from(Level::Hard).nearest_level(), Level::Hard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strength {
    /// As [`Level::Easy`].
    Easy,
    /// As [`Level::Medium`].
    Medium,
    /// As [`Level::Hard`].
    Hard,
    /// As [`Level::Perfect`].
    Perfect,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The strength's word in saved games and on the command line.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// The level that stands for this strength where only a [`Level`] fits.
    pub const fn nearest_level(self) -> Level {
        match self {
            Self::Easy => Level::Easy,
            Self::Medium => Level::Medium,
            Self::Hard => Level::Hard,
            Self::Perfect => Level::Perfect,
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Perfect => Self::Perfect,
        }
    }
}
