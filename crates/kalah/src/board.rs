//! A position with its sides named.

use std::cmp::Ordering;

use serde::{Serialize, Serializer};

use crate::{Cell, Pit, Position, Side, Sowing};

/// The stones of both sides and whose turn it is. A finished board is always swept.
///
/// It serializes as the `board` of a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    position: Position,
    mover: Side,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// This side has the fuller store.
    Side(Side),
    /// 24 each.
    Draw,
}

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The pit holds no stone.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// A row is empty.
    #[error("the game is already over")]
    GameOver,
}

impl Board {
    /// The board on which `mover` faces `position`.
    pub fn new(position: Position, mover: Side) -> Self {
        let position = if position.is_finished() { position.swept() } else { position };
        Self { position, mover }
    }

    /// The board whose stones are given from the bottom side, whoever is to move.
    pub fn from_bottom(stones: Position, mover: Side) -> Self {
        Self::new(if mover == Side::Bottom { stones } else { stones.flipped() }, mover)
    }

    /// The stones as [`mover`](Self::mover) sees them.
    pub const fn position(self) -> Position {
        self.position
    }

    /// The side to move or, once the game is over, the side that sowed last.
    pub const fn mover(self) -> Side {
        self.mover
    }

    /// The side to move; `None` once the game is over.
    pub fn to_move(self) -> Option<Side> {
        (!self.position.is_finished()).then_some(self.mover)
    }

    /// The stones as `side` sees them, whoever is to move.
    pub fn seen_by(self, side: Side) -> Position {
        if side == self.mover { self.position } else { self.position.flipped() }
    }

    /// The stones in a pit or store.
    pub fn stones(self, cell: Cell) -> u8 {
        self.position.counts()[cell.index(self.mover)]
    }

    /// A side's pits 1 to 6.
    pub fn pits(self, side: Side) -> [u8; 6] {
        self.seen_by(side).pits()
    }

    /// The stones in a side's store.
    pub fn store(self, side: Side) -> u8 {
        self.stones(Cell::Store(side))
    }

    /// The result, once the game is over.
    pub fn winner(self) -> Option<Winner> {
        Some(match self.position.final_margin()?.cmp(&0) {
            Ordering::Greater => Winner::Side(self.mover),
            Ordering::Less => Winner::Side(self.mover.other()),
            Ordering::Equal => Winner::Draw,
        })
    }

    /// Everything that happens when the side to move sows `pit`.
    ///
    /// # Errors
    /// If the pit is empty or the game is over.
    pub fn sow(self, pit: Pit) -> Result<Sowing, IllegalMove> {
        match self.position.play(pit) {
            Some(played) => Ok(Sowing::new(self, pit, played)),
            None if self.position.is_finished() => Err(IllegalMove::GameOver),
            None => Err(IllegalMove::EmptyPit(pit)),
        }
    }

    /// Every legal sowing, by ascending pit.
    pub fn sowings(self) -> impl DoubleEndedIterator<Item = Sowing> {
        Pit::ALL.into_iter().filter_map(move |pit| self.sow(pit).ok())
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Row {
            pits: [u8; 6],
            store: u8,
        }
        #[derive(Serialize)]
        struct Rows {
            bottom: Row,
            top: Row,
        }
        let [bottom, top] =
            Side::BOTH.map(|side| Row { pits: self.pits(side), store: self.store(side) });
        Rows { bottom, top }.serialize(serializer)
    }
}
