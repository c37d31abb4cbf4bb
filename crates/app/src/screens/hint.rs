//! A hint in two steps, for any screen on which a game is played.

use coach::{Facts, Idea, Query};
use kalah::{Board, Cell};

use crate::{
    context::Context,
    model::{Event, Mark, MarkKind, Remark, Table},
};

/// How many moves of best play are shown at a time.
pub(super) const LINE_MOVES: usize = 8;

/// How much of a hint is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    Hidden,
    Idea,
    Pit,
}

#[derive(Clone, Debug)]
pub struct HintView {
    pub step: Hint,
    pub is_available: bool,
    /// What there is to notice. It needs only the rules, so it is there at once.
    pub ideas: Option<Remark>,
    pub advice: Option<Remark>,
    pub details: Vec<Remark>,
}

impl Hint {
    pub(super) fn advance(&mut self, table: Table, context: &mut Context) {
        if !table.is_players_turn() {
            return context.tell(Event::NoHintNow);
        }
        context.finish_sowing();
        context.ask_coach_again();
        if *self == Self::Hidden {
            *self = Self::Idea;
            context.tell(Event::Coach(vec![ideas(table.line.board())]));
        } else {
            *self = Self::Pit;
        }
        context.dismiss_notice();
    }

    pub(super) fn query(self, board: Board, facts: &Facts) -> Option<Query> {
        let advice = || facts.best_advice(board.position()).err();
        match self {
            Self::Hidden => None,
            Self::Idea => advice(),
            Self::Pit => advice()
                .or_else(|| facts.best_line(board, LINE_MOVES).1)
                .or_else(|| facts.pit_margins(board.position()).err()),
        }
    }

    /// As much as is proven.
    pub(super) fn advice(self, board: Board, facts: &Facts) -> Option<Remark> {
        let best = || facts.best_advice(board.position()).ok().flatten();
        match self {
            Self::Hidden => None,
            Self::Idea => Some(Remark::Nudge(best()?.reason)),
            Self::Pit => Some(match (best(), facts.safe_advice(board.position()).ok()?) {
                (Some(best), _) => Remark::Advice(board.mover(), best),
                (None, Some(safe)) => Remark::Keeps(safe.pit, safe.bounds.lower().outcome()),
                (None, None) => Remark::EveryPitLoses,
            }),
        }
    }

    /// The last turn, and the hinted pit once it is asked for.
    pub(super) fn marks(self, table: Table, facts: &Facts) -> Vec<Mark> {
        let (mut marks, board) = (Mark::of_turn(table.line.last_turn()), table.line.board());
        if self == Self::Pit
            && let Ok(Some(advice)) =
                facts.best_advice(board.position()).or_else(|_| facts.safe_advice(board.position()))
        {
            marks.push(Mark::new(Cell::Pit(board.mover(), advice.pit), MarkKind::Hint));
        }
        marks
    }

    pub(super) fn view(self, table: Table, facts: &Facts) -> HintView {
        let board = table.line.board();
        let advice = self.advice(board, facts);
        let details = match advice {
            Some(Remark::Advice(_, best)) => vec![
                Remark::values(facts, board, Some(best.pit)),
                Remark::BestLine(facts.best_line(board, LINE_MOVES).0.sowings().to_vec()),
            ],
            _ => Vec::new(),
        };
        let ideas = (self == Self::Idea).then(|| ideas(board));
        HintView { step: self, is_available: table.is_players_turn(), ideas, advice, details }
    }
}

fn ideas(board: Board) -> Remark {
    Remark::Ideas(board.mover(), Idea::all_in(board.position()))
}
