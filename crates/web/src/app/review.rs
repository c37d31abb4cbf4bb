//! Looking back over a game.

use engine::coach::{Facts, Query};
use kalah::{Line, SavedGame, Side, Sowing};

use super::{App, Effect, Mode, Spot, coach::LINE_MOVES};
use crate::text;

/// Something done in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewStep {
    /// Show the board before this move, counted from 0.
    Select(usize),
    /// As `Select`, and scroll to the board.
    Show(usize),
    /// Play the next move of the best line.
    LineForward,
    /// Take back the last move of the best line.
    LineBack,
    /// Stop proving, or go on.
    Pause(bool),
    /// Retry this side's mistakes.
    Retry(Side),
}

#[derive(Clone, Debug)]
pub struct Review {
    pub saved: SavedGame,
    pub selected: Option<usize>,
    /// The game up to the selected move, then as much of the best line as has been stepped through.
    pub line: Line,
    pub paused: bool,
}

impl Review {
    pub fn new(saved: SavedGame) -> Self {
        Self { line: (*saved.game).clone(), saved, selected: None, paused: false }
    }

    pub fn selected_move(&self) -> Option<Sowing> {
        self.saved.game.sowings().get(self.selected?).copied()
    }

    /// The moves of the best line that are on the board.
    pub fn stepped(&self) -> &[Sowing] {
        self.selected.map_or(&[], |selected| &self.line.sowings()[selected..])
    }

    /// The game as it stood before a move.
    pub fn before(&self, index: usize) -> Line {
        let mut line = (*self.saved.game).clone();
        line.truncate(index);
        line
    }

    pub fn query(&self, facts: &Facts) -> Option<Query> {
        let of_selected = || {
            let sowing = self.selected_move()?;
            let (after, before) = (sowing.after().position(), sowing.before().position());
            let judged = facts
                .safe_advice(before)
                .and_then(|_| facts.margin(after))
                .and_then(|_| facts.best_advice(before));
            judged
                .err()
                .or(facts.best_line(self.line.board(), LINE_MOVES).1)
                .or(facts.best_pits(before).err())
        };
        of_selected()
            .or_else(|| facts.prove_review(&self.saved.game).err())
            .filter(|_| !self.paused)
    }
}

impl App {
    pub(super) fn open_review(&mut self, saved: SavedGame) {
        self.enter(Mode::Review(Review::new(saved)));
        self.announce(text::review::STARTED.to_owned());
    }

    pub(super) fn review(&mut self, step: ReviewStep) {
        let Mode::Review(review) = &mut self.mode else { return };
        match step {
            ReviewStep::Select(index) | ReviewStep::Show(index)
                if index < review.saved.game.sowings().len() =>
            {
                (review.selected, review.line) = (Some(index), review.before(index));
                self.interrupt();
                self.said = None;
                self.effects.extend(
                    (step == ReviewStep::Show(index)).then_some(Effect::Reveal(Spot::Status)),
                );
            }
            ReviewStep::LineForward if review.selected.is_some() => {
                if let Ok(Some(pit)) = self.facts.best_pit(review.line.board().position()) {
                    self.commit(pit);
                }
            }
            ReviewStep::LineBack if !review.stepped().is_empty() => {
                review.line.truncate(review.line.sowings().len() - 1);
                self.interrupt();
                self.announce_with_turn(text::coach::STEPPED_BACK);
            }
            ReviewStep::Pause(paused) => review.paused = paused,
            ReviewStep::Retry(side) => {
                let review = review.clone();
                self.retry_next(review, side, Vec::new());
            }
            _ => {}
        }
    }
}
