//! A drill in seeing, or a test of the repertoire.

use app::{
    model::{QuizState, QuizTopic},
    screens::quiz::{Action, Panel},
};
use maud::{Markup, html};
use words::{key, t};

use crate::{
    pictures::Icon,
    view::{Content, View, controls::Look},
};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        let title = match self.topic {
            QuizTopic::Seeing(drill) => t!(view.wording, drill_title, drill = drill.word()),
            QuizTopic::Repertoire(seat) => view.wording.seat(seat),
        };
        view.wording.in_round(&title, self.round)
    }

    fn headline(&self, view: &View) -> Option<String> {
        Some(match self.state {
            QuizState::Open | QuizState::SoFar => {
                t!(view.wording, quiz_ask, quiz = self.topic.word())
            }
            QuizState::Missed => t!(view.wording, quiz_missed),
            QuizState::Right => t!(view.wording, quiz_right),
            QuizState::Shown => t!(view.wording, puzzle_answer),
        })
    }

    fn messages(&self, view: &View) -> Markup {
        let remarks = view.wording.remarks(&self.remarks);
        html! {
            @match self.state {
                QuizState::Open | QuizState::SoFar => p #task { (remarks) },
                state => p #feedback .met[state == QuizState::Right].shown[state == QuizState::Shown] { (remarks) },
            }
        }
    }

    /// Each button keeps its place whatever the state, so that a verdict never takes the focus away.
    fn actions(&self, view: &View) -> Markup {
        let is_over = self.state.is_over();
        let again = match self.state {
            QuizState::Missed if view.model.table.playable.is_empty() => Look::Primary,
            state => Look::plain_if(state != QuizState::Open),
        };
        html! {
            (view.action(Icon::UNDO, key!(try_again), again, Action::TryAgain.into()))
            (view.action(Icon::EYE, key!(lesson_show), Look::Plain, Action::Show.into()))
            @if is_over && self.round.is_last() { (view.next_for_you(Look::Primary)) }
            @else { (view.action(Icon::NEXT, key!(next), if is_over { Look::Primary } else { Look::Unavailable }, Action::Next.into())) }
        }
    }
}
