//! The player's record, as it is shown.

use coach::Theme;
use kalah::Strength;

/// How the games against one opponent ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Wins with no undo, hint, warning or analysis.
    pub won: u32,
    pub won_with_help: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The opponents that have been played, weakest first.
    pub tallies: Vec<(Strength, Tally)>,
    /// The errors that reviews found most often, and how often, the commonest first.
    pub themes: Vec<(Theme, usize)>,
}
