//! The lessons.

use app::{
    Message,
    model::lessons::{LESSONS, TaskId, Verdict},
    screens::lesson::{Action, Panel},
};
use maud::{Markup, html};
use words::{key, t};

use super::{Content, View, controls::Look};
use crate::pictures::Icon;

impl Content for Panel {
    fn title(&self, view: &View) -> (&'static str, String) {
        let (task, title) = (self.task, view.voice.lesson_title(self.task.lesson()));
        (
            "lesson",
            t!(view.voice, lesson_heading, title, step = task.step() + 1, steps = task.steps()),
        )
    }

    fn headline(&self, view: &View) -> Option<String> {
        let is_last_done =
            seen_verdict(*self, view) == Some(Verdict::Met) && self.task.next().is_none();
        is_last_done.then(|| t!(view.voice, lessons_all_done))
    }

    fn story(&self, view: &View) -> Markup {
        let (voice, verdict) = (view.voice, seen_verdict(*self, view));
        html! {
            @match verdict {
                None => p #task { (voice.task_prompt(self.task)) },
                Some(_) => p #feedback .met[verdict == Some(Verdict::Met)] { (voice.task_feedback(self.task, verdict)) },
            }

        }
    }

    fn actions(&self, view: &View) -> Markup {
        let (task, verdict) = (self.task, seen_verdict(*self, view));
        let again = match verdict {
            Some(Verdict::Missed) => Look::Primary,
            _ => Look::plain_if(!view.model.table.line.sowings().is_empty()),
        };
        let (label, onward) = match task.next() {
            Some(next) if verdict != Some(Verdict::Met) => (key!(skip), Action::Open(next).into()),
            Some(next) if next.lesson() == task.lesson() => (key!(next), Action::Open(next).into()),
            Some(next) => (key!(lesson_next), Action::Open(next).into()),
            None => (key!(lessons_play), Message::Home),
        };
        html! {
            (view.action(Icon::UNDO, key!(try_again), again, Action::Open(task).into()))
            (view.action(Icon::NEXT, label, Look::primary_if(verdict == Some(Verdict::Met)), onward))
        }
    }

    fn more(&self, view: &View) -> Markup {
        let voice = view.voice;
        html! {
            nav #lessons .card aria-label=(t!(voice, lessons)) {
                h2 { (t!(voice, lessons)) }
                ol {
                    @for first in (0..LESSONS.len()).filter_map(|lesson| TaskId::new(lesson, 0)) {
                        li {
                            button type="button" .move aria-current=(first.lesson() == self.task.lesson()) data-on=(view.on(Action::Open(first).into())) {
                                span .ordinal { (first.lesson() + 1) ". " }
                                b { (voice.lesson_title(first.lesson())) " " }
                                @if view.model.preferences.lessons_done[first.lesson()] { span .verdict.best { (t!(voice, lesson_done)) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The verdict waits for the stones to land.
fn seen_verdict(panel: Panel, view: &View) -> Option<Verdict> {
    panel.verdict.filter(|_| view.model.table.in_flight.is_none())
}
