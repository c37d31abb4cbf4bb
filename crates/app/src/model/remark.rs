//! What the coach has to say, as data. The same remark is shown and spoken.

use coach::{Advice, Facts, Idea, Reason, Verdict};
use engine::{Bounds, Outcome};
use kalah::{Board, Pit, Side, Sowing};

/// Moves are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// What there is for this side to notice.
    Ideas(Side, Vec<Idea>),
    /// What kind of move the best one is, without its pit.
    Nudge(Option<Reason>),
    /// The best pit for this side, as a hint.
    Advice(Side, Advice),
    /// A pit that keeps this result, while the best is still being looked for.
    Keeps(Pit, Outcome),
    EveryPitLoses,
    Values(Vec<(Pit, Bounds)>),
    BestLine(Vec<Sowing>),
    Turned {
        index: usize,
        sowing: Sowing,
        from: Outcome,
        to: Outcome,
    },
    NeverTurned {
        opener: Side,
    },
    ReviewComplete,
    /// A move as far as it is judged.
    Move {
        index: usize,
        sowing: Sowing,
        verdict: Option<Verdict>,
        still_wins: bool,
    },
    /// What the move just named leads to.
    MoveResult(Bounds),
    MarginsUnproven,
    EqualPits(Vec<Pit>),
    /// The best pit for this side, as the answer to a move that was not.
    Answer(Side, Advice),
    RetryPrompt {
        index: usize,
        sowing: Sowing,
        verdict: Option<Verdict>,
    },
    Attempt(Pit, Attempt),
}

/// How a retried move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Best(Bounds),
    Slip { played: Bounds, best: Bounds },
    Mistake { got: Outcome, held: Outcome },
}

impl Remark {
    /// The pits whose result is proven, apart from `except`.
    pub(crate) fn values(facts: &Facts, board: Board, except: Option<Pit>) -> Self {
        let pits = Pit::ALL.into_iter().filter(|&pit| Some(pit) != except);
        let values = pits.filter_map(|pit| Some((pit, facts.pit_bounds(board.position(), pit)?)));
        Self::Values(values.filter(|(_, bounds)| bounds.outcome().is_some()).collect())
    }

    /// The best pit on a board, once it is proven.
    pub(crate) fn answer(facts: &Facts, board: Board) -> Option<Self> {
        Some(Self::Answer(board.mover(), facts.best_advice(board.position()).ok()??))
    }
}
