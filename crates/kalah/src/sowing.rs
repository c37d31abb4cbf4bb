//! One move, told in full.

use crate::{Board, Cell, Pit, Played, Side, Then};

/// Everything that happened in one move: the stones' path, the capture, the sweep and what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sowing {
    before: Board,
    pit: Pit,
    played: Played,
}

/// Stones taken by a last stone that fell in an empty pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    /// The sower's pit where the last stone fell. The other side lost [`Pit::facing`] it.
    pub pit: Pit,
    /// The stones taken from both pits.
    pub total: u8,
}

impl Sowing {
    pub(crate) const fn new(before: Board, pit: Pit, played: Played) -> Self {
        Self { before, pit, played }
    }

    /// The board before the move.
    pub const fn before(self) -> Board {
        self.before
    }

    /// The board after the move, its capture and its sweep.
    pub fn after(self) -> Board {
        let next = if self.then() == Then::Pass { self.side().other() } else { self.side() };
        Board::new(self.played.next(), next)
    }

    /// The side that sowed.
    pub const fn side(self) -> Side {
        self.before.mover()
    }

    /// The pit that was emptied.
    pub const fn pit(self) -> Pit {
        self.pit
    }

    /// The cell that was emptied.
    pub const fn origin(self) -> Cell {
        Cell::Pit(self.side(), self.pit)
    }

    /// Where each stone fell, in order.
    pub fn path(self) -> impl Iterator<Item = Cell> {
        let indices = self.before.position().path(self.pit);
        indices.map(move |index| Cell::at(index, self.side()))
    }

    /// Where the last stone fell.
    pub fn landing(self) -> Cell {
        self.path().last().unwrap_or(self.origin())
    }

    /// The capture, if there was one.
    pub fn capture(self) -> Option<Capture> {
        match (self.landing(), self.played.captured()) {
            (Cell::Pit(_, pit), total @ 1..) => Some(Capture { pit, total }),
            _ => None,
        }
    }

    /// The side that banked the stones left in its row, and how many, if the move ended the game
    /// with any left.
    pub fn sweep(self) -> Option<(Side, u8)> {
        let unswept = self.played.unswept();
        let rows = [(self.side(), unswept.pits()), (self.side().other(), unswept.other_pits())];
        rows.map(|(side, pits)| (side, pits.iter().sum()))
            .into_iter()
            .find(|&(_, stones)| self.then() == Then::Over && stones > 0)
    }

    /// Who sows next, if anyone.
    pub const fn then(self) -> Then {
        self.played.then()
    }
}
