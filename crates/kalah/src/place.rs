//! The names of the places on a board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the two players, named after their row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The row that reads 1 to 6 on screen.
    Bottom,
    /// The row that reads 6 to 1 on screen.
    Top,
}

impl Side {
    /// Both sides, bottom first.
    pub const BOTH: [Self; 2] = [Self::Bottom, Self::Top];

    /// The opposing side.
    pub const fn other(self) -> Self {
        match self {
            Self::Bottom => Self::Top,
            Self::Top => Self::Bottom,
        }
    }

    /// The side's word in saved games.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Bottom => "bottom",
            Self::Top => "top",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// A pit of one row, numbered 1 to 6 in sowing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Pit(u8);

impl Pit {
    /// The six pits in sowing order.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The pit with this number, if it is 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=6 => Some(Self(number)),
            _ => None,
        }
    }

    /// The pit's number, 1 to 6.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The pit's place in a row, 0 to 5.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The other side's pit across the board.
    pub const fn facing(self) -> Self {
        Self(7 - self.0)
    }
}

/// A number that names no pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no pit {0}: pits are numbered 1 to 6")]
pub struct NoSuchPit(u8);

impl TryFrom<u8> for Pit {
    type Error = NoSuchPit;

    fn try_from(number: u8) -> Result<Self, NoSuchPit> {
        Self::new(number).ok_or(NoSuchPit(number))
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Any of the fourteen hollows that hold stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A side's pit.
    Pit(Side, Pit),
    /// A side's store.
    Store(Side),
}

impl Cell {
    /// Every cell, counterclockwise from the bottom side's pit 1.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..14).map(|index| Self::at(index, Side::Bottom))
    }

    /// The side that owns the cell.
    pub const fn side(self) -> Side {
        match self {
            Self::Pit(side, _) | Self::Store(side) => side,
        }
    }

    /// The cell's place, 0 to 13, counting counterclockwise from `viewer`'s pit 1.
    pub fn index(self, viewer: Side) -> usize {
        let row = if self.side() == viewer { 0 } else { 7 };
        match self {
            Self::Pit(_, pit) => row + pit.index(),
            Self::Store(_) => row + 6,
        }
    }

    pub(crate) fn at(index: usize, viewer: Side) -> Self {
        let side = if index < 7 { viewer } else { viewer.other() };
        match Pit::ALL.get(index % 7) {
            Some(&pit) => Self::Pit(side, pit),
            None => Self::Store(side),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pit(side, pit) => write!(f, "{side} pit {pit}"),
            Self::Store(side) => write!(f, "{side} store"),
        }
    }
}
