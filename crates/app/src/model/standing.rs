//! The player's record, as it is shown.

use coach::Theme;
use kalah::{GameRecord, Side, Strength};

use super::game::GameResult;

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
    const fn count(&mut self, result: GameResult, is_helped: bool) {
        *match result {
            GameResult::Won if is_helped => &mut self.won_with_help,
            GameResult::Won => &mut self.won,
            GameResult::Drawn => &mut self.drawn,
            GameResult::Lost => &mut self.lost,
        } += 1;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The opponents that have been played, weakest first.
    pub tallies: Vec<(Strength, Tally)>,
    /// The errors that reviews found most often, and how often, the commonest first.
    pub themes: Vec<(Theme, usize)>,
}

impl Standing {
    pub(crate) fn count(&mut self, Outcome { level, result, .. }: Outcome, is_helped: bool) {
        let place = self.tallies.partition_point(|it| it.0 < level);
        if self.tallies.get(place).is_none_or(|it| it.0 != level) {
            self.tallies.insert(place, (level, Tally::default()));
        }
        self.tallies[place].1.count(result, is_helped);
    }
}
