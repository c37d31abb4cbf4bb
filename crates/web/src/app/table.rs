//! Who sits where, and who may sow what. Every mode shares this one board.

use kalah::{IllegalMove, Opponent, Pit, Side, Sowing};

use super::{App, Mode};
use crate::text;

/// Who has the two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Facing(Opponent),
    /// You below, and an opponent who never moves.
    Lesson,
    /// Nobody: the sides are named after their rows.
    Rows,
}

impl Seats {
    /// The side that is called "you", if one is.
    pub const fn own_side(self) -> Option<Side> {
        match self {
            Self::Facing(Opponent::Computer) | Self::Lesson => Some(Side::Bottom),
            Self::Facing(Opponent::ByLink { seat }) => Some(seat),
            Self::Facing(_) | Self::Rows => None,
        }
    }
}

/// Why a pit cannot be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Rules(IllegalMove),
    StonesTravelling,
    /// The turn is this side's, and the pit is not.
    TurnOf(Side),
    /// The pit is this side's, which is not played on this device.
    RowOf(Side),
    /// The board is on show, not in play.
    OnShow,
}

impl App {
    pub(crate) fn seats(&self) -> Seats {
        self.mode.seats().unwrap_or(Seats::Facing(self.saved.settings.opponent))
    }

    /// The only side that the player may sow for, if they may not sow for both.
    pub(super) fn own_side(&self) -> Option<Side> {
        match &self.mode {
            Mode::Retry(retry) => Some(retry.original.side()),
            Mode::Analysis(_) | Mode::Review(_) => None,
            Mode::Play | Mode::Study(_) | Mode::SideGame(_) => self.seats().own_side(),
        }
    }

    /// The side whose row is drawn at the bottom.
    pub(crate) fn near_side(&self) -> Side {
        self.own_side().or(self.seats().own_side()).unwrap_or(Side::Bottom)
    }

    /// The side that the six buttons and the digit keys stand for.
    pub(crate) fn button_side(&self) -> Side {
        let sower = self.travelling().map(Sowing::side);
        self.own_side().or(sower).unwrap_or(self.line().board().mover())
    }

    /// What sowing this pit would do, if the player may sow it now.
    pub(crate) fn check_pit(&self, side: Side, pit: Pit) -> Result<Sowing, Obstacle> {
        let board = self.line().board();
        if !self.mode.takes_moves() {
            Err(Obstacle::OnShow)
        } else if board.to_move().is_none() {
            Err(Obstacle::Rules(IllegalMove::GameOver))
        } else if self.own_side() == Some(side.other()) {
            Err(Obstacle::RowOf(side))
        } else if self.playback.is_some() {
            Err(Obstacle::StonesTravelling)
        } else if board.mover() == side {
            board.sow(pit).map_err(Obstacle::Rules)
        } else {
            Err(Obstacle::TurnOf(board.mover()))
        }
    }

    pub(super) fn try_pit(&mut self, side: Side, pit: Pit) {
        match self.check_pit(side, pit) {
            Ok(_) => {
                self.notice = None;
                self.commit(pit);
            }
            Err(obstacle) => {
                self.attention.refusal = Some(obstacle);
                self.announce(text::play::obstacle(obstacle, self.seats()));
            }
        }
    }

    /// Makes a move on the board on show. It is kept first, and drawn afterwards.
    pub(super) fn commit(&mut self, pit: Pit) {
        self.interrupt();
        let sown = match self.mode.line_mut() {
            Some(line) => line.sow(pit),
            None => self.saved.game.sow(pit),
        };
        let Ok(sowing) = sown else { return };
        self.play_back_move();
        let told = text::play::sowing(sowing, self.seats());
        match &mut self.mode {
            Mode::Study(_) => return self.judge_task(&told),
            Mode::Retry(_) => return self.announce(told),
            Mode::Play => self.store_progress(),
            Mode::Analysis(analysis) => analysis.follow(pit),
            Mode::Review(_) | Mode::SideGame(_) => {}
        }
        self.announce_with_turn(&told);
    }

    /// Says what happened, then whose turn it is or how the game ended.
    pub(super) fn announce_with_turn(&mut self, happened: &str) {
        self.announce(format!(
            "{happened} {}.",
            text::play::turn(self.line().board(), self.seats())
        ));
    }

    pub(super) fn repeat_turn(&mut self) {
        self.announce_with_turn(&text::play::last_turn(self.line(), self.seats()));
        self.play_back_turn();
    }
}
