//! Where things lie in the field, the part of the board that holds the hollows. Measures are in
//! half per cent of its width and height, and `board.css` places the hollows by the same ones.

use kalah::{Cell, Side};

/// The field's width and height.
pub const SIZE: i32 = 200;
pub const MIDDLE: i32 = SIZE / 2;
/// From one pit to the next.
pub const PITCH: i32 = 26;
const STORE: i32 = 22;

/// 1 for the row at the bottom, and −1 for the other, which is the same turned half round.
pub fn turn(side: Side, near: Side) -> i32 {
    if side == near { 1 } else { -1 }
}

/// How far a cell's centre is to the right of the field's.
pub fn across(cell: Cell, near: Side) -> i32 {
    turn(cell.side(), near)
        * match cell {
            Cell::Pit(_, pit) => PITCH * (2 * i32::from(pit.number()) - 7) / 2,
            Cell::Store(_) => MIDDLE - STORE / 2,
        }
}
