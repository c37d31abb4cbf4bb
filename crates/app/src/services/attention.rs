//! Where the player's pointer and focus are, and the pit that they last tried in vain.

use kalah::{Board, Cell, Pit, Side};

use crate::model::{Arrow, Obstacle, Table};

#[derive(Debug, Default)]
pub struct Attention {
    pointed: Option<Cell>,
    focused: Option<Cell>,
    /// Where Tab enters the board.
    cursor: Option<Cell>,
    refusal: Option<Refusal>,
    /// The pit whose chip was touched, and the board at the time.
    lit: Option<(Cell, Board)>,
}

#[derive(Clone, Copy, Debug)]
struct Refusal {
    board: Board,
    side: Side,
    pit: Pit,
    obstacle: Obstacle,
}

impl Attention {
    pub fn point(&mut self, cell: Option<Cell>) {
        self.move_on(self.pointed, cell);
        (self.pointed, self.lit) = (cell, None);
    }

    pub const fn light(&mut self, cell: Cell, board: Board) {
        (self.pointed, self.lit) = (None, Some((cell, board)));
    }

    pub fn lit(&self) -> Option<Cell> {
        self.lit.map(|(cell, _)| cell)
    }

    pub fn expire_light(&mut self, board: Board) {
        self.lit.take_if(|(_, old)| *old != board);
    }

    pub fn focus(&mut self, cell: Option<Cell>) {
        self.move_on(self.focused, cell);
        self.focused = cell;
        // The keyboard takes over from a pointer left lying on the board.
        self.pointed = self.pointed.filter(|_| cell.is_none());
    }

    /// The cell whose landing preview is wanted.
    pub fn cell(&self) -> Option<Cell> {
        self.pointed.or(self.focused)
    }

    /// The board's one Tab stop.
    pub fn cursor(&self, near: Side) -> Cell {
        self.cursor.unwrap_or(Cell::Pit(near, Pit::ALL[0]))
    }

    /// Moves the Tab stop as seen on a board that lies across, and returns where it is now.
    pub fn move_cursor(&mut self, from: Cell, arrow: Arrow, near: Side) -> Cell {
        let Cell::Pit(side, pit) = from else { return from };
        let row_or_facing =
            |row: Side| Cell::Pit(row, if row == side { pit } else { pit.facing() });
        *self.cursor.insert(match arrow {
            Arrow::Up => row_or_facing(near.other()),
            Arrow::Down => row_or_facing(near),
            Arrow::Home | Arrow::End => from,
            Arrow::Left | Arrow::Right => {
                let towards_store = (arrow == Arrow::Right) == (side == near);
                let number = if towards_store { pit.number() + 1 } else { pit.number() - 1 };
                Cell::Pit(side, Pit::new(number).unwrap_or(pit))
            }
        })
    }

    pub fn refuse(&mut self, board: Board, side: Side, pit: Pit, obstacle: Obstacle) {
        self.refusal = Some(Refusal { board, side, pit, obstacle });
    }

    pub fn refusal(&self) -> Option<Obstacle> {
        self.refusal.map(|refusal| refusal.obstacle)
    }

    /// Drops the refusal once the board has changed, or its reason no longer holds.
    pub fn expire_refusal(&mut self, table: Table, is_travelling: bool) {
        self.refusal.take_if(|old| {
            old.board != table.line.board()
                || table.check(old.side, old.pit, is_travelling).err().unwrap_or(Obstacle::Held)
                    != old.obstacle
        });
    }

    /// Reaching another cell drops the refusal. Leaving the board does not, or on a touch screen it
    /// would vanish as the finger lifts.
    fn move_on(&mut self, from: Option<Cell>, to: Option<Cell>) {
        if to.is_some() && to != from {
            self.refusal = None;
        }
    }
}
