//! The hint, and the note that the solver is at work.

use app::{
    Message, SolverState,
    screens::hint::{Hint, HintView},
};
use maud::{Markup, html};
use words::{key, t};

use super::{View, controls::Look};
use crate::pictures::Icon;

impl View<'_> {
    pub fn hint_button(&self, hint: &HintView, message: Message) -> Markup {
        let label = if hint.step == Hint::Idea { key!(hint_show_pit) } else { key!(hint) };
        self.action(Icon::HINT, label, Look::plain_if(hint.is_available), message)
    }

    pub fn hint(&self, hint: &HintView) -> Markup {
        html! {
            div #hint {
                p {
                    @if let Some(ideas) = &hint.ideas { (self.voice.remark(ideas)) " " }
                    @if let Some(advice) = &hint.advice { b { (self.voice.remark(advice)) } }
                }

                (self.working())
            }
        }
    }

    /// The other pits and the best line, for those who look further.
    pub fn hint_details(&self, hint: &HintView) -> Markup {
        html! {
            @if !hint.details.is_empty() {
                div #hint-details .card { @for detail in &hint.details { p .note { (self.voice.remark(detail)) } } }
            }
        }
    }

    /// Shown while something on the page is still unproven.
    pub fn working(&self) -> Markup {
        html! {
            @match self.model.solver {
                SolverState::Idle => {}
                SolverState::Working => p #working .note { (t!(self.voice, working)) },
                SolverState::Unavailable => p #unavailable .note {
                    (t!(self.voice, solver_unavailable)) " " (self.link(key!(try_again), Message::RestartWorkers))
                },
            }
        }
    }
}
