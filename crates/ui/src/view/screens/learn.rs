//! The Learn tab, and the rules.

use app::{
    model::lessons::{Course, LessonId, TaskId},
    screens::{
        learn::{Action, Panel},
        rules,
    },
};
use maud::{Markup, html};
use words::{Key, key, t};

use crate::{
    pictures::Icon,
    view::{Page, View, controls::Look},
};

impl Page for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, learn)
    }

    fn body(&self, view: &View) -> Markup {
        let (wording, done) = (view.wording, &view.model.preferences.lessons_done);
        let next = TaskId::first_undone(done).lesson();
        html! {
            @if done.len() < LessonId::ALL.len() {
                section #next .card.lead {
                    h3 { (wording.lesson_title(next)) }
                    (view.action(Icon::PLAY, key!(lesson_next), Look::Primary, Action::Lesson(next).into()))
                }
            }
            (view.entry(&html! { span .badge { (Icon::RULES) } }, &t!(wording, rules), &t!(wording, rules_detail), Action::Rules.into()))
            @for course in Course::BOTH {
                h3 { (wording.get(heading(course))) }
                ol .entries {
                    @for lesson in course.lessons() {
                        @let is_done = done.contains(&lesson);
                        @let badge = html! { span .badge.done[is_done] { @if is_done { (Icon::DONE) } @else { (lesson.index() + 1) } } };
                        @let detail = if is_done { t!(wording, lesson_done) } else { String::new() };
                        li { (view.entry(&badge, &wording.lesson_title(lesson), &detail, Action::Lesson(lesson).into())) }
                    }
                }
            }
        }
    }
}

impl Page for rules::Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, rules)
    }

    fn body(&self, _: &View) -> Markup {
        Markup::default()
    }
}

const fn heading(course: Course) -> Key {
    match course {
        Course::HowToPlay => key!(lessons_how_to_play),
        Course::HowToWin => key!(lessons_how_to_win),
    }
}
