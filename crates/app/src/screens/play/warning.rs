//! "Warn me": the computer waits while the player's sowings are checked.

use coach::{Facts, Query, Theme};
use kalah::{GameRecord, Line, Sowing};

use crate::model::Remark;

#[derive(Clone, Debug, Default)]
pub enum Guard {
    #[default]
    Idle,
    /// The moves from this one on are yet to be cleared.
    Checking(usize),
    Raised(Warning),
    /// The move is undone, and the player is looking for what was wrong with it.
    Heeded(Warning),
}

/// A move that a short line refutes.
#[derive(Clone, Debug)]
pub struct Warning {
    /// The game with the move in it.
    pub(super) record: Box<GameRecord>,
    pub(super) index: usize,
    theme: Theme,
}

impl Warning {
    pub fn remark(&self) -> Remark {
        Remark::Warning(self.record.game.sowings()[self.index], self.theme)
    }
}

impl Guard {
    pub(super) const fn holds_computer(&self) -> bool {
        matches!(self, Self::Checking(_) | Self::Raised(_))
    }

    pub const fn warning(&self) -> Option<&Warning> {
        match self {
            Self::Raised(warning) | Self::Heeded(warning) => Some(warning),
            Self::Idle | Self::Checking(_) => None,
        }
    }

    /// Checks the game's last move, after any of the same turn that still wait.
    pub(super) fn check_last(&mut self, game: &Line) {
        if game.board().winner().is_some() {
            *self = Self::Idle;
        } else if !matches!(self, Self::Checking(_)) {
            *self = Self::Checking(game.sowings().len() - 1);
        }
    }

    /// Goes as far as the facts allow.
    pub(super) fn advance(&mut self, record: &GameRecord, facts: &Facts) {
        while let Self::Checking(index) = *self {
            *self = match self.awaited(&record.game).map(|it| facts.refutation(it)) {
                None => Self::Idle,
                Some(Err(_)) => return,
                Some(Ok(None)) => Self::Checking(index + 1),
                Some(Ok(Some(why))) => {
                    Self::Raised(Warning { record: record.clone().into(), index, theme: why.theme })
                }
            };
        }
    }

    pub(super) fn query(&self, game: &Line, facts: &Facts) -> Option<Query> {
        facts.refutation(self.awaited(game)?).err()
    }

    fn awaited(&self, game: &Line) -> Option<Sowing> {
        let Self::Checking(index) = *self else { return None };
        game.sowings().get(index).copied()
    }
}
