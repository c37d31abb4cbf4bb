//! What is drawn on the board besides the stones.

use coach::{Facts, Verdict};
use engine::Bounds;
use kalah::{Board, Cell, Side, Sowing, Then};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// An arrow from this pit along the path of its stones.
    Trail(Sowing, Tone),
    /// Sown as the first, second or a later link of a chain.
    Sown(usize),
    /// The pit that was chosen in the game under review.
    Played,
    /// Its stones are being captured or swept.
    Taken,
    Lost(u8),
    Gained(u8),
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

/// What an arrow is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A move that was made.
    Past,
    /// A move that could be made, or should.
    Good,
    /// A move to beware of.
    Bad,
}

impl Mark {
    pub const fn new(cell: Cell, kind: MarkKind) -> Self {
        Self { cell, kind }
    }

    pub const fn trail(sowing: Sowing, tone: Tone) -> Self {
        Self::new(sowing.origin(), MarkKind::Trail(sowing, tone))
    }

    /// The pits that a turn sowed, the path of its last sowing, and all that it gained and took.
    pub fn of_turn(turn: &[Sowing]) -> Vec<Self> {
        let Some(&last) = turn.last() else { return Vec::new() };
        let mut marks = vec![Self::trail(last, Tone::Past)];
        for (number, sowing) in (1..).zip(turn).filter(|_| turn.len() > 1) {
            marks.push(Self::new(sowing.origin(), MarkKind::Sown(number)));
        }
        if let Some(capture) = last.capture() {
            let facing = Cell::Pit(last.side().other(), capture.pit.facing());
            marks.push(Self::new(facing, MarkKind::Lost(capture.total - 1)));
        }
        for side in Side::BOTH {
            if let gain @ 1.. = last.after().store(side) - turn[0].before().store(side) {
                marks.push(Self::new(Cell::Store(side), MarkKind::Gained(gain)));
            }
        }
        marks
    }

    pub fn of_preview(sowing: Sowing) -> [Self; 2] {
        let kind = match (sowing.capture(), sowing.then()) {
            (Some(capture), _) => MarkKind::WouldCapture(capture.total),
            (None, Then::Again) => MarkKind::WouldEarnTurn,
            (None, _) => MarkKind::WouldLand,
        };
        [Self::trail(sowing, Tone::Good), Self::new(sowing.landing(), kind)]
    }

    /// Every pit that is proved best so far.
    pub(crate) fn of_best(facts: &Facts, board: Board) -> Vec<Self> {
        let best =
            board.sowings().filter(|&sowing| facts.judge(sowing).verdict() == Some(Verdict::Best));
        best.map(|sowing| Self::new(sowing.origin(), MarkKind::Best)).collect()
    }
}
