//! A sowing that the player makes stone by stone.

use kalah::{Cell, Sowing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub sowing: Sowing,
    /// Fewer than were picked up.
    dropped: usize,
}

impl Hand {
    pub const fn lift(sowing: Sowing) -> Self {
        Self { sowing, dropped: 0 }
    }

    pub const fn dropped(self) -> usize {
        self.dropped
    }

    /// How many stones are still held.
    pub fn held(self) -> usize {
        self.sowing.path().count() - self.dropped
    }

    /// Where the next stone goes.
    pub fn next(self) -> Cell {
        self.sowing.path().nth(self.dropped).unwrap_or(self.sowing.landing())
    }

    /// `None` once the last stone is down.
    pub fn drop_one(self) -> Option<Self> {
        (self.held() > 1).then_some(Self { dropped: self.dropped + 1, ..self })
    }
}
