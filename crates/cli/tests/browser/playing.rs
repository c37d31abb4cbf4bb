use kalah::Players;
use test_driver::{Browser, Host, Input, Key, Page};

use crate::{
    BINARY, CASUAL, START, assert_finished, assert_stored, first_visit, first_visit_after, layout,
};

#[test]
fn a_whole_game_by_pointer() {
    let (page, _server) = first_visit();
    assert_eq!((page.counts().as_str(), page.count("#board .stone")), (START, 48));
    for pit in [3, 6, 1] {
        page.sow(pit, Input::Pointer);
    }
    page.play_out(Input::Pointer);
    assert_eq!(page.count("#log li"), page.stored().game.sowings().len());
    layout::assert_each_hollow_holds_its_count(&page, "at the end");
    assert_finished(&page);
}

#[test]
fn a_whole_game_by_keyboard_alone() {
    let (page, _server) = first_visit();
    page.sow(3, Input::Digit);
    page.play_out(Input::Arrows);
    assert_finished(&page);
}

#[test]
fn a_first_game_fetches_each_file_once_and_the_solver_only_when_it_is_over() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    page.disable_service_worker();
    page.open(&host.url);
    page.hurry();
    page.choose("level-hard");
    let mut requests = Vec::new();
    while page.await_turn() {
        requests.extend(host.take_requests());
        let lowest = page.stored().game.board().position().legal_pits().next().unwrap();
        page.sow(lowest.number(), Input::NamedButton);
    }
    let times = |name| requests.iter().filter(|path| path.ends_with(name)).count();
    assert_eq!(["worker.js", "page_bg.wasm", ".json"].map(times), [1; 3], "{requests:?}");
    assert!(
        !requests.iter().any(|path| path.contains("solver") || path.contains("book")),
        "{requests:?}"
    );
    page.wait_for("#lesson");
    assert_finished(&page);
}

#[test]
fn a_double_click_is_one_move_even_when_nothing_travels() {
    let (page, _server) =
        first_visit_after(|page| page.emulate("prefers-reduced-motion", "reduce"));
    page.choose("against-friend");
    // With the clock stopped, the second click is sure to come before the stones have settled.
    page.script("window.setTimeout = () => 0");
    page.double_click("#six button");
    page.key('2');
    assert_stored(&page, "1", Players::Friends);
    assert_eq!(page.counts(), "0,5,5,5,5,4,0,4,4,4,4,4,4,0");
    assert_eq!(page.eval::<usize>("document.getAnimations().length"), 0);
}

#[test]
fn stones_are_sown_one_by_one_and_fly() {
    let (page, _server) = first_visit();
    page.script(
        "window.seen = [];
         new MutationObserver(() => {
             const counts = [...document.querySelectorAll('#near-rim .count')].map(c => c.textContent).join('');
             const fresh = document.getAnimations().filter(flight => flight.pending && flight.effect.target.matches('.stone'));
             fresh.forEach(flight => flight.finish());
             if (fresh.length) seen.push(`${counts}, ${new Set(fresh.map(flight => flight.effect.target)).size} flying`);
         }).observe(board, { subtree: true, attributes: true })",
    );
    page.sow(3, Input::NamedButton);
    page.await_turn();
    assert_eq!(
        page.eval::<Vec<String>>("seen"),
        [
            "4404440, 4 flying",
            "4405440, 4 flying",
            "4405540, 3 flying",
            "4405550, 2 flying",
            "4405551, 1 flying"
        ]
    );
}

#[test]
fn the_preview_follows_hover_and_focus_and_can_be_switched_off() {
    let (page, _server) = first_visit();
    page.hover("#cell-2");
    page.wait_for_text("#pit-note", "Lands in your store: extra turn");
    page.tab_to("document.getElementById('cell-0')");
    page.wait_for_text("#pit-note", "Lands in your pit 5");
    assert_eq!(page.text("#cell-4 .marks"), "lands");
    page.prefer("landing-preview");
    page.hover("#cell-2");
    assert_eq!(page.text("#pit-note"), "");
}

#[test]
fn a_tap_during_a_sowing_finishes_it_and_sows_nothing_and_the_next_tap_sows() {
    let (page, _server) = first_visit_after(|page| page.resize(390, 664));
    // With the clock stopped, the stones stay in the air.
    page.script("window.setTimeout = () => 0");
    let tap = |cell: u8| page.click(&format!("#cell-{cell}"));
    tap(2);
    assert_eq!(page.counts(), "4,4,0,4,4,4,0,4,4,4,4,4,4,0");
    tap(0);
    assert_eq!(page.counts(), "4,4,0,5,5,5,1,4,4,4,4,4,4,0");
    assert_stored(&page, "3", CASUAL);
    tap(5);
    assert_stored(&page, "36", CASUAL);
}

#[test]
fn typed_names_are_shown_and_said_as_text() {
    const NAMES: [&str; 2] = ["<img src=x>", "\"&lt;{$who}"];
    let (page, _server) = first_visit();
    page.click("#plate");
    page.press("against-friend");
    page.press("face-to-face");
    page.fill("#names [name=bottom]", NAMES[0]);
    page.fill("#names [name=top]", NAMES[1]);
    page.press("done");
    page.sow(1, Input::NamedButton);
    page.sow(1, Input::NamedButton);
    page.await_turn();
    page.wait_until(&format!("{NAMES:?}.every(name => said.join().includes(name))"));
    // A pointer that rests on a pit would put a preview in the near plate's place.
    page.hover("#tools");
    assert!(
        page.text("#near-plate").contains(NAMES[0]) && page.text("#far-plate").contains(NAMES[1])
    );
    assert_eq!(page.count("img"), 0);
    page.assert_clean();
}

#[test]
fn digits_do_nothing_in_a_text_field_with_a_modifier_or_when_switched_off() {
    let (page, _server) = first_visit();
    page.chord(Key::Alt, '3');
    page.script("for (const held of ['ctrlKey', 'metaKey']) document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '3', [held]: true, bubbles: true }))");
    page.press("paste");
    page.fill("#paste textarea", "3");
    page.prefer("shortcuts");
    page.key('3');
    assert_eq!(page.counts(), START);
    page.prefer("shortcuts");
    page.key('3');
    assert_stored(&page, "3", CASUAL);
}
