//! Retrying a move, and playing on from it.

use app::{
    model::{Attempt, Remark},
    screens::{
        hint::Hint,
        retry::{Action, Panel},
        side_game,
    },
};
use kalah::Strength;
use maud::{Markup, html};
use words::{key, t};

use super::{Content, View, controls::Look};
use crate::pictures::Icon;

impl Content for Panel {
    fn title(&self, view: &View) -> (&'static str, String) {
        ("retry", t!(view.voice, retry_heading, number = self.number, total = self.total))
    }

    fn story(&self, view: &View) -> Markup {
        html! {
            @match &self.feedback {
                Some(feedback) => p #feedback .met[is_solved(self) || !self.is_attempted] { (view.voice.remark(feedback)) },
                None if self.is_attempted || self.is_revealed => (view.working()),
                None => p #task { (view.voice.remark(&self.prompt)) },
            }
        }
    }

    /// All four are always there, so that a verdict never changes the button in focus.
    fn actions(&self, view: &View) -> Markup {
        let is_done = is_solved(self) || self.is_revealed;
        let again = if self.is_attempted && !is_done {
            Look::Primary
        } else {
            Look::plain_if(self.is_attempted)
        };
        html! {
            (view.action(Icon::UNDO, key!(try_again), again, Action::TryAgain.into()))
            (view.action(Icon::EYE, key!(retry_reveal), Look::plain_if(!self.is_revealed), Action::Reveal.into()))
            (view.action(Icon::PLAY, key!(retry_play_on), Look::Plain, Action::PlayOn.into()))
            (view.action(Icon::NEXT, if is_done { key!(next) } else { key!(skip) }, Look::primary_if(is_done), Action::Next.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        view.log(None)
    }
}

const fn is_solved(panel: &Panel) -> bool {
    matches!(panel.feedback, Some(Remark::Attempt(_, Attempt::Best(_))))
}

impl Content for side_game::Panel {
    fn title(&self, view: &View) -> (&'static str, String) {
        let level =
            view.model.stand_in.filter(|_| self.level == Strength::Perfect).unwrap_or(self.level);
        ("side-game", t!(view.voice, side_game, level = view.voice.level(level)))
    }

    fn story(&self, view: &View) -> Markup {
        html! {
            @if self.hint.step != Hint::Hidden { (view.hint(&self.hint)) }
            @else if view.model.table.seen.sowings().is_empty() { p .note { (t!(view.voice, side_game_note)) } }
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
