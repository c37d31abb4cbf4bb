//! What the app needs of every screen.

use coach::{Facts, Query};
use kalah::Pit;

use crate::{
    context::Context,
    model::{Arrow, Mark, Remark, Table},
};

pub trait Screen {
    /// What is on the board, and who may sow.
    fn table(&self) -> Table<'_>;

    /// Makes a move that the table allows, the player's or the computer's.
    fn sow(&mut self, _pit: Pit, _context: &mut Context) {}

    /// Called when the screen is opened, and when the one above it is closed.
    fn arrive(&mut self, _context: &mut Context) {}

    /// Moves through the game by a key, on screens that can.
    fn step(&mut self, _key: Arrow, _context: &mut Context) {}

    /// Called after every message, for a screen whose state follows what is proven.
    fn reflect(&mut self, _context: &mut Context) {}

    /// The next thing to prove for what is on show.
    fn query(&self, _facts: &Facts) -> Option<Query> {
        None
    }

    /// What is worth saying aloud, once it is proven. The steps on the way would be noise.
    fn conclusion(&self, _facts: &Facts) -> Vec<Remark> {
        Vec::new()
    }

    fn marks(&self, _facts: &Facts) -> Vec<Mark> {
        Mark::of_turn(self.table().line.last_turn())
    }
}
