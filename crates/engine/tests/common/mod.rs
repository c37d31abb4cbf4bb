//! The solved cases.

use kalah::{Pit, Position};

/// A position, and the exact margin after each of its pits.
pub struct Case {
    pub position: Position,
    pub pits: [Option<i8>; 6],
}

impl Case {
    pub fn margin(&self) -> i8 {
        self.pits.into_iter().flatten().max().unwrap()
    }

    pub fn after(&self, pit: Pit) -> i8 {
        self.pits[pit.index()].unwrap()
    }
}

/// The cases of one stage of the game: `late`, `middle`, `early` or `opening`.
pub fn cases(stage: &str) -> Vec<Case> {
    let path = format!("{}/../../cases/solved-{stage}.tsv", env!("CARGO_MANIFEST_DIR"));
    let parse = |row: &str| {
        let mut fields = row.split('\t');
        let position = fields.next().unwrap().parse().unwrap();
        Case { position, pits: std::array::from_fn(|_| fields.next().unwrap().parse().ok()) }
    };
    let cases: Vec<_> = std::fs::read_to_string(path).unwrap().lines().skip(1).map(parse).collect();
    assert!(cases.len() >= 40);
    cases
}
