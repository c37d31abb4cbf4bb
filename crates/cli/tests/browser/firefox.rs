//! The main journeys again, in Firefox.

use test_driver::{Browser, Host, Page, Server};

use crate::{BINARY, addresses, archive, coach, first_visit_in, keeping, layout, links, offline};

fn first_visit() -> (Page, Server) {
    first_visit_in(Browser::Firefox, |_| {})
}

#[test]
fn a_lesson_a_game_its_review_a_retry_and_their_history() {
    let (page, _server) = first_visit();
    coach::finish_first_lesson(&page, coach::KEYBOARD);
    coach::lose_review_retry_and_return(&page, coach::POINTER);
    addresses::go_through_review_retry_and_play_on(&page);
}

#[test]
fn saving_loading_sharing_and_the_archive() {
    let (page, _server) = first_visit();
    keeping::download_and_load_back(&page);
    links::share_and_open(&page);
    layout::assert_each_hollow_holds_its_count(&page, "after a reload");
    archive::migrate(&page);
}

#[test]
fn perfect_and_the_review_offline_from_a_static_host() {
    let host = Host::start(BINARY);
    offline::play_and_review_offline(Browser::Firefox, &host.url.clone(), host);
}
