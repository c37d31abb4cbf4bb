//! The main journeys again, in Firefox.

use test_driver::{Browser, Host, Input, Page, Server};

use crate::{BINARY, addresses, coach, keeping, layout, links, offline};

fn first_visit() -> (Page, Server) {
    let (page, server) = (Page::new(Browser::Firefox), Server::start(BINARY));
    page.open(&format!("{}?seed=1", server.url));
    page.hurry();
    (page, server)
}

#[test]
fn a_game_its_review_and_a_retry() {
    let (page, _server) = first_visit();
    coach::lose_review_retry_and_return(&page, coach::POINTER, Page::assert_clean);
}

#[test]
fn the_lessons_by_keyboard() {
    let (page, _server) = first_visit();
    coach::finish_every_lesson(&page, coach::KEYBOARD, Page::assert_clean);
}

#[test]
fn reload_back_and_forward() {
    let (page, _server) = first_visit();
    addresses::go_through_review_retry_and_play_on(&page);
}

#[test]
fn saving_loading_and_sharing() {
    let (page, _server) = first_visit();
    keeping::download_and_load_back(&page);
    let (shared, url) = (page.stored(), links::shared_by(&page, "share"));
    page.press("new-game");
    page.sow(1, Input::Arrows);
    page.open(&url);
    page.wait_for_text("#notice", "Game opened from a link");
    page.reload();
    assert_eq!(page.stored(), shared);
    layout::assert_each_hollow_holds_its_count(&page);
}

#[test]
fn perfect_and_the_review_offline_from_a_static_host() {
    let host = Host::start(BINARY);
    offline::play_and_review_offline(&Page::new(Browser::Firefox), &host.url.clone(), host);
}
