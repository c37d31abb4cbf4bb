//! What the coach has to say, as data. The same remark is shown and spoken.

use std::rc::Rc;

use coach::{
    Advice, Explanation, Facts, Question, Reason, Theme, Verdict,
    openings::{Followed, Opening},
};
use engine::{Bounds, Outcome};
use kalah::{Board, Cell, Pit, Side, Sowing};

use super::{
    attempt::Attempt,
    hand::Hand,
    path::Next,
    quiz::{QuizQuestion, QuizState},
};

/// Moves are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// What this side should look at.
    Question(Side, Question),
    /// The best pit, as a hint.
    Advice(Side, Advice),
    /// What sets this side's best pit apart.
    Reason(Side, Reason),
    /// A pit that keeps this result, while the best is still being looked for.
    Keeps(Cell, Outcome),
    Values(Side, Vec<(Pit, Bounds)>),
    BestLine(Vec<Sowing>),

    /// A move's fault, and the better way.
    Why(Rc<Explanation>),
    /// What to sow instead, and the one reason that the lines do not speak for.
    Instead(Rc<Explanation>),
    /// What the player's moves cost in a whole game.
    GivenAway(u16),
    /// The fault alone, which leaves the better way to be found.
    Fault(Rc<Explanation>),
    /// The habit that avoids this kind of error.
    Tip(Theme),
    /// The move that a game has most to teach by.
    Moment {
        index: usize,
        sowing: Sowing,
        theme: Theme,
    },
    /// The move that was played best.
    Finest {
        index: usize,
        sowing: Sowing,
    },
    /// A game has neither a moment nor a finest move.
    NoStory,
    /// A move that was just made deserves a second look.
    Warning(Sowing, Theme),

    Turned {
        index: usize,
        sowing: Sowing,
        from: Outcome,
        to: Outcome,
    },
    NeverTurned {
        opener: Side,
    },
    /// No move of a game with a fair start changed its result.
    StayedDrawn,
    /// The move is part of a fair start.
    Given,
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
    EqualPits(Side, Vec<Pit>),
    /// The best pit, as the answer to a move that was not.
    Answer(Side, Advice),
    RetryPrompt {
        index: usize,
        sowing: Sowing,
        verdict: Option<Verdict>,
    },
    Attempt(Attempt),
    Puzzle(PuzzleNote),

    Next(Next),
    /// How many stones the player holds, and where the next one goes.
    Holding(Hand),
    Quiz(QuizQuestion, QuizState),
    /// The repertoire's pit, with the rule behind it.
    ToLearn(&'static Opening),
    /// How far a game followed the repertoire.
    Followed(Followed),
}

/// What only a puzzle has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleNote {
    /// The other side has erred with this pit, and only one pit wins.
    FindWin(Cell),
    /// The position is from a reviewed game.
    FindBest,
    /// The player has missed this puzzle before.
    IsBack,
    Sow(Cell),
    /// What the other side did after a wrong pit, or a right one.
    Reply(Sowing),
    WinIsGone,
    AnotherIsBetter,
    Wins,
    /// The rest of the solution.
    Solution(Vec<Sowing>),
    /// The puzzle counts as missed.
    Returns,
}

impl Remark {
    /// The pits whose result is proven, apart from `except`.
    pub(crate) fn values(facts: &Facts, board: Board, except: Option<Pit>) -> Self {
        let pits = Pit::ALL.into_iter().filter(|&pit| Some(pit) != except);
        let values = pits.filter_map(|pit| Some((pit, facts.pit_bounds(board.position(), pit)?)));
        Self::Values(
            board.mover(),
            values.filter(|(_, bounds)| bounds.outcome().is_some()).collect(),
        )
    }

    /// The best pit on a board, once it is proven.
    pub(crate) fn answer(facts: &Facts, board: Board) -> Option<Self> {
        Some(Self::Answer(board.mover(), facts.best_advice(board.position()).ok()??))
    }

    /// Why the best pit on a board is best.
    pub(crate) fn reason(facts: &Facts, board: Board) -> coach::Known<Option<Self>> {
        let Some(best) = facts.best_sowing(board)? else { return Ok(None) };
        Ok(Some(Self::Reason(board.mover(), facts.reason(best)?)))
    }
}
