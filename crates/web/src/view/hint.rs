//! The hint, and the note that the solver is at work.

use maud::{Markup, html};
use worker::WorkerKind;

use super::{Look, View};
use crate::{
    app::{
        Message, Spot,
        coach::{Hint, LINE_MOVES},
    },
    text::{coach, notices},
};

impl View<'_> {
    pub fn hint_button(&self) -> Markup {
        let label = if self.app.hint == Some(Hint::Idea) { "Show pit" } else { "Hint" };
        self.button(label, Look::plain_if(self.app.can_hint()), Message::Hint)
    }

    pub fn hint(&self) -> Markup {
        let Some(hint) = self.app.hint else { return html! {} };
        let (facts, board, seats) = (&self.app.facts, self.app.line().board(), self.app.seats());
        let best = facts.best_advice(board.position()).ok().flatten();
        html! {
            div id=(Spot::Hint.id()) .card {
                @match hint {
                    Hint::Idea => p { (coach::ideas(board, seats)) " " @if let Some(best) = best { b { (coach::nudge(best)) } } },
                    Hint::Pit => {
                        @if let Some(advice) = coach::advice(facts, board, seats) { p { b { (advice) } } }
                        @if let Some(best) = best {
                            p .note { (coach::pit_values(facts, board, Some(best.pit))) }
                            p .note { (coach::line(facts.best_line(board, LINE_MOVES).0.sowings(), seats)) }
                        }
                    }
                }
                (self.working())
            }
        }
    }

    /// Shown while something on the page is still unproven.
    pub fn working(&self) -> Markup {
        html! {
            @if self.app.coach_query().is_some() {
                @if self.app.is_broken(WorkerKind::Solver) {
                    div #unavailable .row {
                        p .note { (coach::UNAVAILABLE) }
                        (self.button(notices::TRY_AGAIN, Look::Quiet, Message::ReviveWorkers))
                    }
                } @else {
                    p #working .note { (coach::WORKING) }
                }
            }
        }
    }
}
