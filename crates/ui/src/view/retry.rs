//! The panels for retrying a move and for playing on from it.

use app::{
    Message,
    model::{Attempt, Remark},
    screens::{
        retry::{Action, Panel},
        side_game,
    },
};
use kalah::Strength;
use maud::{Markup, html};
use words::{key, t};

use super::{View, controls::Look};

impl View<'_> {
    pub fn retry(&self, panel: &Panel) -> Markup {
        let is_solved = matches!(panel.feedback, Some(Remark::Attempt(_, Attempt::Best(_))));
        let is_done = is_solved || panel.is_revealed;
        let again = if panel.is_attempted && !is_done {
            Look::Primary
        } else {
            Look::plain_if(panel.is_attempted)
        };
        let step = |label, look, action: Action| self.button(label, look, action.into());
        let body = html! {
            @match &panel.feedback {
                Some(feedback) => p #feedback .met[is_solved || !panel.is_attempted] { (self.voice.remark(feedback)) },
                None if panel.is_attempted || panel.is_revealed => (self.working()),
                None => p { (self.voice.remark(&panel.prompt)) },
            }
            div #steps .row {
                // All five are always there, so that a verdict never changes the button in focus.
                (step(key!(try_again), again, Action::TryAgain))
                (step(key!(retry_reveal), Look::plain_if(!panel.is_revealed), Action::Reveal))
                @if is_done { (step(key!(next), Look::Primary, Action::Next)) } @else { (step(key!(retry_skip), Look::Plain, Action::Next)) }
                (step(key!(retry_play_on), Look::Plain, Action::PlayOn))
                (self.button(key!(back_to_review), Look::Quiet, Message::Back))
            }
        };
        Self::panel(
            &t!(self.voice, retry_heading, number = panel.number, total = panel.total),
            &body,
        )
    }

    pub fn side_game_controls(&self, panel: &side_game::Panel) -> Markup {
        html! {
            div #actions .row {
                (self.button(key!(undo), Look::plain_if(panel.can_undo), side_game::Action::Undo.into()))
                (self.hint_button(&panel.hint, side_game::Action::Hint.into()))
            }
            (self.hint(&panel.hint))
            (self.notice())
            (self.last_turn(panel.hint.is_available))
        }
    }

    pub fn side_game(&self, panel: &side_game::Panel) -> Markup {
        let body = html! {
            p { (t!(self.voice, side_game_note)) }
            div #steps .row { (self.button(key!(back_to_retry), Look::Plain, Message::Back)) }
        };
        let level =
            self.model.stand_in.filter(|_| panel.level == Strength::Perfect).unwrap_or(panel.level);
        html! { (Self::panel(&t!(self.voice, side_game, level = self.voice.level(level)), &body)) (self.log(None)) }
    }
}
