//! Labels on the board's cells. Each is a word, so that none depends on colour.

use engine::coach::{Facts, Verdict};
use kalah::{Board, Cell, Sowing, Then};

use crate::{
    app::{App, Mode, coach::Hint},
    text,
};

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
    /// A pit that the coach recommends.
    Advice,
    Value,
}

impl Kind {
    pub const fn class(self) -> &'static str {
        match self {
            Self::Sown => "sown",
            Self::Landed => "landed",
            Self::Taken => "taken",
            Self::Preview => "preview",
            Self::Advice => "advice",
            Self::Value => "value",
        }
    }
}

impl Mark {
    pub fn new(cell: Cell, kind: Kind, label: impl Into<String>) -> Self {
        Self { cell, kind, label: label.into() }
    }
}

/// The labels for the board on show.
pub fn of(app: &App) -> Vec<Mark> {
    if let Some(sowing) = app.travelling().filter(|_| app.is_mid_flight()) {
        return vec![Mark::new(sowing.origin(), Kind::Sown, "sown")];
    }
    let (facts, board) = (&app.facts, app.line().board());
    let last_turn = || of_turn(app.line().last_turn());
    let mut marks = match &app.mode {
        Mode::Review(review) => match review.selected_move() {
            Some(played) if review.stepped().is_empty() => {
                [vec![Mark::new(played.origin(), Kind::Sown, "played")], of_best(facts, board)]
                    .concat()
            }
            Some(_) => of_turn(&review.stepped()[review.stepped().len() - 1..]),
            None => last_turn(),
        },
        Mode::Retry(retry) => match retry.attempt() {
            Some(attempt) => of_turn(&[attempt]),
            None if retry.revealed => of_best(facts, board),
            None => vec![Mark::new(retry.original.origin(), Kind::Sown, "played")],
        },
        Mode::Analysis(analysis) if analysis.editor.is_none() => of_values(facts, board),
        Mode::Play | Mode::SideGame(_) if app.hint == Some(Hint::Pit) => {
            [last_turn(), of_hint(facts, board)].concat()
        }
        _ => last_turn(),
    };
    marks.extend(app.preview().map(of_preview));
    marks
}

fn of_hint(facts: &Facts, board: Board) -> Vec<Mark> {
    let advice =
        facts.best_advice(board.position()).or_else(|_| facts.safe_advice(board.position()));
    let pit = advice.ok().flatten().map(|advice| Cell::Pit(board.mover(), advice.pit));
    pit.map(|cell| Mark::new(cell, Kind::Advice, "hint")).into_iter().collect()
}

/// Every pit that is proved best so far.
fn of_best(facts: &Facts, board: Board) -> Vec<Mark> {
    let best =
        board.sowings().filter(|&sowing| facts.judge(sowing).verdict() == Some(Verdict::Best));
    best.map(|sowing| Mark::new(sowing.origin(), Kind::Advice, "best")).collect()
}

fn of_values(facts: &Facts, board: Board) -> Vec<Mark> {
    let mark = |sowing: Sowing| {
        let judged = facts.judge(sowing);
        let kind = if judged.verdict() == Some(Verdict::Best) { Kind::Advice } else { Kind::Value };
        Mark::new(sowing.origin(), kind, text::coach::figure(judged.margin))
    };
    board.sowings().map(mark).collect()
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

fn of_preview(sowing: Sowing) -> Mark {
    let label = match (sowing.capture(), sowing.then()) {
        (Some(capture), _) => format!("take {}", capture.total),
        (None, Then::Again) => "again".to_owned(),
        (None, _) => "lands".to_owned(),
    };
    Mark::new(sowing.landing(), Kind::Preview, label)
}
