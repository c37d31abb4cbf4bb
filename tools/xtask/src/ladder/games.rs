//! Seeding games, and reporting their results.

use engine::Seeds;
use kalah::{Game, Line, Side};

use crate::tally::Tally;

/// What all the seeds of a run are made from.
#[derive(Clone, Copy)]
pub struct BaseSeed(pub u32);

impl BaseSeed {
    /// The seeds for the moves of the game with this number.
    pub fn seeds(self, number: u32) -> Seeds {
        Seeds::new(u64::from(self.0) << 32 | u64::from(number))
    }
}

/// The usual start, with this side to sow first.
pub fn usual_start(first: Side) -> Line {
    (*Game::new(first)).clone()
}

/// Prints the bottom side's results, and gives its score in whole per cent.
pub fn report(name: &str, games: &[Line]) -> f64 {
    let tally @ Tally { won, drawn, lost } = Tally::of(games);
    let percent = tally.score().round();
    println!("{name}: {won}–{drawn}–{lost}, {percent}%");
    percent
}
