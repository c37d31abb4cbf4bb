//! The player's record, as it is shown.

use coach::Theme;
use kalah::{GameRecord, Side, Strength};

use super::game::{GameResult, Slot};

/// How a game against the computer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub level: Strength,
    pub result: GameResult,
    /// `None` for a game of which only the result was kept.
    pub opener: Option<Side>,
}

impl Outcome {
    pub(crate) fn of(record: &GameRecord) -> Option<Self> {
        Some(Self {
            level: record.players.strength()?,
            result: GameResult::of(record.game.board(), Some(Side::Bottom))?,
            opener: Some(record.game.first()),
        })
    }
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Wins with no undo, hint, warning or analysis.
    pub won: u32,
    pub won_with_help: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub const fn wins(self) -> u32 {
        self.won + self.won_with_help
    }

    const fn count(&mut self, result: GameResult, is_helped: bool) {
        *match result {
            GameResult::Won if is_helped => &mut self.won_with_help,
            GameResult::Won => &mut self.won,
            GameResult::Drawn => &mut self.drawn,
            GameResult::Lost => &mut self.lost,
        } += 1;
    }
}

/// The results against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rung {
    /// This includes games of which only the result was kept, and not the seat.
    pub all: Tally,
    pub going_first: Tally,
    pub going_second: Tally,
}

/// A win that the record counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    FirstWin,
    Win,
}

/// One of the latest games in the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentGame {
    pub slot: Slot,
    /// When it was last played, in milliseconds since 1970.
    pub date: u64,
    pub outcome: Outcome,
    /// The kinds of error that have been found in it.
    pub themes: Vec<Theme>,
    pub is_reviewed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    rungs: [Rung; Strength::ALL.len()],
    /// The errors that reviews found most often, and how often, the commonest first.
    pub themes: Vec<(Theme, usize)>,
    /// The stones given away in each of the latest reviewed games, oldest first.
    pub costs: Vec<u16>,
    /// The latest few games, newest first.
    pub recent: Vec<RecentGame>,
}

impl Standing {
    pub const fn against(&self, level: Strength) -> Rung {
        self.rungs[level as usize]
    }

    /// The opponents that have been played, weakest first.
    pub fn played(&self) -> impl Iterator<Item = (Strength, Rung)> {
        Strength::ALL.iter().copied().zip(self.rungs).filter(|it| it.1 != Rung::default())
    }

    pub(crate) fn count(&mut self, Outcome { level, result, opener }: Outcome, is_helped: bool) {
        let rung = &mut self.rungs[level as usize];
        rung.all.count(result, is_helped);
        match opener {
            Some(Side::Bottom) => rung.going_first.count(result, is_helped),
            Some(Side::Top) => rung.going_second.count(result, is_helped),
            None => {}
        }
    }
}
