//! Trying a reviewed game's mistakes again, and playing on from them.

use engine::coach::{Facts, Query};
use kalah::{Board, Line, Side, Sowing};

use super::{App, Mode, Notice, review::Review};
use crate::text;

/// Something done while retrying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryStep {
    /// Set the position up again; from a side game, go back to it.
    TryAgain,
    /// Show the answer.
    Reveal,
    /// Go on to the next move, or back to the review after the last.
    Next,
    /// Play on against the computer from the board on show.
    PlayOn,
    /// Back to the review.
    Quit,
}

#[derive(Clone, Debug)]
pub struct Retry {
    pub review: Review,
    /// The move being retried.
    pub original: Sowing,
    /// Its index in the game.
    pub index: usize,
    /// The moves that were retried before it.
    pub earlier: Vec<usize>,
    /// The game up to that move, and the attempt if one was made.
    pub line: Line,
    pub revealed: bool,
}

/// A game against the computer that is never saved.
#[derive(Clone, Debug)]
pub struct SideGame {
    pub line: Line,
    pub retry: Retry,
}

impl Retry {
    pub fn attempt(&self) -> Option<Sowing> {
        self.line.sowings().get(self.index).copied()
    }

    /// The attempt comes first. Meanwhile the answer is proven, and the review goes on.
    pub fn query(&self, facts: &Facts) -> Option<Query> {
        let position = self.original.before().position();
        let attempt = self.attempt().map(|attempt| attempt.after().position());
        let attempt =
            attempt.and_then(|after| facts.outcome(after).and_then(|_| facts.margin(after)).err());
        let answer = || facts.best_advice(position).and_then(|_| facts.best_pits(position)).err();
        attempt.or_else(answer).or_else(|| {
            facts.prove_review(&self.review.saved.game).err().filter(|_| !self.review.paused)
        })
    }

    fn reset(mut self) -> Self {
        self.line.truncate(self.index);
        self
    }
}

impl App {
    pub(super) fn retry_next(&mut self, review: Review, side: Side, earlier: Vec<usize>) {
        let to_retry = self.facts.review(&review.saved.game).to_retry(side);
        let Some(index) = to_retry.into_iter().find(|index| !earlier.contains(index)) else {
            self.enter(Mode::Review(review));
            return self.notify(Notice::news(text::review::NOTHING_TO_RETRY));
        };
        let (original, line) = (review.saved.game.sowings()[index], review.before(index));
        self.pose(Retry { review, original, index, earlier, line, revealed: false });
    }

    pub(super) fn retry(&mut self, step: RetryStep) {
        let (Mode::Retry(retry) | Mode::SideGame(SideGame { retry, .. })) = &self.mode else {
            return;
        };
        let (mut retry, side) = (retry.clone(), retry.original.side());
        match step {
            RetryStep::TryAgain => self.pose(retry.reset()),
            RetryStep::Reveal => self.enter(Mode::Retry(Retry { revealed: true, ..retry.reset() })),
            RetryStep::Next => {
                retry.earlier.push(retry.index);
                self.retry_next(retry.review, side, retry.earlier);
            }
            RetryStep::PlayOn => {
                let board = retry.line.board();
                let mover = if board.mover() == side { Side::Bottom } else { Side::Top };
                let line = Line::new(Board::new(board.position(), mover));
                self.enter(Mode::SideGame(SideGame { line, retry }));
                self.announce_with_turn(text::review::SIDE_GAME);
            }
            RetryStep::Quit => self.enter(Mode::Review(retry.review)),
        }
    }

    fn pose(&mut self, retry: Retry) {
        let (index, original) = (retry.index, retry.original);
        self.enter(Mode::Retry(retry));
        self.announce(text::review::retry_prompt(index, self.facts.judge(original), self.seats()));
    }
}
