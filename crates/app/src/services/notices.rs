//! The notice that is on show.

use kalah::Board;

use super::outbox::Outbox;
use crate::model::{Effect, Notice, Target};

#[derive(Debug, Default)]
pub struct Notices {
    shown: Option<Notice>,
    /// Whether the notice has been drawn, so that the player can have read it.
    is_seen: bool,
}

impl Notices {
    pub const fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    pub fn show(&mut self, notice: Notice, outbox: &mut Outbox) {
        *self = Self { shown: Some(notice), is_seen: false };
        outbox.effects.push(Effect::ScrollTo(Target::Notice));
    }

    /// An arrival stops saying whose turn it is once the game moves on, but keeps its way back.
    pub fn expire_turn(&mut self, now: Board) {
        if let Some(Notice::Arrived { board, .. }) = &mut self.shown {
            board.take_if(|old| *old != now);
        }
    }

    pub const fn mark_seen(&mut self) {
        self.is_seen = true;
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    pub fn dismiss_if_seen(&mut self) {
        self.shown.take_if(|_| self.is_seen);
    }
}
