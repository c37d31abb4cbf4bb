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
        let label = if hint.step == Hint::Question { key!(hint_show_pit) } else { key!(hint) };
        self.action(Icon::HINT, label, Look::plain_if(hint.is_available), message)
    }

    pub fn hint(&self, hint: &HintView) -> Markup {
        html! {
            div #hint {
                p { (self.wording.remarks(&hint.remarks)) }
                @if hint.step == Hint::Pit && hint.remarks.len() < 2 || matches!(self.model.solver, SolverState::Unavailable | SolverState::Withheld) { (self.working()) }
            }
        }
    }

    /// The other pits and the best line, for those who look further.
    pub fn hint_details(&self, hint: &HintView) -> Markup {
        html! {
            @if !hint.details.is_empty() {
                div #hint-details .card {
                    @for detail in &hint.details { p .note { (self.wording.remark(detail)) } }
                    @if hint.remarks.len() > 1 && self.model.solver == SolverState::Working { (self.working()) }
                }
            }
        }
    }

    /// Shown while something on the page is still unproven.
    pub fn working(&self) -> Markup {
        html! {
            @match self.model.solver {
                SolverState::Idle => {}
                SolverState::Working => p #working .note { (t!(self.wording, working)) },
                SolverState::Withheld => p #withheld .note { (t!(self.wording, withheld)) },
                SolverState::Unavailable => p #unavailable .note {
                    (t!(self.wording, solver_unavailable)) " " (self.link(key!(try_again), Message::RestartWorkers))
                },
            }
        }
    }
}
