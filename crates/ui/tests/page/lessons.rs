//! The lessons.

use app::{
    model::lessons::{LessonId, TaskId, Verdict},
    screens::{Kind, Panel, lesson},
};
use kalah::{Cell, Pit, Side};

use crate::{device::Device, tab::Tab};

fn panel(tab: &Tab) -> lesson::Panel {
    let Panel::Lesson(panel) = tab.app.view().panel else { panic!("no lesson is on top") };
    panel
}

/// Has the task shown, and then plays what was shown.
pub fn copy_answer(tab: &mut Tab) {
    tab.press("lesson-show");
    tab.settle();
    assert_eq!(panel(tab).verdict, Some(Verdict::Shown));
    let own = tab.app.line().sowings().iter().filter(|it| it.side() == Side::Bottom);
    let pits: Vec<_> = own.map(|it| it.pit().number()).collect();
    tab.press("try-again");
    tab.play(&pits);
    while panel(tab).hand.is_some() {
        tab.press("lesson-drop");
    }
    assert_eq!(panel(tab).verdict, Some(Verdict::Met), "{:?}", panel(tab).task);
}

fn finish_lesson(tab: &mut Tab, lesson: LessonId) {
    assert_eq!(panel(tab).task, lesson.first_task());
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
fn a_solved_task_stays_solved_over_a_reload() {
    let mut tab = Tab::open_at(&Device::new(), "#/lesson.capturing.1");
    copy_answer(&mut tab);
    tab.press("next");
    tab.reload();
    copy_answer(&mut tab);
    assert!(tab.app.view().preferences.lessons_done.contains(&LessonId::Capturing));
}

#[test]
fn a_lesson_leads_to_its_stages_next_that_is_not_done_and_the_last_to_next_for_you() {
    let device = Device::new();
    device.put("mancala.lesson.going-round", "done");
    let mut tab = Tab::open_at(&device, "#/lesson.capturing.1");
    finish_lesson(&mut tab, LessonId::Capturing);
    tab.press("lesson-next");
    finish_lesson(&mut tab, LessonId::Sweep);
    tab.press("next-for-you");
    assert_eq!((tab.screen(), tab.fragment().as_str()), (Kind::Learn, "#/learn"));
}

#[test]
fn in_the_first_lesson_each_stone_is_dropped_by_hand_and_only_in_its_place() {
    let mut tab = Tab::open_at(&Device::new(), "#/lesson.sowing.1");
    let pit = |side, number| Cell::Pit(side, Pit::new(number).unwrap());
    let path =
        [pit(Side::Bottom, 6), Cell::Store(Side::Bottom), pit(Side::Top, 1), pit(Side::Top, 2)];
    let resting = |tab: &Tab| path.map(|it| tab.app.view().table.piles.resting_in(it).len());
    tab.sow(5);
    assert_eq!(tab.last_said(), "In your hand: 4. The next stone goes in your pit 6.");
    for (dropped, cell) in path.into_iter().enumerate() {
        let before = resting(&tab);
        assert_eq!((tab.app.view().table.playable, panel(&tab).verdict), (vec![cell], None));
        tab.tap(pit(Side::Bottom, 1));
        assert_eq!(resting(&tab), before);
        tab.tap(cell);
        assert_eq!(resting(&tab)[dropped], before[dropped] + 1);
    }
    assert_eq!((resting(&tab), panel(&tab).verdict), ([5, 1, 5, 5], Some(Verdict::Met)));
    assert!(tab.app.view().table.in_flight.is_none(), "the sowing is not shown a second time");
    tab.press("next");
    assert_eq!(Some(panel(&tab).task), TaskId::new(LessonId::Sowing, 1));
}

#[test]
fn watching_an_answer_does_not_finish_a_lesson() {
    let mut tab = Tab::open_at(&Device::new(), "#/lesson.sowing.2");
    tab.press("lesson-show");
    tab.settle();
    assert!(tab.has_said("lessons-your-go") && tab.app.view().preferences.lessons_done.is_empty());
}
