//! Retrying a move.

use app::{
    model::Attempt,
    screens::retry::{Action, Panel},
};
use maud::{Markup, html};
use words::{key, t};

use crate::pictures::Icon;
use crate::view::{Content, View, controls::Look, log::LogOf};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        let counted = t!(view.wording, retry_heading, number = self.number, total = self.total);
        if self.total > 1 { counted } else { t!(view.wording, retry) }
    }

    fn messages(&self, view: &View) -> Markup {
        html! {
            @if !self.feedback.is_empty() {
                p #feedback .met[!is_wrong(self)] { (view.wording.remarks(&self.feedback)) }
            }
            @else if self.is_attempted || self.is_revealed { (view.working()) }
            @else { p #task { (view.wording.remark(&self.prompt)) } }
        }
    }

    /// All four are always there, so that a verdict never changes the button in focus.
    fn actions(&self, view: &View) -> Markup {
        let is_done = self.attempt.is_some_and(Attempt::is_right) || self.is_revealed;
        let onward = match (self.number == self.total, is_done) {
            (true, _) => key!(done),
            (false, true) => key!(next),
            (false, false) => key!(skip),
        };
        let again = if is_wrong(self) { Look::Primary } else { Look::plain_if(self.is_attempted) };
        html! {
            (view.action(Icon::UNDO, key!(try_again), again, Action::TryAgain.into()))
            (view.action(Icon::EYE, key!(retry_reveal), Look::plain_if(!self.is_revealed), Action::Reveal.into()))
            (view.action(Icon::PLAY, key!(retry_play_on), Look::plain_if(view.model.table.line.board().winner().is_none()), Action::PlayOn.into()))
            (view.action(Icon::NEXT, onward, Look::primary_if(is_done), Action::Next.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        view.log(LogOf::OtherLine)
    }
}

const fn is_wrong(panel: &Panel) -> bool {
    matches!(panel.attempt, Some(Attempt::Missed | Attempt::FallsShort(_)))
}
