//! What the coach needs proven for the mode on show, and what it says once that is done.

use engine::coach::{Facts, Query};

use super::{App, Mode};
use crate::text;

/// How many moves of best play are shown at a time.
pub const LINE_MOVES: usize = 8;
/// Several reviews' worth. Beyond it, what is known is let go when the game changes.
const MAX_FACTS: usize = 8_000;

/// How much of a hint is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Idea,
    Pit,
}

impl App {
    pub(crate) fn can_hint(&self) -> bool {
        let side = self.line().board().to_move();
        self.mode.is_game()
            && side.is_some_and(|side| self.own_side().is_none_or(|own| own == side))
    }

    pub(super) fn show_hint(&mut self) {
        if !self.can_hint() {
            return self.announce(text::coach::NO_HINT_NOW.to_owned());
        }
        // The hint is about the board after the stones have fallen.
        self.end_playback();
        self.said = None;
        if self.hint.replace(if self.hint.is_some() { Hint::Pit } else { Hint::Idea }).is_none() {
            self.announce(text::coach::ideas(self.line().board(), self.seats()));
        }
        self.effects.push(super::Effect::Reveal(super::Spot::Hint));
    }

    /// The next thing to prove for what is on show.
    pub(crate) fn coach_query(&self) -> Option<Query> {
        let (facts, board) = (&self.facts, self.line().board());
        match &self.mode {
            Mode::Play | Mode::SideGame(_) => {
                let hint = self.hint?;
                let details = || {
                    facts
                        .best_line(board, LINE_MOVES)
                        .1
                        .or(facts.pit_margins(board.position()).err())
                };
                facts
                    .best_advice(board.position())
                    .err()
                    .or_else(|| details().filter(|_| hint == Hint::Pit))
            }
            Mode::Study(_) => None,
            Mode::Review(review) => review.query(facts),
            Mode::Retry(retry) => retry.query(facts),
            Mode::Analysis(analysis) => {
                facts.pit_margins(board.position()).err().filter(|_| analysis.editor.is_none())
            }
        }
    }

    /// Says each conclusion once, when it is reached; the steps on the way would be noise.
    pub(super) fn voice_coach(&mut self) {
        let (facts, board, seats) = (&self.facts, self.line().board(), self.seats());
        let conclusion = match &self.mode {
            Mode::Play | Mode::SideGame(_) => {
                match (self.hint, facts.best_advice(board.position())) {
                    (Some(Hint::Idea), Ok(Some(advice))) => {
                        Some(text::coach::nudge(advice).to_owned())
                    }
                    (Some(Hint::Pit), _) => text::coach::advice(facts, board, seats),
                    _ => None,
                }
            }
            Mode::Study(_) => None,
            Mode::Review(review) => text::review::conclusion(review, facts, seats),
            Mode::Retry(retry) => text::review::retry_feedback(retry, facts, seats),
            Mode::Analysis(_) => facts
                .pit_margins(board.position())
                .ok()
                .map(|_| text::coach::pit_values(facts, board, None)),
        };
        if let Some(conclusion) =
            conclusion.filter(|new| !new.is_empty() && self.said.as_ref() != Some(new))
        {
            self.announce(conclusion.clone());
            self.said = Some(conclusion);
        }
    }

    pub(super) fn limit_facts(&mut self) {
        if self.facts.positions() > MAX_FACTS {
            self.facts = Facts::default();
        }
    }
}
