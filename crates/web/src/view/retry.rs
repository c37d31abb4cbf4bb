//! The panels for retrying a move and for playing on from it.

use engine::coach::Verdict;
use maud::{Markup, html};

use super::{Look, View};
use crate::{
    app::{Message, RetryStep, retry::Retry},
    text::{self, capitalised},
};

impl View<'_> {
    pub fn retry(&self, retry: &Retry) -> Markup {
        let (facts, seats) = (&self.app.facts, self.app.seats());
        let number = retry.earlier.len() + 1;
        let total = facts
            .review(&retry.review.saved.game)
            .to_retry(retry.original.side())
            .len()
            .max(number);
        let solved = retry
            .attempt()
            .is_some_and(|attempt| facts.judge(attempt).verdict() == Some(Verdict::Best));
        let is_done = solved || retry.revealed;
        let again = if retry.attempt().is_some() && !is_done {
            Look::Primary
        } else {
            Look::plain_if(retry.attempt().is_some())
        };
        let step = |label, look, step| self.button(label, look, Message::Retry(step));
        let body = html! {
            @match text::review::retry_feedback(retry, facts, seats) {
                Some(feedback) => p #feedback .met[solved || retry.attempt().is_none()] { (feedback) },
                None if retry.attempt().is_some() || retry.revealed => (self.working()),
                None => p { (text::review::retry_prompt(retry.index, facts.judge(retry.original), seats)) },
            }
            div #steps .row {
                // All five are always there, so that a verdict never changes the button in focus.
                (step("Try again", again, RetryStep::TryAgain))
                (step("Show answer", Look::plain_if(!retry.revealed), RetryStep::Reveal))
                @if is_done { (step("Next", Look::Primary, RetryStep::Next)) } @else { (step("Skip", Look::Plain, RetryStep::Next)) }
                (step("Play on", Look::Plain, RetryStep::PlayOn))
                (step("Back to review", Look::Quiet, RetryStep::Quit))
            }
        };
        Self::panel(&format!("Retry ({number} of {total})"), &body)
    }

    pub fn side_game(&self) -> Markup {
        let body = html! {
            p { (text::review::SIDE_GAME) }
            div #steps .row { (self.button("Back to retry", Look::Plain, Message::Retry(RetryStep::TryAgain))) }
        };
        let heading = format!("Side game against {}", capitalised(self.app.level().word()));
        html! { (Self::panel(&heading, &body)) (self.log()) }
    }
}
