//! The lessons.

use app::{
    model::{
        lessons::{LessonId, STEPS, TaskId, Verdict},
        path::Stage,
    },
    screens::lesson::{Action, Panel},
};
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
        let watching = self.is_shown.then(|| t!(view.wording, lessons_watch));
        self.hand.map(|it| t!(view.wording, lesson_hand, stones = it.held())).or(watching)
    }

    fn messages(&self, view: &View) -> Markup {
        let (wording, verdict) = (view.wording, seen_verdict(*self, view));
        html! {
            @match verdict {
                None if let Some(hand) = self.hand => p #task { (wording.next_drop(hand)) " " (t!(wording, lesson_drop_how)) },
                None => p #task { (wording.task_prompt(self.task)) },
                Some(_) => p #feedback .met[verdict == Some(Verdict::Met)].shown[verdict == Some(Verdict::Shown)] { (wording.task_feedback(self.task, verdict)) },
            }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        let (task, verdict) = (self.task, seen_verdict(*self, view));
        let again = match verdict {
            Some(Verdict::Missed | Verdict::Shown) => Look::Primary,
            _ => Look::plain_if(
                self.is_shown || self.hand.is_some() || !view.model.table.line.sowings().is_empty(),
            ),
        };
        let onward =
            |label, look, task| view.action(Icon::NEXT, label, look, Action::Open(task).into());
        html! {
            (view.action(Icon::UNDO, key!(try_again), again, Action::Open(task).into()))
            @if self.hand.is_some() { (view.action(Icon::DOWN, key!(lesson_drop), Look::Plain, Action::Drop.into())) }
            @else { (view.action(Icon::EYE, key!(lesson_show), Look::Plain, Action::Show.into())) }
            @match (verdict, task_after(*self, view)) {
                (Some(Verdict::Met), Some(next)) if next.lesson() == task.lesson() => (onward(key!(next), Look::Primary, next)),
                (Some(Verdict::Met), Some(next)) => (onward(key!(lesson_next), Look::Primary, next)),
                (Some(Verdict::Met), None) => (view.next_for_you(Look::Primary)),
                _ => (onward(key!(skip), Look::Plain, task.next().unwrap_or(TaskId::FIRST))),
            }
        }
    }
}

/// Where a solved task leads: to the rest of its lesson, and then to its stage's next lesson that is not done.
fn task_after(Panel { task, unsolved, .. }: Panel, view: &View) -> Option<TaskId> {
    let (done, lesson) = (&view.model.preferences.lessons_done, task.lesson());
    let in_lesson =
        if done.contains(&lesson) { task.next().filter(|_| !task.ends_lesson()) } else { unsolved };
    let is_to_come = |it: &&LessonId| {
        **it > lesson && Stage::of(**it) == Stage::of(lesson) && !done.contains(it)
    };
    in_lesson.or_else(|| LessonId::ALL.iter().find(is_to_come).map(|it| it.first_task()))
}

/// The verdict waits for the stones to land.
fn seen_verdict(panel: Panel, view: &View) -> Option<Verdict> {
    panel.verdict.filter(|_| view.model.table.in_flight.is_none())
}
