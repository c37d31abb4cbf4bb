//! The lessons' panel.

use app::{
    Message,
    model::lessons::{LESSONS, TaskId, Verdict},
    screens::lesson::{Action, Panel},
};
use maud::{Markup, html};
use words::{key, t};

use super::{View, controls::Look};

impl View<'_> {
    pub fn lesson(&self, Panel { task, verdict }: Panel) -> Markup {
        let voice = self.voice;
        let title = voice.lesson_title(task.lesson());
        let verdict = verdict.filter(|_| self.model.table.in_flight.is_none());
        let open = |label, task| self.button(label, Look::Primary, Action::Open(task).into());
        let body = html! {
            @match verdict {
                None => p { (voice.task_prompt(task)) },
                Some(_) => p #feedback .met[verdict == Some(Verdict::Met)] { (voice.task_feedback(task, verdict)) },
            }
            div #steps .row {
                @match (verdict, task.next()) {
                    (None, _) => {}
                    (Some(Verdict::Missed), _) => (open(key!(try_again), task)),
                    (Some(Verdict::Met), Some(next)) if next.lesson() == task.lesson() => (open(key!(next), next)),
                    (Some(Verdict::Met), Some(next)) => (open(key!(lesson_next), next)),
                    (Some(Verdict::Met), None) => {
                        p { (t!(voice, lessons_all_done)) }
                        (self.button(key!(lessons_play), Look::Primary, Message::Home))
                    }
                }
            }
        };
        html! {
            (Self::panel(&t!(voice, lesson_heading, title, step = task.step() + 1, steps = task.steps()), &body))
            nav #lessons .card aria-label=(t!(voice, lessons)) {
                h2 { (t!(voice, lessons)) }
                ol {
                    @for first in (0..LESSONS.len()).filter_map(|lesson| TaskId::new(lesson, 0)) {
                        li {
                            button type="button" .move aria-current=(first.lesson() == task.lesson()) data-on=(self.on(Action::Open(first).into())) {
                                span .ordinal { (first.lesson() + 1) ". " }
                                b { (voice.lesson_title(first.lesson())) " " }
                                @if self.model.preferences.lessons_done[first.lesson()] { span .verdict.best { (t!(voice, lesson_done)) } }
                            }
                        }
                    }
                }
            }
        }
    }
}
