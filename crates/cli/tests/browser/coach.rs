use kalah::Opponent;
use test_driver::{Input, Key, Page, label, results_are_proven};

use crate::{first_visit, first_visit_after, game};

/// How a journey presses the button with a label, and sows pits.
#[derive(Clone, Copy)]
pub struct Hands(pub fn(&Page, &str), pub Input);

pub const KEYBOARD: Hands = Hands(Page::press_labelled_by_keyboard, Input::Digit);
pub const POINTER: Hands = Hands(Page::press_labelled, Input::Pointer);

/// Loses a game, reviews it, retries the turning move and returns. `check` runs in every mode.
pub fn lose_review_retry_and_return(page: &Page, Hands(by_label, input): Hands, check: fn(&Page)) {
    let press = |key| by_label(page, &label(key));
    page.play_out(input);
    let (lost, counts) = (page.stored(), page.counts());
    assert!(page.text("#status h2").starts_with("Computer wins"));

    press("review-this-game");
    page.wait_for_text("#turning-point", "The game turned on move");
    page.wait_until(&results_are_proven());
    press("review-show");
    page.wait_for_text("#selected", "is best, and");
    let turning_move = page.text("#selected p");
    let number = turning_move.split([' ', ':']).nth(1).unwrap();
    let best: u8 =
        turning_move.split(" is best").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
    let before = page.counts();
    check(page);
    press("review-line-forward");
    // Stones in the air are in no count.
    page.wait_until("[...document.querySelectorAll('#board .count')].reduce((sum, count) => sum + Number(count.textContent), 0) === 48");
    assert_ne!(page.counts(), before);

    by_label(page, &page.text("#tallies button"));
    while !page.text("#panel p").starts_with(&format!("On move {number},")) {
        press("retry-skip");
    }
    assert_eq!((page.counts(), page.count("#board .advice")), (before, 0));
    page.sow(best, input);
    page.wait_for_text("#feedback", "Right!");
    check(page);
    press("retry-play-on");
    page.await_turn();
    check(page);

    press("back-to-game");
    assert_eq!((page.stored(), page.counts()), (lost, counts));
    page.assert_clean();
}

pub fn finish_every_lesson(page: &Page, Hands(by_label, input): Hands, check: fn(&Page)) {
    let press = |key| by_label(page, &label(key));
    let answers = ["1", "2", "3", "2", "656", "65646", "2", "3", "5", "6", "5", "3", "2", "1"];
    press("welcome-accept");
    for (task, pits) in answers.into_iter().enumerate() {
        if task == 1 {
            page.sow(1, input);
            press("try-again");
        }
        pits.bytes().for_each(|digit| page.sow(digit - b'0', input));
        page.wait_for("#feedback.met");
        if task == 1 {
            check(page);
        }
        by_label(page, &page.text("#steps button"));
    }
    page.wait_for("#settings");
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
    lose_review_retry_and_return(&page, KEYBOARD, Page::assert_accessible);
}

#[test]
fn review_and_retry_on_a_phone() {
    let (page, _server) = first_visit_after(|page| page.resize(390, 664));
    lose_review_retry_and_return(&page, POINTER, Page::assert_accessible);
}

#[test]
fn every_lesson_by_keyboard_alone() {
    let (page, _server) = first_visit();
    finish_every_lesson(&page, KEYBOARD, Page::assert_accessible);
}

#[test]
fn every_lesson_on_a_phone() {
    let (page, _server) = first_visit_after(|page| page.resize(390, 664));
    finish_every_lesson(&page, POINTER, Page::assert_accessible);
}

#[test]
fn a_hint_is_in_words_never_moves_and_goes_with_the_position() {
    let (page, _server) = first_visit();
    page.press("hint");
    assert!(page.text("#hint").starts_with("An extra turn is there."));
    assert_eq!(page.count("#board .advice"), 0);
    page.press("hint-show-pit");
    page.wait_for_text("#hint", "Pit 3 wins by 8. It earns an extra turn.");
    assert_eq!(
        (page.text("#cell-2 .marks").as_str(), page.counts().as_str()),
        ("hint", crate::START)
    );
    page.assert_accessible();
    page.sow(3, Input::Pointer);
    assert_eq!(page.count("#hint, #board .advice"), 0);
}

#[test]
fn a_position_is_set_up_by_its_pits_or_its_notation_and_back_leaves() {
    let (page, _server) = first_visit_after(|page| page.resize(390, 664));
    page.press("analysis");
    page.press("editor");
    page.fill("[aria-label='bottom pit 1']", "1");
    assert_eq!(page.text("#total"), "Total 45: 3 short of 48.");
    page.key(Key::Enter);
    page.wait_for_text("#notice", "The counts total 45, not 48.");
    page.assert_accessible();
    page.fill("[aria-label='top store']", "3");
    page.press("editor-submit");
    assert_eq!(page.counts(), "1,4,4,4,4,4,0,4,4,4,4,4,4,3");

    page.press("editor");
    page.fill("#notation textarea", "1, 0,0,0,0,2,26,0,0,0,0,3,0,16");
    page.press("editor-paste");
    page.wait_for_text("#values", "Pit 1 wins by 16. Pit 6 wins by 10.");
    assert_eq!([page.text("#cell-0 .marks"), page.text("#cell-5 .marks")], ["+16", "+10"]);
    page.assert_accessible();

    page.back();
    page.wait_for("#settings");
    assert_eq!(page.counts(), crate::START);
    page.assert_clean();
}
