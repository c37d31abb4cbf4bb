//! Double taps, holds and keys. Events carry their own times, so a slow machine changes nothing.

use kalah::{Game, GameRecord, Pit, Players, Shared, Side};
use serde_json::{Value, json};
use test_driver::{Key, Page, Server, label};

use crate::{first_visit, first_visit_after, game};

pub type Point = [f64; 2];

/// A game between friends in which nothing travels, and the top side is to move.
fn friends(prepare: impl FnOnce(&Page)) -> (Page, Server) {
    let (page, server) = first_visit_after(|page| {
        page.emulate("prefers-reduced-motion", "reduce");
        prepare(page);
    });
    page.follow(&Shared::Game(game("1", Players::Friends)));
    (page, server)
}

/// Each side always sows its lowest pit, for at most this many moves.
fn lowest_pits(moves: usize) -> GameRecord {
    let mut played = Game::new(Side::Bottom);
    for _ in 0..moves {
        let _ = Pit::ALL.into_iter().find(|&pit| played.sow(pit).is_ok());
    }
    GameRecord::new(played, Players::Friends)
}

fn moves(page: &Page) -> usize {
    page.stored().game.sowings().len()
}

fn centre(page: &Page, selector: &str) -> Point {
    page.eval(&format!(
        "(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector({selector:?}).getBoundingClientRect())"
    ))
}

/// A mouse and a finger. Each event is dated in seconds since the `Hand` was made.
pub struct Hand<'a> {
    page: &'a Page,
    start: f64,
}

impl<'a> Hand<'a> {
    pub fn on(page: &'a Page) -> Self {
        Self { page, start: page.eval("Date.now() / 1000") }
    }

    pub fn click(&self, [x, y]: Point, seconds: f64) {
        for kind in ["mousePressed", "mouseReleased"] {
            let time = self.start + seconds;
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": time });
            self.page.cdp("Input.dispatchMouseEvent", event);
        }
    }

    fn touch(&self, kind: &str, point: Option<Point>, seconds: f64) {
        let points: Vec<_> = point.iter().map(|[x, y]| json!({ "x": x, "y": y })).collect();
        let event =
            json!({ "type": kind, "touchPoints": points, "timestamp": self.start + seconds });
        self.page.cdp("Input.dispatchTouchEvent", event);
    }

    /// Lifts the finger, and waits until the page has heard of it.
    fn lift(&self, seconds: f64) {
        self.page.script("window.lifted = new Promise(done => addEventListener('touchend', done, { once: true }))");
        self.touch("touchEnd", None, seconds);
        self.page.script("await lifted");
    }
}

/// A key goes down, repeats so many times, and comes up. `event` names the key, for Chromium.
fn hold_key(page: &Page, event: &Value, repeats: usize) {
    for (kind, is_repeat) in [("keyDown", false)]
        .into_iter()
        .chain(vec![("keyDown", true); repeats])
        .chain([("keyUp", false)])
    {
        let mut event = event.clone();
        (event["type"], event["autoRepeat"]) = (kind.into(), is_repeat.into());
        page.cdp("Input.dispatchKeyEvent", event);
    }
}

#[test]
fn only_a_press_both_soon_and_near_is_half_of_a_double_tap() {
    let (page, _server) = friends(|_| {});
    let (hand, sound) = (Hand::on(&page), centre(&page, "#sound"));
    let is_on = || page.count("#sound[aria-pressed=true]") == 1;
    // A press that is ignored does not make the next press wait longer.
    for (seconds, expected) in [(0.0, false), (0.45, false), (0.55, true)] {
        hand.click(sound, seconds);
        assert_eq!(is_on(), expected, "at {seconds}");
    }
    // Neither a key nor a screen reader is ever held up.
    hand.click(sound, 0.6);
    page.key(Key::Enter);
    assert!(!is_on());
    page.script("document.getElementById('sound').click()");
    assert!(is_on());
    hand.click(centre(&page, "#preferences"), 0.7);
    assert_eq!(page.count("#sheet"), 1);
}

#[test]
fn a_slow_double_click_between_friends_is_one_move() {
    let (page, _server) = friends(|_| {});
    let (hand, pit) = (Hand::on(&page), centre(&page, "#cell-7"));
    page.script("window.clicks = 0; game.addEventListener('click', () => clicks++)");
    hand.click(pit, 0.0);
    page.await_turn();
    hand.click(pit, 0.45);
    assert_eq!((moves(&page), page.eval::<u8>("clicks")), (2, 1));
}

#[test]
fn a_held_button_previews_and_sows_once_and_a_held_pit_says_why_it_did_not() {
    let (page, _server) = friends(|page| page.resize(390, 664));
    let hand = Hand::on(&page);
    hand.touch("touchStart", Some(centre(&page, "#cell-7")), 0.0);
    page.wait_for("#pit-note");
    hand.lift(0.6);
    page.wait_for_text("#pit-note", &label("obstacle-held"));
    assert_eq!(moves(&page), 1);

    // Sliding off the button cancels the move.
    let button = centre(&page, "#six [data-cell='9']");
    hand.touch("touchStart", Some(button), 2.0);
    hand.touch("touchMove", Some(centre(&page, "#six [data-cell='11']")), 2.5);
    hand.lift(2.6);
    assert_eq!(moves(&page), 1);

    // This pit earns an extra turn, so a second action would sow again.
    hand.touch("touchStart", Some(button), 4.0);
    page.wait_for_text("#pit-note", "extra turn");
    hand.lift(4.6);
    assert_eq!(moves(&page), 2);
    page.script("window.clicks = 0; game.addEventListener('click', () => clicks++)");
    hand.touch("touchStart", Some(centre(&page, "#six [data-cell='7']")), 6.0);
    hand.lift(6.6);
    page.await_turn();
    assert_eq!((moves(&page), page.eval::<u8>("clicks")), (3, 0));
    page.assert_clean();
}

#[test]
fn a_held_enter_or_space_is_one_action() {
    let (page, _server) = friends(|_| {});
    page.script("window.clicks = 0; addEventListener('click', () => clicks++); document.getElementById('sound').focus()");
    hold_key(&page, &json!({ "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13 }), 3);
    assert_eq!(page.eval::<u8>("clicks"), 1);
    hold_key(&page, &json!({ "key": " ", "text": " ", "windowsVirtualKeyCode": 32 }), 3);
    assert_eq!(page.eval::<u8>("clicks"), 2);
}

#[test]
fn digits_sow_by_their_place_on_the_keyboard_while_the_board_is_in_sight() {
    let (page, _server) = friends(|_| {});
    let sows = |event: Value| {
        page.await_turn();
        let before = moves(&page);
        hold_key(&page, &event, 2);
        (moves(&page) > before).then(|| page.stored().game.sowings()[before].pit().number())
    };
    let shift = 8;
    assert_eq!(sows(json!({ "key": "#", "code": "Digit3", "modifiers": shift })), None);
    assert_eq!(sows(json!({ "key": "End", "code": "Numpad1" })), None);
    // A French keyboard, without Shift and with it.
    assert_eq!(sows(json!({ "key": "\"", "code": "Digit3" })), Some(3));
    assert_eq!(sows(json!({ "key": "4", "code": "Digit4", "modifiers": shift })), Some(4));
    assert_eq!(sows(json!({ "key": "2", "code": "Numpad2" })), Some(2));

    let five = || json!({ "key": "5", "code": "Digit5" });
    page.click("#preferences");
    assert_eq!((sows(five()), page.count("#guide[inert]")), (None, 1));
    page.key(Key::Escape);
    assert_eq!(page.count("#sheet, #guide[inert]"), 0);
    page.await_depth(0);

    page.script("document.querySelector('#guide details:last-child summary').focus()");
    page.wait_until("board.getBoundingClientRect().bottom < 0");
    assert_eq!(sows(five()), None);
    page.script("scrollTo({ top: 0, behavior: 'instant' })");
    assert_eq!((page.count("#guide :focus"), sows(five())), (1, Some(5)));
}

#[test]
fn arrows_home_and_end_step_through_a_review_and_its_list_follows() {
    let (page, _server) = first_visit();
    let ended = lowest_pits(200);
    page.resize(390, 664);
    page.follow(&Shared::Game(ended.clone()));
    let last = ended.game.sowings().len() - 1;
    page.press("review");
    page.activate("story-all-moves");
    page.script("document.querySelector('#board .pit').focus()");
    for (key, selected) in [
        (Key::End, None),
        (Key::Left, Some(last)),
        (Key::Home, Some(0)),
        (Key::Right, Some(1)),
        (Key::Down, Some(1)),
        (Key::End, None),
    ] {
        let may_scroll = char::from(key.clone()) == char::from(Key::Down);
        page.key(key);
        let index: isize =
            page.eval("[...document.querySelectorAll('.moves .move')].findIndex(it => it.ariaCurrent === 'true')");
        assert_eq!(usize::try_from(index).ok(), selected);
        if may_scroll || selected.is_none() {
            continue;
        }
        assert!(page.eval::<bool>(
            "(([row, list]) => scrollY === 0 && row.top >= list.top - 1 && row.bottom <= list.bottom + 1)(
                ['.move[aria-current=true]', '.moves'].map(it => document.querySelector(it).getBoundingClientRect()))"
        ));
    }
}

#[test]
fn in_analysis_arrows_step_off_the_board_and_move_focus_on_it() {
    let (page, _server) = friends(|_| {});
    page.press("analysis");
    page.press("analysis-of-game");
    let after_one = page.counts();
    page.key(Key::Left);
    assert_eq!(page.counts(), crate::START);
    page.script("document.getElementById('cell-0').focus()");
    page.key(Key::Right);
    assert_eq!((page.counts().as_str(), page.count("#cell-1:focus")), (crate::START, 1));
    page.key(Key::End);
    assert_eq!(page.counts(), after_one);
    page.key(Key::Home);
    assert_eq!(page.counts(), crate::START);
}

#[test]
fn a_field_follows_its_value_unless_it_is_being_typed_in() {
    let (page, _server) = first_visit();
    let values: Vec<String> = page.eval(
        r#"await import(document.querySelector('[rel=modulepreload]').href).then(({ morph }) => {
            const stage = document.body.appendChild(document.createElement('div'));
            morph(stage, '<input value="1"><input value="1">');
            for (const field of stage.children) { field.value = 'typed'; field.focus() }
            morph(stage, '<input value="2"><input value="2">');
            return [...stage.children].map(field => field.value);
        })"#,
    );
    assert_eq!(values, ["2", "typed"]);
}

#[test]
fn a_chosen_theme_colours_the_browser_too_and_does_not_wait_for_the_wasm() {
    let (page, _server) = first_visit_after(|page| {
        page.disable_service_worker();
        page.emulate("prefers-color-scheme", "light");
    });
    let theme = || -> (Option<String>, Vec<bool>) {
        page.eval(
            "[document.documentElement.dataset.theme ?? null,
              [...document.querySelectorAll('[name=theme-color]')].map(it => matchMedia(it.media).matches)]",
        )
    };
    page.click("#preferences");
    page.press("colours-dark");
    assert_eq!(theme(), (Some("dark".into()), vec![false, true]));
    page.press("colours-system");
    assert_eq!(theme(), (None, vec![true, false]));

    page.press("colours-dark");
    page.before_each_load("WebAssembly.instantiateStreaming = () => new Promise(() => {})");
    page.script("window.isOld = true");
    page.cdp("Page.reload", json!({}));
    page.wait_until("!window.isOld && document.documentElement?.dataset.theme === 'dark'");
    assert_eq!(page.count("#game[inert]"), 1);
}

#[test]
fn an_escape_that_cancels_an_input_method_leaves_the_sheet_open() {
    let (page, _server) = first_visit();
    page.click("#plate");
    for (code, sheets) in [(229, 1), (27, 0)] {
        let escape =
            json!({ "type": "rawKeyDown", "key": "Escape", "windowsVirtualKeyCode": code });
        page.cdp("Input.dispatchKeyEvent", escape);
        assert_eq!(page.count("#sheet"), sheets, "{code}");
    }
}
