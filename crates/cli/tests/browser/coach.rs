use kalah::Opponent;
use test_driver::{Input, Page, Scene, label, results_are_proven};

use crate::{first_visit, first_visit_after, game};

/// How a journey presses the button with a label, and sows pits.
#[derive(Clone, Copy)]
pub struct Hands(pub fn(&Page, &str), pub Input);

pub const KEYBOARD: Hands = Hands(Page::press_labelled_by_keyboard, Input::Digit);
pub const POINTER: Hands = Hands(Page::press_labelled, Input::Pointer);
pub const SCREEN_READER: Hands = Hands(Page::activate_labelled, Input::NamedButton);

/// Loses a game, reviews it, retries the turning move and returns.
pub fn lose_review_retry_and_return(page: &Page, Hands(by_label, input): Hands) {
    let press = |key| by_label(page, &label(key));
    page.play_out(input);
    let (lost, counts) = (page.stored(), page.counts());
    assert!(page.text("#status h2").starts_with("Computer wins"));

    press("review");
    page.wait_for_text("#turning-point", "The game turned on move");
    page.wait_until(&results_are_proven());
    press("review-show");
    page.wait_for_text("#selected", "is best, and");
    let turning_move = page.text("#selected p");
    let number = turning_move.split([' ', ':']).nth(1).unwrap();
    let best: u8 =
        turning_move.split(" is best").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
    let before = page.counts();
    press("review-line-forward");
    // Stones in the air are in no count.
    page.wait_until("[...document.querySelectorAll('#board .rim:not(#six) .count')].reduce((sum, count) => sum + Number(count.textContent), 0) === 48");
    assert_ne!(page.counts(), before);

    press("retry");
    while !page.text("#task").starts_with(&format!("On move {number},")) {
        press("skip");
    }
    assert_eq!((page.counts(), page.count("#board .cell.good")), (before, 0));
    page.sow(best, input);
    page.wait_for_text("#feedback", "Right!");
    press("retry-play-on");
    page.await_turn();

    for way_back in ["back-to-retry", "back-to-review", "back-to-game"] {
        press(way_back);
    }
    assert_eq!((page.stored(), page.counts()), (lost, counts));
    page.assert_clean();
}

/// `look` runs when each task is set, and when it is answered.
pub fn finish_every_lesson(
    page: &Page,
    Hands(by_label, input): Hands,
    mut look: impl FnMut(&Page),
) {
    let press = |key| by_label(page, &label(key));
    let answers = ["1", "2", "3", "2", "656", "65646", "2", "3", "5", "6", "5", "3", "2", "1"];
    press("welcome-accept");
    for (task, pits) in answers.into_iter().enumerate() {
        look(page);
        if task == 1 {
            page.sow(1, input);
            page.wait_for("#feedback");
            look(page);
            press("try-again");
        }
        pits.bytes().for_each(|digit| page.sow(digit - b'0', input));
        page.wait_for("#feedback.met");
        look(page);
        by_label(page, &page.text("#actions .primary"));
    }
    page.wait_for("#plate");
    assert_eq!(page.stored(), game("", Opponent::Computer));
    page.reload();
    assert_eq!(page.count("#welcome"), 0);
    press("lessons");
    assert_eq!(page.count("#lessons .verdict"), 7);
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
    finish_every_lesson(&page, KEYBOARD, |_| {});
}

#[test]
fn every_lesson_on_a_phone() {
    let (page, _server) = first_visit_after(|page| page.resize(390, 664));
    finish_every_lesson(&page, POINTER, |_| {});
}

#[test]
fn a_hint_is_in_words_never_moves_and_goes_with_the_position() {
    let (page, _server) = first_visit();
    page.press("hint");
    assert!(page.text("#hint").starts_with("An extra turn is there."));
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
