use std::{fs, process::Command};

use kalah::{GameRecord, Players, Shared, Side, Strength, Winner};
use serde_json::{Value, json};
use test_driver::{Browser, Host, Input, Key, Page, label};

use crate::{BINARY, START, assert_finished, first_visit, game};

#[test]
fn a_whole_game_that_perfect_opens_is_the_one_that_the_command_line_plays() {
    let (page, _server) = first_visit();
    page.click("#plate");
    page.press("level-perfect");
    assert!(page.text("#level-note").contains("Sowing first it cannot be beaten"));
    page.click("#first label:last-child");
    page.press("done");
    page.play_out(Input::NamedButton);
    assert!(!page.eval::<Vec<String>>("said").concat().contains(&label("notice-estimated")));
    assert_finished(&page);

    let game = page.stored().game;
    assert_eq!(game.board().winner(), Some(Winner::Side(Side::Top)));
    let replies = game.sowings().iter().filter(|sowing| sowing.side() == Side::Top);
    let positions = replies.clone().map(|sowing| sowing.before().position().to_string());
    let cache = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    let native = command
        .args(["move", "--level=perfect", "--seed=1", "--json"])
        .args(positions)
        .env("XDG_CACHE_HOME", cache.path());
    let lines = String::from_utf8(native.output().unwrap().stdout).unwrap();
    let pits: Vec<Value> = lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["pit"].clone())
        .collect();
    assert_eq!(pits, replies.map(|sowing| json!(sowing.pit())).collect::<Vec<_>>());
}

/// A host that has lost the book, so that Perfect's early moves are long searches.
fn visit_without_book() -> (Page, Host) {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    fs::remove_file(host.assets().join("book.bin")).unwrap();
    page.open(&host.url);
    page.choose("level-perfect");
    page.wait_for_text("#notice", "The opening book could not be fetched. Play goes on");
    (page, host)
}

/// Perfect is to move, so near the end that it needs no book.
fn late_game() -> GameRecord {
    let mut late = game(
        "552541614553315266122231643656151612233546566142653",
        Players::Computer(Strength::Perfect),
    );
    late.game.truncate(
        late.game.sowings().iter().rposition(|sowing| sowing.side() == Side::Top).unwrap(),
    );
    late
}

#[test]
fn perfect_plays_on_without_a_book_that_never_arrives() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    host.stall("book.bin");
    page.open(&host.url);
    let late = late_game();
    page.follow(&Shared::Game(late.clone()));
    page.await_turn();
    assert!(page.stored().game.sowings().len() > late.game.sowings().len());
    // A solver that was given up on, or a move that was not proven, would have replaced this notice.
    assert_eq!(page.text("#notice p"), label("notice-no-book"));
}

#[test]
fn the_page_answers_during_a_long_search_and_the_search_is_dropped() {
    let (page, _host) = visit_without_book();
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    // Pits 3 and 2 lead to a draw, which takes too long to prove for the search to end first.
    page.sow(3, Input::Pointer);
    page.await_turn();
    for (way_out, counts) in [("undo", &*page.counts()), ("new-game", START)] {
        page.sow(2, Input::Pointer);
        page.wait_for_text("#status h2", "thinking");
        page.key(Key::Tab);
        assert_eq!(page.count("#six :focus"), 1);
        page.press(way_out);
        assert_eq!(page.counts(), counts);
        assert!(page.text("#status h2").starts_with("Your turn"));
    }
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 1 }));

    let late = late_game();
    page.follow(&Shared::Game(late.clone()));
    page.await_turn();
    assert!(page.stored().game.sowings().starts_with(late.game.sowings()));
    assert!(!page.text("#notice").contains(&label("notice-estimated")));
}

#[test]
fn with_no_proof_in_five_budgets_perfect_says_that_it_estimates() {
    let (page, _host) = visit_without_book();
    page.script("window.notices = new Set(); new MutationObserver(() => notices.add(document.querySelector('#status h2').textContent)).observe(document.body, { subtree: true, characterData: true })");
    // Pits 3 and 2 lead to a draw, the costliest result to prove.
    page.sow(3, Input::Pointer);
    page.sow(2, Input::Pointer);
    page.wait_for_text("#notice", "its best estimate");
    assert!(page.eval::<bool>("notices.has('Computer is still thinking…')"));
}

#[test]
fn with_memory_refused_the_page_says_so_and_play_goes_on() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    // Taking nearly all the memory that the module may have leaves none for the solver's tables.
    host.edit_asset(
        "worker.js",
        "await module.default({ module_or_path: posted?.data });",
        "(await module.default()).memory.grow(1400);",
    );
    page.open(&host.url);
    page.choose("level-perfect");
    page.wait_for_text("#notice", "refused the memory");
    page.sow(1, Input::Pointer);
    page.await_turn();
    assert!(page.stored().game.sowings().len() > 1);
}
