//! Labels on the board's cells. Each is a word, so that none depends on colour.

use kalah::{Cell, Sowing, Then};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    pub kind: Kind,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sown,
    Landed,
    Taken,
    Preview,
}

impl Kind {
    pub const fn class(self) -> &'static str {
        match self {
            Self::Sown => "sown",
            Self::Landed => "landed",
            Self::Taken => "taken",
            Self::Preview => "preview",
        }
    }
}

impl Mark {
    pub fn new(cell: Cell, kind: Kind, label: impl Into<String>) -> Self {
        Self { cell, kind, label: label.into() }
    }
}

/// Every pit that a turn sowed, and how its last sowing ended.
pub fn of_turn(turn: &[Sowing]) -> Vec<Mark> {
    let mut marks: Vec<_> =
        turn.iter().map(|sowing| Mark::new(sowing.origin(), Kind::Sown, "sown")).collect();
    if let Some(last) = turn.last() {
        marks.push(Mark::new(last.landing(), Kind::Landed, "last"));
        if let Some(capture) = last.capture() {
            let facing = Cell::Pit(last.side().other(), capture.pit.facing());
            marks.push(Mark::new(facing, Kind::Taken, format!("lost {}", capture.total - 1)));
            marks.push(Mark::new(
                Cell::Store(last.side()),
                Kind::Taken,
                format!("+{}", capture.total),
            ));
        }
    }
    marks
}

pub fn of_preview(sowing: Sowing) -> Mark {
    let label = match (sowing.capture(), sowing.then()) {
        (Some(capture), _) => format!("take {}", capture.total),
        (None, Then::Again) => "again".to_owned(),
        (None, _) => "lands".to_owned(),
    };
    Mark::new(sowing.landing(), Kind::Preview, label)
}
