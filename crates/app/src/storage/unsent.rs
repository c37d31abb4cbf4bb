//! The games by link in which the friend has yet to be sent the latest turn.

use super::Fallback;
use crate::model::Slot;

#[derive(Clone, Copy)]
pub struct Unsent<'a>(pub &'a Fallback);

impl Unsent<'_> {
    pub fn has(self, slot: Slot) -> bool {
        self.0.get(&key(slot)).is_some()
    }

    pub fn set(self, slot: Slot, is_unsent: bool) {
        if is_unsent { self.0.set(&key(slot), "yes") } else { self.0.remove(&key(slot)) }
    }
}

fn key(slot: Slot) -> String {
    format!("mancala.unsent.{}", slot.0)
}
