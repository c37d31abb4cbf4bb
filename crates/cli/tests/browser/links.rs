use kalah::{Players, Side};
use test_driver::{Browser, Input, Page};

use crate::first_visit;

/// Presses a button that shares a link, and returns what the share sheet was given.
pub fn shared_by(page: &Page, key: &str) -> String {
    page.script("navigator.share = async ({ url }) => { window.shared = url }");
    page.press(key);
    page.wait_for_text(
        "#notice",
        "The link is shared. At this address, a link works only on this device.",
    );
    page.eval("shared")
}

/// Shares the game, starts another, and comes back to the first by its link.
pub fn share_and_open(page: &Page) {
    // Sharing gives the game an id, so the game is read afterwards.
    let (url, shared) = (shared_by(page, "share"), page.stored());
    page.press("new-game");
    page.sow(1, Input::Digit);
    page.open(&url);
    page.wait_for_text("#notice", "Game opened from a link");
    page.reload();
    assert_eq!(page.stored(), shared);
}

#[test]
fn a_turn_goes_each_way_by_link_between_two_profiles() {
    let (first, server) = first_visit();
    let second = Page::new(Browser::Chromium);
    second.open(&server.url);
    first.choose("against-link");
    let greetings = ["A friend has asked you to play", "Game opened from a link"];
    for ((sender, receiver), greeting) in
        [(&first, &second), (&second, &first)].into_iter().zip(greetings)
    {
        sender.play_out(Input::NamedButton);
        receiver.open(&shared_by(sender, "send-link"));
        receiver.wait_for_text("#notice", greeting);
        receiver.await_turn();
        assert_eq!(receiver.stored().game, sender.stored().game);
        assert_eq!(
            [sender, receiver].map(|page| page.text("#status h2")),
            ["Your friend’s turn", "Your turn"]
        );
    }
    assert_eq!(second.stored().players, Players::ByLink { seat: Side::Top });
    for page in [first, second] {
        assert_eq!(
            page.eval::<usize>(
                "Object.keys(localStorage).filter(key => key.startsWith('mancala.game.')).length"
            ),
            1
        );
        page.assert_clean();
    }
}

#[test]
fn a_shared_position_opens_on_the_analysis_board() {
    let (page, _server) = first_visit();
    page.follow(&crate::position("0,0,0,0,2,1,22,1,0,0,0,0,0,22"));
    let url = shared_by(&page, "analysis-share");
    page.visit("about:blank");
    page.open(&url);
    page.wait_for_text("#values", "Pit 6 is best, and wins by 2.");
    page.wait_for_text("#other-pits", "Pit 5 draws.");
    assert_eq!(page.count("#panel-heading:focus"), 1);
    page.back();
    page.wait_for("#plate");
    assert_eq!(page.counts(), crate::START);
}

#[test]
fn with_no_targets_in_the_share_sheet_the_link_can_be_copied() {
    let (page, server) = first_visit();
    page.script(
        "navigator.share = () => Promise.reject(new DOMException('', 'AbortError'));
         navigator.clipboard.writeText = async text => { window.copied = text }",
    );
    page.press("share");
    page.press("notice-copy-link");
    page.wait_for_text("#notice", "The link is copied.");
    assert!(page.eval::<String>("copied").starts_with(&format!("{}#k2", server.url)));
}
