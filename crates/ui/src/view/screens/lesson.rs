//! The lessons.

use app::{
    Message,
    model::lessons::{Course, LessonId, STEPS, TaskId, Verdict},
    screens::lesson::{Action, Panel},
};
use kalah::Strength;
use maud::{Markup, html};
use words::{key, t};

use crate::pictures::Icon;
use crate::view::{Content, View, controls::Look};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        let (task, title) = (self.task, view.wording.lesson_title(self.task.lesson()));
        t!(view.wording, lesson_heading, title, step = task.step() + 1, steps = STEPS)
    }

    fn headline(&self, view: &View) -> Option<String> {
        let key = match milestone(*self, view) {
            Some(Milestone::Course(Course::HowToPlay)) => key!(lessons_first_done),
            Some(Milestone::Course(Course::HowToWin)) => key!(lessons_second_done),
            Some(Milestone::Everything) => key!(lessons_all_done),
            None if self.is_shown => key!(lessons_watch),
            None => return None,
        };
        Some(view.wording.get(key))
    }

    fn messages(&self, view: &View) -> Markup {
        let (wording, verdict) = (view.wording, seen_verdict(*self, view));
        html! {
            @match verdict {
                None => p #task { (wording.task_prompt(self.task)) },
                Some(_) => p #feedback .met[verdict == Some(Verdict::Met)].shown[verdict == Some(Verdict::Shown)] { (wording.task_feedback(self.task, verdict)) },
            }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        let (task, verdict) = (self.task, seen_verdict(*self, view));
        let is_met = verdict == Some(Verdict::Met);
        let again = match verdict {
            Some(Verdict::Missed | Verdict::Shown) => Look::Primary,
            _ => Look::plain_if(self.is_shown || !view.model.table.line.sowings().is_empty()),
        };
        let game = match milestone(*self, view) {
            Some(Milestone::Course(Course::HowToPlay)) => {
                Some((key!(lessons_play_easy), Strength::Easy))
            }
            Some(Milestone::Everything) => Some((key!(lessons_play_medium), Strength::Medium)),
            _ => None,
        };
        let (onward, label) = if is_met {
            let done = &view.model.preferences.lessons_done;
            let unsolved = self.unsolved.filter(|it| !done.contains(&it.lesson()));
            let onward = unsolved.or_else(|| task.onward(done));
            let label = match onward {
                _ if !task.ends_lesson() || unsolved.is_some() => key!(next),
                Some(next) if game.is_some() && next.course() != task.course() => {
                    key!(lessons_next_course)
                }
                _ => key!(lesson_next),
            };
            (onward, label)
        } else {
            (task.next().or(Some(TaskId::FIRST)), key!(skip))
        };
        html! {
            (view.action(Icon::UNDO, key!(try_again), again, Action::Open(task).into()))
            @if game.is_none() { (view.action(Icon::EYE, key!(lesson_show), Look::Plain, Action::Show.into())) }
            @if let Some(next) = onward {
                (view.action(Icon::NEXT, label, Look::primary_if(is_met && game.is_none()), Action::Open(next).into()))
            }
            @if let Some((label, level)) = game { (view.action(Icon::PLAY, label, Look::Primary, Message::Challenge(level))) }
        }
    }
}

/// What is complete now that a lesson has been finished.
#[derive(Clone, Copy)]
enum Milestone {
    Course(Course),
    Everything,
}

fn milestone(panel: Panel, view: &View) -> Option<Milestone> {
    let (done, course) = (&view.model.preferences.lessons_done, panel.task.course());
    let is_finished = seen_verdict(panel, view) == Some(Verdict::Met) && panel.task.ends_lesson();
    let reached = if done.len() < LessonId::ALL.len() {
        Milestone::Course(course)
    } else {
        Milestone::Everything
    };
    (is_finished && course.is_done(done)).then_some(reached)
}

/// The verdict waits for the stones to land.
fn seen_verdict(panel: Panel, view: &View) -> Option<Verdict> {
    panel.verdict.filter(|_| view.model.table.in_flight.is_none())
}
