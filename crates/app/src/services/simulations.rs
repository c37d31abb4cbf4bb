//! What the levels' worker has found in simulated games.

use std::collections::HashMap;

use engine::Simulated;
use kalah::{Pit, Position};

#[derive(Debug, Default)]
pub struct Simulations(HashMap<(Position, Pit), Simulated>);

impl Simulations {
    pub fn get(&self, position: Position, pit: Pit) -> Option<Simulated> {
        self.0.get(&(position, pit)).copied()
    }

    /// The next of a position's pits to simulate.
    pub fn missing(&self, position: Position) -> Option<Pit> {
        position.legal_pits().find(|&pit| self.get(position, pit).is_none())
    }

    pub fn insert(&mut self, position: Position, pit: Pit, results: Simulated) {
        self.0.insert((position, pit), results);
    }
}
