//! The bank of puzzles, which is fetched when it is first needed.

use std::rc::Rc;

use coach::puzzles::Bank;

use super::outbox::Outbox;
use crate::model::Effect;

#[derive(Clone, Debug, Default)]
pub enum FetchedBank {
    #[default]
    Unasked,
    Asked,
    Failed,
    Ready(Rc<Bank>),
}

impl FetchedBank {
    /// Asks for the bank, unless it has come or is on its way.
    pub fn request(&mut self, outbox: &mut Outbox) {
        if matches!(self, Self::Unasked | Self::Failed) {
            *self = Self::Asked;
            outbox.effects.push(Effect::FetchPuzzles);
        }
    }

    pub fn receive(&mut self, text: Option<&str>) {
        *self = text.and_then(Bank::read).map_or(Self::Failed, |bank| Self::Ready(bank.into()));
    }
}
