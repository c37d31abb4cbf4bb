//! The page in a real browser. A test belongs here only if it needs one: layout, focus, real events,
//! storage, workers or the network. The update logic is tested in `crates/ui/tests/page`.

mod access;
mod addresses;
mod archive;
mod coach;
mod double_taps;
mod editor;
mod every_screen;
mod failures;
mod firefox;
mod hosts;
mod input;
mod keeping;
mod languages;
mod layout;
mod links;
mod morph;
mod offline;
mod perfect;
mod playing;
mod puzzles;
mod soak;
mod sound;
mod survey;
mod tabs;
mod webkit;

use kalah::{Board, Game, GameRecord, Pit, Players, Shared, Side, Strength};
use test_driver::{Browser, Page, Server};

const BINARY: &str = env!("CARGO_BIN_EXE_mancala");
const START: &str = "4,4,4,4,4,4,0,4,4,4,4,4,4,0";
/// The opponent on a first visit.
const CASUAL: Players = Players::Computer(Strength::Casual);

/// A first visit in Chromium, with the computer seeded and the timers hurried.
fn first_visit() -> (Page, Server) {
    first_visit_after(|_| {})
}

fn first_visit_after(prepare: impl FnOnce(&Page)) -> (Page, Server) {
    first_visit_in(Browser::Chromium, prepare)
}

fn first_visit_in(browser: Browser, prepare: impl FnOnce(&Page)) -> (Page, Server) {
    let (page, server) = (Page::new(browser), Server::start(BINARY));
    if browser == Browser::Chromium {
        page.stop_painting();
    }
    prepare(&page);
    page.open(&format!("{}?seed=1", server.url));
    page.hurry();
    (page, server)
}

/// A game that the bottom side opened, from a digit for each move.
fn game(moves: &str, players: Players) -> GameRecord {
    let mut game = Game::new(Side::Bottom);
    for digit in moves.bytes() {
        game.sow(Pit::new(digit - b'0').unwrap()).unwrap();
    }
    GameRecord::new(game, players)
}

/// The newest stored game has these moves and these players.
#[track_caller]
fn assert_stored(page: &Page, moves: &str, players: Players) {
    let stored = page.stored();
    assert_eq!((stored.game, stored.players), (game(moves, players).game, players));
}

fn position(notation: &str) -> Shared {
    Shared::Position(Board::new(notation.parse().unwrap(), Side::Bottom))
}

/// Goes back a screen at a time, by the button in the bar or the one that closes a sheet.
fn return_to_game(page: &Page) {
    while page.count("#page:not([inert]) #plate") == 0 {
        page.click("#sheet .head button, #page:not([inert]) #lead button");
    }
    page.await_depth(0);
}

/// The stored game is over, and the page shows its board and its score.
#[track_caller]
fn assert_finished(page: &Page) {
    let board = page.stored().game.board();
    assert!(board.winner().is_some());
    assert_eq!(page.counts(), board.seen_by(Side::Bottom).to_string());
    let stores = Side::BOTH.map(|side| board.store(side));
    let score = format!("{}–{}", stores[0].max(stores[1]), stores[0].min(stores[1]));
    assert!(page.text("#status h2").ends_with(&score));
    page.assert_clean();
}
