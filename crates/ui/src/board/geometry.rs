//! Where things lie in the field, the part of the board that holds the hollows.
//!
//! There is one geometry, of a board that lies across. A place in it is how far it is *along* the
//! rows from the middle, towards the near store, and *athwart* them, towards the near row. Only the
//! last step of drawing knows the [`Orientation`], here and in `board.css`.

use app::model::Orientation;
use kalah::{Cell, Side};

/// The field's length.
pub const LENGTH: i32 = 200;
/// From one pit to the next.
const PITCH: i32 = 26;
const STORE: i32 = 22;

/// 1 for the near row, and −1 for the other, which is the same turned half round.
pub fn row(side: Side, near: Side) -> i32 {
    if side == near { 1 } else { -1 }
}

pub fn along(cell: Cell, near: Side) -> i32 {
    row(cell.side(), near)
        * match cell {
            Cell::Pit(_, pit) => PITCH * (2 * i32::from(pit.number()) - 7) / 2,
            Cell::Store(_) => (LENGTH - STORE) / 2,
        }
}

/// A place as it is on the screen: to the right, and down.
pub const fn on_screen(orientation: Orientation, [along, athwart]: [i32; 2]) -> [i32; 2] {
    match orientation {
        Orientation::Across => [along, athwart],
        Orientation::Upright => [-athwart, along],
    }
}

/// The turn, in degrees clockwise, that does what [`on_screen`] does.
pub const fn rotation(orientation: Orientation) -> i32 {
    match orientation {
        Orientation::Across => 0,
        Orientation::Upright => 90,
    }
}

/// Gives whatever is `data-at` a hollow that hollow's place: per cent along, and its row.
pub fn styles() -> String {
    let rule = |cell: Cell| {
        let row = if matches!(cell, Cell::Pit(..)) { row(cell.side(), Side::Bottom) } else { 0 };
        let along = 100.0 * f64::from(along(cell, Side::Bottom)) / f64::from(LENGTH);
        format!("[data-at=\"{}\"]{{--along:{along};--row:{row}}}\n", cell.index(Side::Bottom))
    };
    Cell::all().map(rule).collect()
}
