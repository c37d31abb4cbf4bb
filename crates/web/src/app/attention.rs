//! Where the player's pointer and focus are, and the landing preview that follows them.

use kalah::{Cell, Pit, Side, Sowing};

use super::{App, Effect, Obstacle, Spot};

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    /// ←
    Left,
    /// →
    Right,
    /// ↑
    Up,
    /// ↓
    Down,
}

#[derive(Debug, Default)]
pub struct Attention {
    pointed: Option<Cell>,
    focused: Option<Cell>,
    /// Where Tab enters the board.
    cursor: Option<Cell>,
    /// Why the pit that was tried last could not be played.
    pub refusal: Option<Obstacle>,
}

impl Attention {
    pub fn point(&mut self, cell: Option<Cell>) {
        self.move_on(self.pointed, cell);
        self.pointed = cell;
    }

    pub fn focus(&mut self, cell: Option<Cell>) {
        self.move_on(self.focused, cell);
        self.focused = cell;
        // The keyboard takes over from a pointer left lying on the board.
        self.pointed = self.pointed.filter(|_| cell.is_none());
    }

    /// A refusal gives way to the next cell's preview. It outlasts a finger that is only lifted.
    fn move_on(&mut self, from: Option<Cell>, to: Option<Cell>) {
        if to.is_some() && to != from {
            self.refusal = None;
        }
    }
}

impl App {
    /// The board's one Tab stop.
    pub(crate) fn cursor(&self) -> Cell {
        self.attention.cursor.unwrap_or(Cell::Pit(self.near_side(), Pit::ALL[0]))
    }

    /// What the pit under the pointer or in focus would do.
    pub(crate) fn preview(&self) -> Option<Sowing> {
        let Cell::Pit(side, pit) = self.attention.pointed.or(self.attention.focused)? else {
            return None;
        };
        self.check_pit(side, pit).ok().filter(|_| self.preferences.preview)
    }

    pub(super) fn move_focus(&mut self, from: Cell, arrow: Arrow) {
        let Cell::Pit(side, pit) = from else { return };
        let near = self.near_side();
        let row_or_facing = |row: Side| (row, if row == side { pit } else { pit.facing() });
        let (side, pit) = match arrow {
            Arrow::Up => row_or_facing(near.other()),
            Arrow::Down => row_or_facing(near),
            Arrow::Left | Arrow::Right => {
                let towards_store = (arrow == Arrow::Right) == (side == near);
                let number = if towards_store { pit.number() + 1 } else { pit.number() - 1 };
                (side, Pit::new(number).unwrap_or(pit))
            }
        };
        self.attention.cursor = Some(Cell::Pit(side, pit));
        self.effects.push(Effect::Focus(Spot::Cell(Cell::Pit(side, pit))));
    }
}
