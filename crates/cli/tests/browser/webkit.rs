//! The main journeys again, in the engine of every browser on an iPhone.

use test_driver::{Browser, Host, Input, Page, Server};

use crate::{BINARY, addresses, archive, coach, first_visit_in, layout, links, offline, position};

fn first_visit() -> (Page, Server) {
    first_visit_in(Browser::WebKit, |_| {})
}

#[test]
fn a_lesson_a_game_its_review_a_retry_and_their_history() {
    let (page, _server) = first_visit();
    coach::finish_first_lesson(&page, coach::KEYBOARD);
    coach::lose_review_retry_and_return(&page, coach::POINTER);
    addresses::go_through_review_retry_and_play_on(&page);
}

#[test]
fn choosing_a_friend_sharing_and_the_archive() {
    let (page, _server) = first_visit();
    page.choose("against-friend");
    page.sow(1, Input::Pointer);
    page.sow(2, Input::Pointer);
    links::share_and_open(&page);
    archive::migrate(&page);
    page.assert_clean();
}

#[test]
fn perfect_and_the_review_offline_from_a_static_host() {
    let host = Host::start(BINARY);
    offline::play_and_review_offline(Browser::WebKit, &host.url.clone(), host);
}

/// The driver cannot reach the browser's zoom. The root's `zoom` sets the same factor in the engine.
#[test]
fn every_stone_lies_in_its_own_hollow_under_zoom() {
    let (page, _server) = first_visit();
    for counts in layout::CROWDED {
        page.follow(&position(counts));
        for zoom in [85, 100, 115, 125, 150, 175, 200] {
            page.script(&format!("document.documentElement.style.zoom = '{zoom}%'"));
            layout::assert_each_hollow_holds_its_count(&page, &format!("{counts} at {zoom}%"));
        }
    }
}
