//! A hint in two steps, for any screen on which a game is played.

use coach::{Facts, Query, Question};
use kalah::{Board, Cell};

use super::response::{Happening, Response};
use crate::model::{Event, Mark, MarkKind, Remark, Table, Tone};

/// How many moves of best play are shown at a time.
pub(super) const LINE_MOVES: usize = 8;

/// How much of a hint is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    Hidden,
    Question,
    Pit,
}

#[derive(Clone, Debug)]
pub struct HintView {
    pub step: Hint,
    pub is_available: bool,
    pub remarks: Vec<Remark>,
    pub details: Vec<Remark>,
}

impl Hint {
    pub(super) fn advance(&mut self, is_players_turn: bool) -> Response {
        if !is_players_turn {
            return Event::NoHintNow.into();
        }
        *self = if *self == Self::Hidden { Self::Question } else { Self::Pit };
        Happening::HintAsked.into()
    }

    /// The pit is proven while the player thinks about the question.
    pub(super) fn query(self, board: Board, facts: &Facts) -> Option<Query> {
        let advice =
            || facts.best_advice(board.position()).and_then(|_| Remark::reason(facts, board)).err();
        match self {
            Self::Hidden => None,
            Self::Question => advice(),
            Self::Pit => advice()
                .or_else(|| facts.best_line(board, LINE_MOVES).1)
                .or_else(|| facts.pit_margins(board.position()).err()),
        }
    }

    /// The hint's words, as far as they are proven. The question needs only the rules, so it is there at once.
    pub(super) fn remarks(self, board: Board, facts: &Facts) -> Vec<Remark> {
        match (self, facts.best_advice(board.position())) {
            (Self::Hidden, _) => Vec::new(),
            (Self::Question, _) => vec![Remark::Question(board.mover(), Question::about(board))],
            (Self::Pit, Ok(best)) => {
                let reason = Remark::reason(facts, board).ok().flatten();
                best.map(|it| Remark::Advice(board.mover(), it)).into_iter().chain(reason).collect()
            }
            (Self::Pit, Err(_)) => {
                let safe = facts.safe_advice(board.position()).ok().flatten();
                Vec::from_iter(safe.map(|it| {
                    Remark::Keeps(Cell::Pit(board.mover(), it.pit), it.bounds.lower().outcome())
                }))
            }
        }
    }

    /// Marks the threat or the hinted pit if a hint is on show, and otherwise the last turn.
    pub(super) fn marks(self, table: Table, facts: &Facts) -> Vec<Mark> {
        let board = table.line.board();
        if self == Self::Question
            && let Question::Threat(threat) = Question::about(board)
        {
            return Mark::of_threat(&threat);
        }
        if self == Self::Pit
            && let Ok(Some(advice)) =
                facts.best_advice(board.position()).or_else(|_| facts.safe_advice(board.position()))
            && let Ok(sowing) = board.sow(advice.pit)
        {
            return vec![
                Mark::new(sowing.origin(), MarkKind::Hint),
                Mark::trail(sowing, Tone::Good),
            ];
        }
        Mark::of_turn(table.line.last_turn())
    }

    pub(super) fn view(self, table: Table, facts: &Facts) -> HintView {
        let board = table.line.board();
        let remarks = self.remarks(board, facts);
        let details = match remarks.first() {
            Some(Remark::Advice(_, best)) => vec![
                Remark::values(facts, board, Some(best.pit)),
                Remark::BestLine(facts.best_line(board, LINE_MOVES).0.sowings().to_vec()),
            ],
            _ => Vec::new(),
        };
        HintView { step: self, is_available: table.is_players_turn(), remarks, details }
    }
}
