//! The lessons' panel.

use maud::{Markup, html};

use super::{Look, View};
use crate::{
    app::{Message, StudyStep, study::Study},
    lessons::Verdict,
    text::lessons::{self, LESSONS},
};

impl View<'_> {
    pub fn study(&self, study: &Study) -> Markup {
        let lesson = &LESSONS[study.lesson];
        let heading =
            format!("{} ({} of {})", lesson.title, study.task_index + 1, lesson.tasks.len());
        let verdict = study.verdict().filter(|_| !self.app.is_mid_flight());
        let step = |label, step| self.button(label, Look::Primary, Message::Study(step));
        let body = html! {
            @match verdict {
                None => p { (study.task().prompt) },
                Some(verdict) => p #feedback .met[verdict == Verdict::Met] { (lessons::feedback(study.task(), Some(verdict))) },
            }
            div #steps .row {
                @match (verdict, study.next()) {
                    (None, _) => {}
                    (Some(Verdict::Missed), _) => (step("Try again", StudyStep::TryAgain)),
                    (Some(Verdict::Met), Some(next)) if next.lesson == study.lesson => (step("Next", StudyStep::Next)),
                    (Some(Verdict::Met), Some(_)) => (step("Next lesson", StudyStep::Next)),
                    (Some(Verdict::Met), None) => { p { (lessons::ALL_DONE) } (step("Play a game", StudyStep::Next)) }
                }
            }
        };
        html! {
            (Self::panel(&heading, &body))
            nav #lessons .card aria-label="Lessons" {
                h2 { "Lessons" }
                ol {
                    @for (index, lesson) in LESSONS.iter().enumerate() {
                        li {
                            button type="button" .move aria-current=(index == study.lesson)
                                data-on=(self.on(Message::Study(StudyStep::Open(index)))) {
                                span .ordinal { (index + 1) ". " }
                                b { (lesson.title) " " }
                                @if self.app.preferences.lessons_done[index] { span .verdict.best { "done" } }
                            }
                        }
                    }
                }
            }
        }
    }
}
