use test_driver::{Input, Page, Scene, label};

use crate::{first_visit, first_visit_after};

/// How a journey presses the button with a label, and sows pits.
#[derive(Clone, Copy)]
pub struct Controls(pub fn(&Page, &str), pub Input);

pub const KEYBOARD: Controls = Controls(Page::press_labelled_by_keyboard, Input::Digit);
pub const POINTER: Controls = Controls(Page::press_labelled, Input::Pointer);
pub const SCREEN_READER: Controls = Controls(Page::activate_labelled, Input::NamedButton);

/// Loses a game, reads its first moment, watches both lines, gets it right and returns.
pub fn lose_review_retry_and_return(page: &Page, Controls(by_label, input): Controls) {
    let press = |key| by_label(page, &label(key));
    page.play_out(input);
    let (lost, counts) = (page.stored(), page.counts());
    assert!(page.text("#status h2").starts_with("Computer wins"));
    page.wait_for_text("#lesson", "On move ");

    press("review");
    page.wait_for("#why");
    let (why, before) = (page.text("#why"), page.counts());
    page.wait_until(&format!("said.some(it => it.includes({why:?}))"));
    assert!(
        page.count("#board .trails .good") == 1
            && page.text("#whole-board").contains("An arrow suggests your pit")
    );
    for key in ["review-show", "story-show-better"] {
        page.script("said.length = 0");
        press(key);
        page.wait_until("said.some(it => it.includes('You sowed pit'))");
    }
    let better: u8 = page.eval(r"Number(said.join().match(/What follows pit (\d)/)[1])");

    press("try-again");
    assert_eq!((page.counts(), page.count("#board .cell.good")), (before, 0));
    page.sow(better, input);
    page.wait_for_text("#feedback.met", "Right");
    press("retry-play-on");
    page.await_turn();

    for way_back in ["back-to-retry", "back-to-story", "back-to-game"] {
        press(way_back);
    }
    assert_eq!((page.stored(), page.counts()), (lost, counts));
    page.assert_clean();
}

/// The answers to the tasks of each course.
const ANSWERS: [&str; 2] =
    ["1 2 3 2 656 65646 2 3 5 6 5 3 2 1", "4 4 63 465 1 6 2 1 45 545 56 5 36 21"];

/// Finishes so many courses. `look` runs when each task is set, and when it is answered.
pub fn finish_courses(
    page: &Page,
    Controls(by_label, input): Controls,
    courses: usize,
    mut look: impl FnMut(&Page),
) {
    let press = |key| by_label(page, &page.label(key));
    press("welcome-accept");
    for (course, answers) in ANSWERS.into_iter().take(courses).enumerate() {
        if course > 0 {
            press("lessons-next-course");
        }
        for (task, pits) in answers.split(' ').enumerate() {
            if task > 0 {
                by_label(page, &page.text("#actions .primary"));
            }
            look(page);
            if task == 1 {
                page.sow([1, 5][course], input);
                page.wait_for("#feedback");
                look(page);
                press("try-again");
            }
            pits.bytes().for_each(|digit| page.sow(digit - b'0', input));
            page.wait_for("#feedback.met");
            look(page);
        }
    }
    by_label(page, &page.text("#actions .primary"));
    page.wait_for_text("#plate", &page.label(["level-easy", "level-medium"][courses - 1]));
    page.reload();
    assert_eq!(page.count("#welcome"), 0);
    press("lessons");
    assert_eq!(page.count("#lessons .verdict"), 7 * courses);
    page.assert_clean();
}

#[test]
fn review_and_retry_by_keyboard_alone() {
    let (page, _server) = first_visit();
    lose_review_retry_and_return(&page, KEYBOARD);
}

#[test]
fn review_and_retry_on_a_phone() {
    let (page, _server) = first_visit_after(|page| page.resize(390, 664));
    lose_review_retry_and_return(&page, POINTER);
}

#[test]
fn every_lesson_by_keyboard_alone() {
    let (page, _server) = first_visit();
    page.stop_painting();
    finish_courses(&page, KEYBOARD, 2, |_| {});
}

#[test]
fn every_lesson_on_a_phone() {
    let (page, _server) = first_visit_after(|page| page.resize(390, 664));
    page.stop_painting();
    finish_courses(&page, POINTER, 2, |_| {});
}

#[test]
fn a_hint_is_in_words_never_moves_and_goes_with_the_position() {
    let (page, _server) = first_visit();
    page.press("hint");
    assert!(page.text("#hint").starts_with("Can you find an extra turn?"));
    assert_eq!(page.count("#board .cell.good"), 0);
    page.press("hint-show-pit");
    page.wait_for_text("#hint", "Pit 3 wins by 8. It earns an extra turn.");
    assert_eq!(
        (page.text("#cell-2 .marks").as_str(), page.counts().as_str()),
        ("hint", crate::START)
    );
    page.sow(3, Input::Pointer);
    assert_eq!(page.count("#hint, #board .cell.good"), 0);
}

#[test]
fn on_a_laptop_a_review_is_all_in_view_its_list_follows_and_its_end_can_be_reached() {
    let (page, server) = first_visit_after(|page| page.resize(1366, 657));
    Scene::named("review").show(&page, &server.url);
    let (end, moves) = (page.counts(), page.count("#log li"));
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

    // By place as well as by colour.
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
