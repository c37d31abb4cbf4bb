use kalah::{Players, Shared, Side};
use test_driver::{Browser, Input, Page};

use crate::{CASUAL, assert_stored, first_visit, game};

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
    let (shared, url) = (page.stored(), shared_by(page, "share"));
    page.press("new-game");
    page.sow(1, Input::Digit);
    page.open(&url);
    page.wait_for_text("#notice", "Game opened from a link");
    page.reload();
    assert_eq!(page.stored(), shared);
}

#[test]
fn a_whole_game_by_link_between_two_profiles() {
    let (first, server) = first_visit();
    let second = Page::new(Browser::Chromium);
    second.open(&server.url);
    second.hurry();
    first.choose("against-link");
    for (sender, receiver) in [(&first, &second), (&second, &first)].into_iter().cycle() {
        sender.play_out(Input::NamedButton);
        let last_turn = sender.text("#last-turn p:last-child");
        receiver.open(&shared_by(sender, "send-link"));
        receiver.wait_for_text(
            "#notice",
            &format!("Game opened from a link: {} move", sender.stored().game.sowings().len()),
        );
        let goes_on = receiver.await_turn();
        // The same pits, from the other side.
        let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
        let received = receiver.text("#last-turn p:last-child");
        assert!(last_turn.starts_with("You sowed"), "{last_turn}");
        assert!(received.starts_with("Your friend sowed"), "{received}");
        assert_eq!(digits(&received), digits(&last_turn));
        if !goes_on {
            break;
        }
        assert_eq!(
            [sender, receiver].map(|page| page.text("#status h2")),
            ["Your friend’s turn", "Your turn"]
        );
    }
    assert_eq!(first.stored().game, second.stored().game);
    assert!(first.stored().game.board().winner().is_some());
    assert_eq!(second.stored().players, Players::ByLink { seat: Side::Top });
    for page in [first, second] {
        assert_eq!(page.count("#recent li"), 0);
        page.assert_clean();
    }
}

#[test]
fn a_link_never_destroys_the_game_and_a_cut_one_is_refused() {
    let (page, server) = first_visit();
    page.sow(3, Input::Pointer);
    let linked = game("1234", Players::Friends);
    let url = format!("{}#{}", server.url, Shared::Game(linked).fragment());

    page.visit("about:blank");
    page.open(&url[..url.len() - 5]);
    page.wait_for_text("#notice", "The link is cut short");
    assert_stored(&page, "3", CASUAL);

    page.visit("about:blank");
    page.open(&url);
    assert_stored(&page, "1234", Players::Friends);
    assert_eq!(page.eval::<String>("location.href"), server.url);
    page.press("offer-go-back");
    assert_stored(&page, "3", CASUAL);
    page.assert_clean();
}

#[test]
fn a_shared_position_opens_on_the_analysis_board() {
    let (page, _server) = first_visit();
    page.follow(&crate::position("0,0,0,0,2,1,22,1,0,0,0,0,0,22"));
    let url = shared_by(&page, "analysis-share");
    page.visit("about:blank");
    page.open(&url);
    page.wait_for_text("#values", "Pit 5 draws. Pit 6 wins by 2.");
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
