//! Pits' numbers in finished text. Each follows a mark for its side, so that it can be drawn apart
//! from a count of stones.

use kalah::{Pit, Side};

use crate::format::{BOTTOM_PIT, TOP_PIT};

const MARKS: [char; 2] = [BOTTOM_PIT, TOP_PIT];

/// A pit's number with its mark, as a message prints it.
pub fn marked(side: Side, pit: Pit) -> String {
    let mark = if side == Side::Bottom { BOTTOM_PIT } else { TOP_PIT };
    [mark, char::from(b'0' + pit.number())].into_iter().collect()
}

/// The text without its marks, for speech and wherever else nothing is drawn.
pub fn plain(text: &str) -> String {
    text.replace(MARKS, "")
}

/// What comes before the first marked pit, that pit, and what follows it.
pub fn split_first(text: &str) -> Option<(&str, (Side, Pit), &str)> {
    text.match_indices(MARKS).find_map(|(at, mark)| {
        let side = if mark.starts_with(BOTTOM_PIT) { Side::Bottom } else { Side::Top };
        let pit = Pit::new(text.as_bytes().get(at + 1)?.checked_sub(b'0')?)?;
        Some((&text[..at], (side, pit), &text[at + 2..]))
    })
}
