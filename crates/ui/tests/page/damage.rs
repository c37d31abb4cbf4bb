//! Damaged storage and cut links are reported with their cause, and destroy nothing.

use kalah::{Players, Side};

use crate::{
    device::{Device, record},
    tab::{Tab, link_to},
};

const SAVE: &str = include_str!("../../../../fixtures/save-v1.json");

#[test]
fn a_damaged_stored_game_is_reported_and_left_as_it_is() {
    const KEY: &str = "mancala.game.1000000000000.0";
    for (text, cause) in [
        (&SAVE[..SAVE.len() / 2], "it is cut short"),
        ("", "It is empty"),
        (&SAVE.replace(": 1,", ": 9,"), "Its version is 9"),
    ] {
        let device = Device::new();
        device.put(KEY, text);
        let mut tab = Tab::open(&device);
        tab.reads(cause);
        tab.play(&[3]);
        tab.reload();
        assert_eq!(tab.moves(), "3");
        assert_eq!(device.storage.entries.borrow()[KEY], text);
    }
}

#[test]
fn a_cut_link_is_refused_and_a_whole_one_offers_the_way_back() {
    let mut tab = Tab::new();
    tab.play(&[3]);
    let link = link_to(&record("1234", Side::Bottom, Players::Friends));
    tab.follow(&link[..link.len() - 5]);
    tab.reads("The link is cut short");
    assert_eq!(tab.moves(), "3");

    tab.follow(&link);
    assert_eq!((tab.moves(), tab.fragment()), ("1234".into(), String::new()));
    tab.press("offer-go-back");
    assert_eq!(tab.moves(), "3");
}
