//! What one message gives rise to, gathered until the app hands it on.

use std::mem;

use worker::Ticket;

use crate::model::{Effect, Event, Notice, Target};

#[derive(Debug, Default)]
pub struct Outbox {
    pub events: Vec<Event>,
    pub effects: Vec<Effect>,
    /// The notice on show.
    pub notice: Option<Notice>,
    tickets: Ticket,
    has_asked_to_keep: bool,
}

impl Outbox {
    pub fn ticket(&mut self) -> Ticket {
        self.tickets.advance()
    }

    pub fn wait(&mut self, millis: u32) -> Ticket {
        let ticket = self.ticket();
        self.effects.push(Effect::Wait { ticket, millis });
        ticket
    }

    /// Gives a notice of a trouble, or withdraws it once the trouble is over.
    pub fn notify_while(&mut self, notice: Notice, is_so: bool) {
        if is_so {
            self.notify(notice);
        } else {
            self.notice.take_if(|shown| mem::discriminant(shown) == mem::discriminant(&notice));
        }
    }

    /// Asks once a visit, as some browsers put the question to the player.
    pub fn keep_storage(&mut self) {
        if !mem::replace(&mut self.has_asked_to_keep, true) {
            self.effects.push(Effect::KeepStorage);
        }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.events.push(Event::Noticed(notice.clone()));
        self.show(notice);
    }

    /// Puts a notice on the page without telling it.
    pub fn show(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.effects.push(Effect::ScrollTo(Target::Notice));
    }

    /// Removes the notice, unless the current message gave it.
    pub fn dismiss_old_notice(&mut self) {
        if !self.effects.iter().any(|it| matches!(it, Effect::ScrollTo(Target::Notice))) {
            self.notice = None;
        }
    }
}
