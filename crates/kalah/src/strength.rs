//! The computer's levels of play.

use serde::{Deserialize, Serialize};

/// How well the computer plays. A weaker strength compares as less.
///
/// ```
/// use kalah::Strength;
///
/// assert!(Strength::Casual < Strength::Medium);
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// For a small child.
    Novice,
    /// Looks one sowing ahead, and plays at random a third of the time.
    Easy,
    /// Looks up to two turns ahead, and often overlooks a chain of extra turns.
    Casual,
    /// Looks two turns ahead, and overlooks less than Casual does.
    Steady,
    /// Looks four sowings ahead.
    Medium,
    /// Looks up to four turns ahead, and rarely miscounts.
    Strong,
    /// Looks eight sowings ahead.
    Hard,
    /// Looks a few sowings ahead, and judges positions by a learned evaluation.
    Expert,
    /// Plays moves that are proven to keep the best result.
    Perfect,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The strength's word in saved games and on the command line.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Steady => "steady",
            Self::Medium => "medium",
            Self::Strong => "strong",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }

    /// The strength with this [`word`](Self::word), in any case.
    ///
    /// ```
    /// assert_eq!(kalah::Strength::named("Casual"), Some(kalah::Strength::Casual));
    /// ```
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.word().eq_ignore_ascii_case(word))
    }
}
