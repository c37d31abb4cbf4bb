//! The two courses.

use app::{
    Message,
    model::lessons::{Course, LessonId, TaskId, Verdict},
    screens::{Kind, Panel, Section, lesson},
};
use kalah::{Players, Side, Strength};

use crate::{device::Device, tab::Tab};

fn panel(tab: &Tab) -> lesson::Panel {
    let Panel::Lesson(panel) = tab.app.view().panel else { panic!("no lesson is on top") };
    panel
}

/// Has the task shown, and then plays what was shown.
fn copy_answer(tab: &mut Tab) {
    tab.press("lesson-show");
    tab.settle();
    assert_eq!(panel(tab).verdict, Some(Verdict::Shown));
    let own = tab.app.line().sowings().iter().filter(|it| it.side() == Side::Bottom);
    let pits: Vec<_> = own.map(|it| it.pit().number()).collect();
    tab.press("try-again");
    tab.play(&pits);
    assert_eq!(panel(tab).verdict, Some(Verdict::Met), "{:?}", panel(tab).task);
}

fn finish_lesson(tab: &mut Tab, lesson: LessonId) {
    tab.click(lesson::Action::Open(lesson.first_task()));
    copy_answer(tab);
    tab.press("next");
    copy_answer(tab);
}

#[test]
fn a_lesson_is_done_only_when_both_its_tasks_are_solved() {
    let mut tab = Tab::open_at(&Device::new(), "#/lesson.capturing.1");
    let is_done =
        |tab: &Tab| tab.app.view().preferences.lessons_done.contains(&LessonId::Capturing);
    tab.press("skip");
    copy_answer(&mut tab);
    assert!(!is_done(&tab));
    tab.press("next");
    assert_eq!(panel(&tab).task, LessonId::Capturing.first_task());
    copy_answer(&mut tab);
    assert!(is_done(&tab));
}

#[test]
fn every_lesson_shows_its_idea_and_each_course_ends_in_a_new_game_at_the_level_advised() {
    let mut tab = Tab::new();
    tab.choose("level-hard");
    let endings =
        [("lessons-play-easy", Strength::Easy), ("lessons-play-medium", Strength::Medium)];
    for (course, (key, level)) in Course::BOTH.into_iter().zip(endings) {
        tab.play(&[1]);
        while tab.screen() != Kind::Learn {
            tab.click(Message::Section(Section::Learn));
        }
        tab.press("lesson-next");
        for lesson in course.lessons() {
            tab.lacks(key);
            finish_lesson(&mut tab, lesson);
        }
        tab.press(key);
        assert_eq!((tab.screen(), tab.moves().as_str()), (Kind::Play, ""));
        assert_eq!(tab.app.game().players, Players::Computer(level));
    }
    tab.reload();
    assert_eq!(tab.app.view().preferences.lessons_done.len(), LessonId::ALL.len());
}

#[test]
fn a_courses_last_lesson_alone_leads_to_the_next_lesson() {
    let mut tab = Tab::open_at(&Device::new(), "#/lesson.sweep.1");
    finish_lesson(&mut tab, LessonId::Sweep);
    tab.lacks("lessons-first-done");
    tab.press("lesson-next");
    assert_eq!(Some(panel(&tab).task), TaskId::new(LessonId::Reply, 0));
}

#[test]
fn watching_an_answer_does_not_finish_a_lesson() {
    let mut tab = Tab::open_at(&Device::new(), "#/lesson.sowing.2");
    tab.press("lesson-show");
    tab.settle();
    assert!(tab.has_said("lessons-your-go") && tab.app.view().preferences.lessons_done.is_empty());
}
