//! Fair starts: a few sowings after which best play draws. `cargo xtask fair-starts` lists them.

use kalah::{Game, Pit, Side};

use crate::{Seed, seed::Dice};

/// The fair starts, one on each line, with a pit's digit for each sowing.
const LIST: &str = include_str!("../fair-starts.txt");

/// Every fair start, as opened by `first`.
pub fn fair_starts(first: Side) -> impl Iterator<Item = Game> {
    LIST.lines().filter_map(move |pits| {
        let mut game = Game::new(first);
        for digit in pits.bytes() {
            game.sow(Pit::new(digit.checked_sub(b'0')?)?).ok()?;
        }
        Some(game)
    })
}

/// One fair start, at random.
pub fn fair_start(first: Side, seed: Seed) -> Game {
    let place = Dice::new(seed).below(LIST.lines().count());
    fair_starts(first).nth(place).unwrap_or_else(|| Game::new(first))
}
