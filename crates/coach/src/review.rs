//! Judging the moves of a game.

use std::cmp::Reverse;

use engine::Bounds;
use kalah::{Board, Line, Position, Side, Sowing};
use serde::Serialize;

use crate::{Facts, Known};

/// How many slips are worth retrying, besides the mistakes.
const SLIPS_TO_RETRY: usize = 3;

/// With this many stones or fewer in the pits, a margin takes no longer to prove than a result.
const FREE_STONES: u8 = 18;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No pit does better.
    Best,
    /// The move costs stones, but keeps the result.
    Slip,
    /// The move turns a win into a draw or a loss, or a draw into a loss.
    Mistake,
}

impl Verdict {
    /// Every verdict, best first.
    pub const ALL: [Self; 3] = [Self::Best, Self::Slip, Self::Mistake];

    /// The verdict as one word.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Slip => "slip",
            Self::Mistake => "mistake",
        }
    }
}

/// What is proven about one move. Its margins are the sower's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The move.
    pub sowing: Sowing,
    /// The margin after the move.
    pub margin: Bounds,
    /// The margin after the best pit.
    pub best_margin: Bounds,
}

impl Judgement {
    /// The verdict; `None` while the bounds still allow more than one verdict.
    pub fn verdict(self) -> Option<Verdict> {
        let (played, best) = (self.margin, self.best_margin);
        if played.lower() >= best.upper()
            || self.sowing.before().position().legal_pits().count() == 1
        {
            Some(Verdict::Best)
        } else if played.upper().outcome() < best.lower().outcome() {
            Some(Verdict::Mistake)
        } else if played.upper() < best.lower()
            && played.lower().outcome() == best.upper().outcome()
        {
            Some(Verdict::Slip)
        } else {
            None
        }
    }

    /// The margin after the move, as `side` sees it.
    pub fn margin_for(self, side: Side) -> Bounds {
        if side == self.sowing.side() { self.margin } else { -self.margin }
    }

    /// The least that the move is proved to cost, in margin.
    pub fn cost(self) -> i8 {
        self.best_margin.lower().get() - self.margin.upper().get()
    }
}

impl Facts {
    /// What is proven about a move.
    pub fn judge(&self, sowing: Sowing) -> Judgement {
        let margin = self.bounds_for(sowing.after(), sowing.side());
        Judgement { sowing, margin, best_margin: self.bounds(sowing.before().position()) }
    }

    /// The limits on a board's margin as `side` sees it, whoever is to move.
    pub fn bounds_for(&self, board: Board, side: Side) -> Bounds {
        let bounds = self.bounds(board.position());
        if board.mover() == side { bounds } else { -bounds }
    }

    /// Whether every move of a line has its verdict and its margins. Results are asked for first,
    /// and both from the end, where each proof makes the one before it cheaper.
    pub fn prove_review(&self, line: &Line) -> Known<()> {
        let mut ending =
            positions(line).rev().take_while(|position| position.stones_in_pits() <= FREE_STONES);
        ending.try_for_each(|position| self.margin(position).map(drop))?;
        positions(line).rev().try_for_each(|position| self.outcome(position).map(drop))?;
        positions(line).rev().try_for_each(|position| self.margin(position).map(drop))
    }

    /// A line's moves, judged as far as the facts go. The first `given` moves, such as a fair
    /// start, were not chosen by a player.
    pub fn review(&self, line: &Line, given: usize) -> Review {
        let bounds: Vec<_> =
            line.sowings().iter().map(|sowing| self.bounds(sowing.before().position())).collect();
        let progress = Progress {
            positions: bounds.len(),
            results: bounds.iter().filter(|bounds| bounds.outcome().is_some()).count(),
            margins: bounds.iter().filter(|bounds| bounds.exact().is_some()).count(),
        };
        Review {
            moves: line.sowings().iter().map(|&sowing| self.judge(sowing)).collect(),
            progress,
            given,
        }
    }
}

fn positions(line: &Line) -> impl DoubleEndedIterator<Item = Position> {
    (0..=line.sowings().len()).map(|moves| line.board_after(moves).position())
}

/// How far a review has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The positions in which a move was made.
    pub positions: usize,
    /// How many of the positions have a proven result.
    pub results: usize,
    /// How many of the positions have a proven margin.
    pub margins: usize,
}

/// The judgements of a game's moves. Moves are counted from 0.
#[derive(Clone, Debug)]
pub struct Review {
    /// One for each move.
    pub moves: Vec<Judgement>,
    /// How much of the review is proven.
    pub progress: Progress,
    /// How many moves at the start are not judged.
    pub given: usize,
}

impl Review {
    /// A move's verdict, if it is proven and the move was a choice.
    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.moves.get(index).filter(|_| index >= self.given)?.verdict()
    }

    /// The mistake after which the result never changed again, once that is proven.
    pub fn turning_move(&self) -> Option<usize> {
        let kept_result = |one: &Judgement| {
            one.margin.outcome().is_some_and(|kept| one.best_margin.outcome() == Some(kept))
        };
        let last_change = self.moves.iter().rposition(|one| !kept_result(one))?;
        let one = self.moves[last_change];
        let settled = one.margin.outcome().is_some() && one.best_margin.outcome().is_some();
        (settled && last_change >= self.given).then_some(last_change)
    }

    /// The moves of a side that are proved to deserve this verdict.
    pub fn with_verdict(&self, side: Side, verdict: Verdict) -> impl Iterator<Item = usize> {
        let moves = self.moves.iter().enumerate().skip(self.given);
        moves
            .filter(move |(_, one)| one.sowing.side() == side && one.verdict() == Some(verdict))
            .map(|(index, _)| index)
    }

    /// The moves that a side should try again, in order: its mistakes and its largest slips.
    pub fn to_retry(&self, side: Side) -> Vec<usize> {
        let weight = |index: usize| (self.moves[index].cost(), Reverse(index));
        let is_large = |index| {
            let larger =
                self.with_verdict(side, Verdict::Slip).filter(|&it| weight(it) > weight(index));
            larger.count() < SLIPS_TO_RETRY
        };
        let is_worth_it = |&index: &usize| match self.moves[index].verdict() {
            _ if self.moves[index].sowing.side() != side => false,
            Some(Verdict::Mistake) => true,
            Some(Verdict::Slip) => is_large(index),
            Some(Verdict::Best) | None => false,
        };
        (self.given..self.moves.len()).filter(is_worth_it).collect()
    }
}
