//! Which puzzle is meant, and how the player stands with them.

use std::fmt;

use coach::{Theme, puzzles::Rating};
use kalah::{Board, Position, Shared, Side};

use super::path::{Practice, Round};

/// A date where the player is, as days since 1 January 1970.
pub type Day = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleId {
    /// A puzzle's number in the bank.
    Listed(u32),
    /// A position in which the player once went wrong.
    Own(Position),
}

/// Where the next puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSet {
    /// Puzzles that suit the player's rating, and missed puzzles that are due again.
    Rated,
    Theme(Theme),
    Daily(Day),
    Mistakes,
    /// Missed puzzles that are due again.
    Due,
}

/// A puzzle, and where the next one comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleChoice {
    /// `None` until a puzzle is chosen from the set.
    pub id: Option<PuzzleId>,
    pub set: PuzzleSet,
    /// `None` if the puzzles go on for as long as the player likes.
    pub round: Option<Round>,
}

/// The player's progress, as the Puzzles tab shows it.
#[derive(Clone, Debug, Default)]
pub struct Overview {
    pub today: Day,
    pub rating: Rating,
    pub solved: usize,
    /// Own mistakes that have yet to be got right.
    pub mistakes: usize,
    /// The first few missed puzzles to return, each with the day on which it does.
    pub missed: Vec<(Day, PuzzleId)>,
    /// A week of daily puzzles, the latest first, and whether each is solved.
    pub days: Vec<(Day, bool)>,
}

impl PuzzleId {
    pub(crate) fn read(word: &str) -> Option<Self> {
        match Shared::read(&format!("#{word}")) {
            Ok(Shared::Position(board)) => Some(Self::Own(board.position())),
            _ => word.parse().ok().map(Self::Listed),
        }
    }
}

/// As in an address or a storage key.
impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Listed(number) => number.fmt(f),
            Self::Own(position) => {
                f.write_str(&Shared::Position(Board::new(position, Side::Bottom)).fragment())
            }
        }
    }
}

impl PuzzleSet {
    const MISTAKES: &str = "mistakes";
    const DUE: &str = "due";

    pub(crate) fn read(word: &str) -> Option<Self> {
        match word {
            "" => Some(Self::Rated),
            Self::MISTAKES => Some(Self::Mistakes),
            Self::DUE => Some(Self::Due),
            // Any later day would be past what a browser can name.
            _ => (Theme::named(word).map(Self::Theme))
                .or_else(|| word.parse().ok().filter(|&day| day < 1_000_000).map(Self::Daily)),
        }
    }

    pub(crate) fn word(self) -> String {
        match self {
            Self::Rated => String::new(),
            Self::Theme(theme) => theme.word().to_owned(),
            Self::Daily(day) => day.to_string(),
            Self::Mistakes => Self::MISTAKES.to_owned(),
            Self::Due => Self::DUE.to_owned(),
        }
    }

    /// The practice that a round of this set is, if it is one.
    pub(crate) const fn practice(self) -> Option<Practice> {
        match self {
            Self::Theme(theme) => Some(Practice::on(theme)),
            Self::Due => Some(Practice::Missed),
            Self::Rated | Self::Daily(_) | Self::Mistakes => None,
        }
    }
}

impl From<PuzzleSet> for PuzzleChoice {
    fn from(set: PuzzleSet) -> Self {
        Self { id: None, set, round: None }
    }
}
