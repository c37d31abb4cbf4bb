//! Retrying a move, and playing on from it.

use app::{
    model::Attempt,
    screens::{
        hint::Hint,
        retry::{Action, Panel},
        side_game,
    },
};
use engine::Opponent;
use maud::{Markup, html};
use words::{key, t};

use super::{Content, View, controls::Look};
use crate::pictures::Icon;

impl Content for Panel {
    fn title(&self, view: &View) -> (&'static str, String) {
        let counted = t!(view.wording, retry_heading, number = self.number, total = self.total);
        ("retry", if self.total > 1 { counted } else { t!(view.wording, retry) })
    }

    fn messages(&self, view: &View) -> Markup {
        html! {
            @if !self.feedback.is_empty() {
                p #feedback .met[self.attempt != Some(Attempt::Missed)] { (view.wording.remarks(&self.feedback)) }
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
        let again = if self.attempt == Some(Attempt::Missed) {
            Look::Primary
        } else {
            Look::plain_if(self.is_attempted)
        };
        html! {
            (view.action(Icon::UNDO, key!(try_again), again, Action::TryAgain.into()))
            (view.action(Icon::EYE, key!(retry_reveal), Look::plain_if(!self.is_revealed), Action::Reveal.into()))
            (view.action(Icon::PLAY, key!(retry_play_on), Look::Plain, Action::PlayOn.into()))
            (view.action(Icon::NEXT, onward, Look::primary_if(is_done), Action::Next.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        view.log(None)
    }
}

impl Content for side_game::Panel {
    fn title(&self, view: &View) -> (&'static str, String) {
        let level = view
            .model
            .stand_in
            .filter(|_| Opponent::of(self.level).needs_solver())
            .unwrap_or(self.level);
        ("side-game", t!(view.wording, side_game, level = view.wording.level(level)))
    }

    fn messages(&self, view: &View) -> Markup {
        html! {
            @if self.hint.step != Hint::Hidden { (view.hint(&self.hint)) }
            @else if view.model.table.seen.sowings().is_empty() { p .note { (t!(view.wording, side_game_note)) } }
            @else { (view.last_turns(2)) }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        html! {
            (view.action(Icon::UNDO, key!(undo), Look::plain_if(self.can_undo), side_game::Action::Undo.into()))
            (view.hint_button(&self.hint, side_game::Action::Hint.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        html! { (view.hint_details(&self.hint)) (view.log(None)) }
    }
}
