//! The events and effects of one message, gathered until the app hands them on.

use worker::Ticket;

use crate::model::{Effect, Event};

#[derive(Debug, Default)]
pub struct Outbox {
    pub events: Vec<Event>,
    pub effects: Vec<Effect>,
    tickets: Ticket,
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
}
