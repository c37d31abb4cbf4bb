//! The list of fair starts, read off the book.

use std::{collections::BTreeSet, mem};

use engine::{Book, Margin};
use kalah::{Position, Then};

pub const PATH: &str = "crates/engine/fair-starts.txt";
const MOST_SOWINGS: usize = 4;

/// One line of text for each drawn position in which a turn has just ended: the first sowings found
/// to reach the position.
pub fn list(book: &Book) -> String {
    let (mut text, mut seen) = (String::new(), BTreeSet::new());
    let mut lines = vec![(String::new(), Position::START)];
    for _ in 0..MOST_SOWINGS {
        for (pits, from) in mem::take(&mut lines) {
            for (pit, played) in from.legal_pits().filter_map(|pit| Some((pit, from.play(pit)?))) {
                let (pits, position) = (format!("{pits}{pit}"), played.next());
                let is_drawn = book.get(position).is_some_and(|it| it.margin() == Margin::DRAW);
                if is_drawn && played.then() == Then::Pass && seen.insert(position) {
                    text.extend([&pits, "\n"]);
                }
                lines.push((pits, position));
            }
        }
    }
    text
}
