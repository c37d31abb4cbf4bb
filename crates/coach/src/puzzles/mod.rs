//! Puzzles: positions in which only one pit wins. `docs/puzzles.md` describes them.

mod bank;
mod rating;

use std::fmt;

pub use bank::Bank;
use engine::turns;
use kalah::{Board, Line, Side, Sowing, Then};
pub use rating::Rating;

use crate::{Theme, Turn};

/// The hardest grade. The easiest is 1.
pub const GRADES: u8 = 5;

/// The themes that have puzzles.
pub const THEMES: [Theme; 5] =
    [Theme::MissedCapture, Theme::ChainCapture, Theme::LeftOpen, Theme::SetUp, Theme::RanOut];

/// The theme whose puzzles practise avoiding this kind of error.
pub const fn practice_for(theme: Theme) -> Theme {
    match theme {
        Theme::MissedChain => Theme::ChainCapture,
        Theme::ChainGiven | Theme::Bait | Theme::LongGame => Theme::LeftOpen,
        Theme::Feeding | Theme::EndedTooSoon | Theme::MissedEnding => Theme::RanOut,
        _ => theme,
    }
}

/// A mistake of the top side's, and the only way in which the bottom side then wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1 to [`GRADES`].
    pub grade: u8,
    /// What is wrong with the most tempting other pit.
    pub theme: Theme,
    /// The mistake, and then the solution.
    pub line: Line,
}

impl Puzzle {
    /// The board that the player is given.
    pub fn board(&self) -> Board {
        self.line.board_after(1)
    }

    /// The player's sowings, with the replies between them.
    pub fn solution(&self) -> &[Sowing] {
        &self.line.sowings()[1..]
    }

    /// The sowings that the player must find.
    pub fn asked(&self) -> impl Iterator<Item = Sowing> {
        self.solution().iter().copied().filter(|it| it.side() == Side::Bottom)
    }

    fn read(text: &str) -> Option<Self> {
        let mut fields = text.split(' ');
        let grade = fields.next()?.parse().ok()?;
        let theme = Theme::named(fields.next()?)?;
        let start = Board::new(fields.next()?.parse().ok()?, Side::Top);
        let line = Line::from_digits(start, fields.next().filter(|pits| pits.len() > 1)?)?;
        Some(Self { grade, theme, line })
    }
}

/// Formats the puzzle as a line of `puzzles.txt`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grade, theme, line } = self;
        write!(f, "{grade} {} {} {}", theme.word(), line.start().position(), line.digits())
    }
}

/// A wrong sowing, the rest of its turn, and the reply. It needs only the rules; in the bank's
/// puzzles it is proven to leave the player without a win.
pub fn refutation(wrong: Sowing) -> Vec<Sowing> {
    let (mut line, mut turns) = (turns::line_from(wrong, 4), 0);
    line.retain(|it| {
        let is_shown = turns < 2;
        turns += u8::from(it.then() == Then::Pass);
        is_shown
    });
    line
}

/// The player's turn in a solution that gains most by a capture or extra turns, if any does.
pub fn payoff(solution: &[Sowing]) -> Option<Turn> {
    let own = Turn::all_in(solution).into_iter().step_by(2);
    own.filter(|it| it.extra_turns() > 0 || it.captured() > 0).rev().max_by_key(Turn::stored)
}
