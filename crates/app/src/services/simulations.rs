//! What the levels' worker has found in simulated games.

use std::collections::HashMap;

use engine::Simulated;
use kalah::{Pit, Position, Sowing};

#[derive(Debug, Default)]
pub struct Simulations(HashMap<(Position, Pit), Simulated>);

impl Simulations {
    pub fn get(&self, sowing: Sowing) -> Option<Simulated> {
        self.0.get(&(sowing.before().position(), sowing.pit())).copied()
    }

    pub fn insert(&mut self, position: Position, pit: Pit, results: Simulated) {
        self.0.insert((position, pit), results);
    }
}
