//! A whole turn, and counts of what a turn stores and captures.

use std::ops::Deref;

use engine::turns;
use kalah::{Board, Capture, Cell, Side, Sowing, Then};

/// One side's consecutive sowings. A turn is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn(Vec<Sowing>);

impl Turn {
    /// The turns of a line, in order.
    pub fn all_in(line: &[Sowing]) -> Vec<Self> {
        line.chunk_by(|one, next| one.side() == next.side()).map(|it| Self(it.to_vec())).collect()
    }

    /// The shortest turn that ends in the mover's biggest capture.
    pub fn biggest_capture(board: Board) -> Option<Self> {
        Self::all_in(&turns::biggest_capture(board)).pop()
    }

    /// The biggest capture that `side` could make if the turn were theirs.
    pub fn threat(board: Board, side: Side) -> Option<Self> {
        Self::biggest_capture(with_turn(board, side))
    }

    /// The turn's first sowing.
    pub fn opening(&self) -> Sowing {
        self.0[0]
    }

    /// The turn's last sowing, which is the only sowing that can capture.
    pub fn closing(&self) -> Sowing {
        self.0[self.0.len() - 1]
    }

    /// The sowing to point out: the capturing sowing, or else the first.
    pub fn key(&self) -> Sowing {
        if self.capture().is_some() { self.closing() } else { self.opening() }
    }

    /// The turn's capture, if any.
    pub fn capture(&self) -> Option<Capture> {
        self.closing().capture()
    }

    /// The capture's total; 0 without one.
    pub fn captured(&self) -> u8 {
        captured(self.closing())
    }

    /// The pit that loses its stones to the capture.
    pub fn victim(&self) -> Option<Cell> {
        Some(Cell::Pit(self.opening().side().other(), self.capture()?.pit.facing()))
    }

    /// How many extra turns the turn earns.
    pub fn extra_turns(&self) -> usize {
        self.iter().filter(|it| it.then() == Then::Again).count()
    }

    /// The stones that the turn sows or captures into the store. The final sweep is not counted.
    pub fn stored(&self) -> u8 {
        self.iter().copied().map(stored).sum()
    }

    /// Whether the turn has a capture or an extra turn.
    pub(crate) fn is_eventful(&self) -> bool {
        self.len() > 1 || self.captured() > 0
    }
}

impl Deref for Turn {
    type Target = [Sowing];

    fn deref(&self) -> &[Sowing] {
        &self.0
    }
}

/// The same stones, with `side` to move.
pub fn with_turn(board: Board, side: Side) -> Board {
    Board::new(board.seen_by(side), side)
}

pub fn captured(sowing: Sowing) -> u8 {
    sowing.capture().map_or(0, |capture| capture.total)
}

/// How many of a sowing's stones fall in the other row.
pub fn given(sowing: Sowing) -> u8 {
    sowing.path().map(|cell| u8::from(cell.side() != sowing.side())).sum()
}

/// The most that a turn which begins with this sowing can store.
pub fn most_stored_from(sowing: Sowing) -> u8 {
    stored(sowing) + if sowing.then() == Then::Again { most_stored(sowing.after()) } else { 0 }
}

/// The most that the mover's turn can store.
pub fn most_stored(board: Board) -> u8 {
    board.sowings().map(most_stored_from).max().unwrap_or(0)
}

/// The most that the mover's turn can capture.
pub fn most_captured(board: Board) -> u8 {
    Turn::biggest_capture(board).map_or(0, |turn| turn.captured())
}

/// The most extra turns that the mover's turn can earn.
pub fn most_extra_turns(board: Board) -> usize {
    let chains = board.sowings().filter(|it| it.then() == Then::Again);
    chains.map(|it| 1 + most_extra_turns(it.after())).max().unwrap_or(0)
}

/// Whether the mover's turn can capture the stones in this pit.
pub fn can_capture(board: Board, victim: Cell) -> bool {
    board.sowings().any(|it| {
        Turn(vec![it]).victim() == Some(victim)
            || it.then() == Then::Again && can_capture(it.after(), victim)
    })
}

/// The minimum of `measure` over the boards on which a turn that begins with `sowing` can end.
pub fn least_after(sowing: Sowing, measure: fn(Board) -> u8) -> u8 {
    match sowing.then() {
        Then::Again => {
            sowing.after().sowings().map(|it| least_after(it, measure)).min().unwrap_or(0)
        }
        Then::Pass | Then::Over => measure(sowing.after()),
    }
}

/// What a sowing puts in the store, without the final sweep.
pub fn stored(sowing: Sowing) -> u8 {
    let store = Cell::Store(sowing.side());
    captured(sowing) + sowing.path().map(|cell| u8::from(cell == store)).sum::<u8>()
}
