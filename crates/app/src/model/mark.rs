//! Labels on the board's cells.

use engine::{
    Bounds,
    coach::{Facts, Verdict},
};
use kalah::{Board, Cell, Sowing, Then};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Sown,
    /// The pit that was chosen in the game under review.
    Played,
    Landed,
    Lost(u8),
    Gained(u8),
    ToSow,
    WouldLand,
    WouldEarnTurn,
    WouldCapture(u8),
    Hint,
    Best,
    Value {
        margin: Bounds,
        is_best: bool,
    },
}

impl Mark {
    pub const fn new(cell: Cell, kind: MarkKind) -> Self {
        Self { cell, kind }
    }

    /// Every pit that a turn sowed, and how its last sowing ended.
    pub fn of_turn(turn: &[Sowing]) -> Vec<Self> {
        let mut marks: Vec<_> =
            turn.iter().map(|sowing| Self::new(sowing.origin(), MarkKind::Sown)).collect();
        if let Some(last) = turn.last() {
            marks.push(Self::new(last.landing(), MarkKind::Landed));
            if let Some(capture) = last.capture() {
                let facing = Cell::Pit(last.side().other(), capture.pit.facing());
                marks.push(Self::new(facing, MarkKind::Lost(capture.total - 1)));
                marks.push(Self::new(Cell::Store(last.side()), MarkKind::Gained(capture.total)));
            }
        }
        marks
    }

    pub(crate) fn of_preview(sowing: Sowing) -> Self {
        let kind = match (sowing.capture(), sowing.then()) {
            (Some(capture), _) => MarkKind::WouldCapture(capture.total),
            (None, Then::Again) => MarkKind::WouldEarnTurn,
            (None, _) => MarkKind::WouldLand,
        };
        Self::new(sowing.landing(), kind)
    }

    /// Every pit that is proved best so far.
    pub(crate) fn of_best(facts: &Facts, board: Board) -> Vec<Self> {
        let best =
            board.sowings().filter(|&sowing| facts.judge(sowing).verdict() == Some(Verdict::Best));
        best.map(|sowing| Self::new(sowing.origin(), MarkKind::Best)).collect()
    }
}
