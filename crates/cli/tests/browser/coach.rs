use app::model::lessons::{LessonId, TaskId};
use test_driver::{Input, Page, Scene, label};

use crate::{first_visit, first_visit_after};

/// How a journey presses the button with a label, and sows pits.
#[derive(Clone, Copy)]
pub struct Controls(pub fn(&Page, &str), pub Input);

pub const KEYBOARD: Controls = Controls(Page::press_labelled_by_keyboard, Input::Digit);
pub const POINTER: Controls = Controls(Page::press_labelled, Input::Pointer);

/// Loses a game, reads its first moment, watches both lines, gets it right and returns.
pub fn lose_review_retry_and_return(page: &Page, Controls(by_label, input): Controls) {
    let press = |key| by_label(page, &label(key));
    page.play_out(input);
    let (lost, counts) = (page.stored(), page.counts());
    assert!(page.text("#status h2").starts_with("Computer wins"));
    page.wait_for_text("#lesson", "On move ");

    press("review");
    page.wait_for("#task");
    press("retry-reveal");
    let (why, before) = (page.text("#why"), page.counts());
    page.wait_until(&format!("said.some(it => it.includes({why:?}))"));
    assert!(
        page.count("#board .trails .good") == 1
            && page.text("#whole-board").contains("An arrow suggests your pit")
    );
    page.script("said.length = 0");
    press("review-show");
    page.wait_until("said.some(it => it.includes('You sowed pit'))");
    let better: u8 = page.eval(r"Number(said.join().match(/What follows pit (\d)/)[1])");

    press("try-again");
    assert_eq!((page.counts(), page.count("#board .cell.good")), (before, 0));
    page.sow(better, input);
    page.wait_for("#feedback.met");
    press("retry-play-on");
    page.await_turn();

    for way_back in ["back-to-retry", "back-to-story", "back-to-game"] {
        press(way_back);
    }
    assert_eq!((page.stored(), page.counts()), (lost, counts));
    page.assert_clean();
}

/// The pits that answer each task of the lessons.
const ANSWERS: &str =
    "1 2 3 2 2 3 5 3 2 1 656 65646 63 465 5 6 4 4 1 6 2 1 36 21 3656 43 45 545 56 5";

/// Finishes every lesson. `look` runs when each task is set, and when it is answered.
pub fn finish_lessons(page: &Page, mut look: impl FnMut(&Page)) {
    let tasks = std::iter::successors(Some(TaskId::FIRST), |task| task.next());
    let sow = |pit| {
        page.sow(pit, Input::NamedButton);
        drop_stones(page, |page| page.activate("lesson-drop"));
    };
    for (task, pits) in tasks.zip(ANSWERS.split(' ')) {
        if task.step() == 0 {
            page.set_fragment(&format!("/lesson.{}.1", task.lesson()));
        } else {
            page.activate("next");
        }
        look(page);
        if let (LessonId::Sowing | LessonId::Reply, 1) = (task.lesson(), task.step()) {
            sow(5);
            page.wait_for("#feedback");
            look(page);
            page.activate("try-again");
        }
        pits.bytes().for_each(|digit| sow(digit - b'0'));
        page.wait_for("#feedback.met");
        look(page);
    }
    let done = "Object.keys(localStorage).filter(key => key.startsWith('mancala.lesson.')).length";
    assert_eq!(page.eval::<usize>(done), LessonId::ALL.len());
    page.set_fragment("/learn");
    page.activate("play");
    page.await_depth(0);
    page.assert_clean();
    page.reload();
    assert_eq!(page.count("#welcome"), 0);
    page.set_fragment("/learn");
    page.wait_for("#stages");
    let shown_as_done = (1..=page.count("#stages > li")).map(|number| {
        let stage = format!("#stages > li:nth-child({number})");
        page.script(&format!("document.querySelector('{stage} > button').click()"));
        page.wait_for(&format!("{stage} .entries"));
        page.count("#stages .entries .badge.done")
    });
    assert_eq!(shown_as_done.sum::<usize>(), LessonId::ALL.len());
    page.assert_clean();
}

/// Empties the hand, if stones are being sown by hand.
fn drop_stones(page: &Page, drop_one: impl Fn(&Page)) {
    while page.count("button.store") > 0 {
        drop_one(page);
    }
}

/// Finishes the first lesson, with one wrong answer, and returns to the game. All lessons have the
/// same controls.
pub fn finish_first_lesson(page: &Page, Controls(by_label, input): Controls) {
    let press = |key| by_label(page, &label(key));
    let sow = |pit| {
        page.sow(pit, input);
        drop_stones(page, |page| match input {
            Input::Pointer => page.click("#board .cell[aria-disabled=false]"),
            _ => press("lesson-drop"),
        });
    };
    press("welcome-accept");
    press("next-start");
    // These stones reach the store and the other row.
    sow(5);
    page.wait_for("#feedback.met");
    press("next");
    sow(1);
    page.wait_for("#feedback:not(.met)");
    press("try-again");
    sow(2);
    page.wait_for("#feedback.met");
    press("lesson-next");
    press("back");
    page.wait_for_text("#next h3", &label("lesson-extra-turn"));
    press("play");
    page.await_depth(0);
}

#[test]
fn a_lesson_a_game_its_review_and_a_retry_by_keyboard_alone() {
    let (page, _server) = first_visit();
    finish_first_lesson(&page, KEYBOARD);
    lose_review_retry_and_return(&page, KEYBOARD);
}

#[test]
fn a_lesson_a_game_its_review_and_a_retry_on_a_phone() {
    let (page, _server) = first_visit_after(|page| page.resize(390, 664));
    finish_first_lesson(&page, POINTER);
    lose_review_retry_and_return(&page, POINTER);
}

#[test]
fn on_a_laptop_a_review_is_all_in_view_its_list_follows_and_its_end_can_be_reached() {
    let (page, server) = first_visit_after(|page| page.resize(1366, 657));
    Scene::named("review").show(&page, &server.url);
    let (end, moves) = ("0,0,0,0,0,0,17,0,0,0,0,0,0,31", page.count("#log li"));
    let is_in_view = |selector: &str| -> bool {
        page.eval(&format!(
            "(it => (box => [box.top + 2, box.bottom - 2].every(y => it.contains(document.elementFromPoint(box.x + box.width / 2, y))))
                (it.getBoundingClientRect()))(document.querySelector({selector:?}))"
        ))
    };
    for number in [moves, 1, moves / 2] {
        page.click(&format!("#graph > svg:nth-child({number})"));
        assert!(page.text("#log [aria-current=true]").starts_with(&format!("{number}. ")));
        for part in ["#board", "#graph", "#actions button", "#log [aria-current=true]"] {
            assert!(is_in_view(part), "{part} at move {number}");
        }
    }

    // The two players' mistakes differ by their place on the graph as well as by colour.
    let [own, theirs]: [(bool, String); 2] = page.eval(
        "[':not(.theirs)', '.theirs'].map(side => document.querySelector(`#graph > ${side} .slip`)).map(mark => {
             const [box, graph] = [mark, mark.closest('#graph')].map(it => it.getBoundingClientRect());
             return [box.y > graph.y + graph.height / 2, getComputedStyle(mark).stroke];
         })",
    );
    assert!(own.0 && !theirs.0 && own.1 != theirs.1, "{own:?}, {theirs:?}");

    page.click("#log li:last-child button");
    assert_ne!(page.counts(), end);
    page.press("next");
    assert_eq!(page.counts(), end);
}
