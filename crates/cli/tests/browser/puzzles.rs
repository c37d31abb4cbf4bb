use ::coach::puzzles::Bank;
use kalah::Side;
use serde_json::json;
use test_driver::{Browser, Host, Page, label};

use crate::{
    BINARY,
    coach::{Controls, KEYBOARD, POINTER},
    first_visit, first_visit_after,
};

/// Opens a puzzle from a game, gets it wrong and then right, and returns to the game.
fn miss_solve_and_return(page: &Page, Controls(by_label, input): Controls) {
    let press = |key| by_label(page, &label(key));
    page.sow(3, input);
    page.await_turn();
    let (game, counts) = (page.stored(), page.counts());
    press("puzzles");
    page.wait_for("#rating");
    press("puzzle-rated");
    page.wait_until("said.some(it => it.includes('Only one of your pits wins'))");
    let bank = Bank::read(include_str!("../../../coach/puzzles.txt")).unwrap();
    let puzzle = bank.get(page.eval("Number(location.hash.split('.')[1])")).unwrap();
    assert_eq!(page.counts(), puzzle.board().seen_by(Side::Bottom).to_string());

    let wrong = puzzle.board().sowings().find(|&it| it != puzzle.solution()[0]).unwrap();
    page.sow(wrong.pit().number(), input);
    page.wait_until("said.some(it => it.includes('You can no longer force a win'))");
    press("try-again");
    puzzle.asked().for_each(|it| page.sow(it.pit().number(), input));
    page.wait_for("#feedback.met");
    page.wait_until("said.some(it => it.includes('that wins'))");
    press("play");
    assert_eq!((page.stored(), page.counts()), (game, counts));
    page.assert_clean();
}

#[test]
fn a_puzzle_is_solved_by_keyboard() {
    let (page, _server) = first_visit();
    miss_solve_and_return(&page, KEYBOARD);
}

#[test]
fn a_puzzle_is_solved_on_a_phone_with_no_network() {
    let (page, server) = first_visit_after(|page| page.resize(390, 664));
    page.await_offline_ready();
    drop(server);
    page.reload();
    page.hurry();
    miss_solve_and_return(&page, POINTER);
}

#[test]
fn puzzles_come_when_needed_without_the_solver_and_by_the_local_date() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    page.disable_service_worker();
    page.before_each_load("Date.now = () => Date.UTC(2026, 11, 26, 11)");
    page.cdp("Emulation.setTimezoneOverride", json!({ "timezoneId": "Pacific/Kiritimati" }));
    page.open(&host.url);
    assert!(!host.take_requests().iter().any(|path| path.contains("puzzles")));
    page.press("puzzles");
    page.wait_for("#rating");
    page.click("#puzzle-sets button");
    page.wait_for("#task");
    assert!(page.eval::<String>("location.hash").ends_with(".20814"));
    let requests = host.take_requests();
    assert!(requests.iter().any(|path| path.ends_with("puzzles.txt")), "{requests:?}");
    assert!(!requests.iter().any(|path| path.contains("solver")), "{requests:?}");
}
