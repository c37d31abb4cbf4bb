//! Tabs that share one storage.

use app::{
    Message,
    model::{Event, Overlay},
    screens::Section,
};
use kalah::{Players, Side, Strength};

use crate::{
    device::{Device, record},
    tab::{ADDRESS, Tab, link_to},
};

/// Two tabs, with the games "12" and "1".
fn different_games(device: &Device) -> (Tab, Tab) {
    let mut one = Tab::between_friends(device);
    one.play(&[1, 2]);
    let mut other = Tab::open(device);
    other.press("new-game");
    other.play(&[1]);
    (one, other)
}

#[test]
fn two_tabs_that_play_on_from_one_game_both_keep_theirs() {
    let device = Device::new();
    let mut one = Tab::between_friends(&device);
    one.play(&[1]);
    let mut other = Tab::open(&device);
    one.play(&[2]);
    other.play(&[3]);
    assert_eq!(Tab::open(&device).moves(), "13");
    assert_eq!(device.stored(), ["13", "12"]);
    assert_ne!(one.app.game().id, other.app.game().id);
}

#[test]
fn an_idle_tab_follows_but_leaves_the_computers_reply_to_the_other() {
    let device = Device::new();
    let (mut playing, mut idle) = (Tab::open(&device), Tab::open(&device));
    playing.sow(1);
    idle.catch_up(false);
    idle.settle();
    assert_eq!(idle.moves(), "1");
    playing.settle();
    idle.catch_up(false);
    assert_eq!(idle.moves(), playing.moves());
    assert_eq!(device.stored(), [playing.moves()]);
}

#[test]
fn switching_tabs_during_the_computers_turn_gives_one_reply() {
    for (hears_in_time, is_first_quicker) in
        [(false, false), (false, true), (true, false), (true, true)]
    {
        let device = Device::new();
        let mut tabs = [Tab::open(&device), Tab::open(&device)];
        tabs[0].sow(1);
        tabs[1].catch_up(true);
        if hears_in_time {
            tabs[0].catch_up(false);
        }
        if !is_first_quicker {
            tabs.reverse();
        }
        tabs.iter_mut().for_each(Tab::settle);
        for tab in &mut tabs {
            tab.catch_up(false);
            assert_eq!(device.stored(), [tab.moves()]);
            assert_eq!(tab.app.line().board().to_move(), Some(Side::Bottom));
        }
        let sown = tabs.iter().flat_map(Tab::events).filter(|it| matches!(it, Event::Sown(_)));
        assert_eq!(sown.count(), tabs[0].moves().len());
    }
}

#[test]
fn the_computer_replies_after_a_reload_behind_a_sheet() {
    for sheet in [Overlay::Opponent, Overlay::Preferences] {
        let mut tab = Tab::new();
        tab.sow(1);
        tab.send(Message::Show(sheet));
        tab.reload();
        tab.settle();
        assert_eq!(tab.moves(), "1");
        tab.send(Message::Back);
        tab.settle();
        assert_eq!(tab.app.line().board().to_move(), Some(Side::Bottom));
    }
}

#[test]
fn the_computer_replies_in_a_tab_that_opens_on_a_link_which_changes_nothing() {
    let device = Device::new();
    // Without an id, the link must wait for the archive.
    let link = link_to(&record("1", Side::Bottom, Players::Computer(Strength::Easy)));
    Tab::open(&device).follow(&link);
    let mut tab = Tab::open_at(&device, link.strip_prefix(ADDRESS).unwrap());
    tab.settle();
    assert_eq!(device.stored(), [tab.moves()]);
    assert_eq!(tab.app.line().board().to_move(), Some(Side::Bottom));
}

#[test]
fn a_reload_keeps_the_tabs_own_game() {
    let (mut one, mut other) = different_games(&Device::new());
    one.reload();
    other.reload();
    assert_eq!([one.moves(), other.moves()], ["12", "1"]);
}

#[test]
fn clearing_the_recent_games_in_one_tab_leaves_the_game_on_anothers_board() {
    let device = Device::new();
    let (mut one, mut other) = different_games(&device);
    other.clear_games();
    for in_front in [false, true] {
        one.catch_up(in_front);
        assert_eq!(one.moves(), "12");
    }
    assert_eq!(Tab::open(&device).moves(), "12");
    assert_eq!(device.stored(), ["12", "1"]);
}

#[test]
fn a_game_that_another_tab_cleared_survives_a_reload() {
    let device = Device::new();
    let (mut one, mut other) = different_games(&device);
    other.clear_games();
    one.reload();
    assert_eq!(one.moves(), "12");
    one.shows("kept");
    assert_eq!(device.stored(), ["12", "1"]);
}

#[test]
fn moves_that_storage_refused_do_not_give_way_to_another_tabs() {
    for take_in in [Tab::reload, |tab: &mut Tab| tab.catch_up(false)] {
        let device = Device::new();
        let mut one = Tab::between_friends(&device);
        one.play(&[1]);
        let mut other = Tab::open(&device);
        device.set_full(true);
        one.play(&[2]);
        device.set_full(false);
        other.play(&[3]);
        take_in(&mut one);
        assert_eq!(device.stored(), ["12", "13"]);
    }
}

#[test]
fn a_friend_by_link_gets_one_answer_from_two_tabs() {
    let mut friend = Tab::new();
    friend.choose("against-link");
    friend.play(&[1]);
    let device = Device::new();
    let mut one = Tab::open(&device);
    one.follow(&friend.share());
    one.settle();
    let mut other = Tab::open(&device);
    one.play(&[1]);
    other.play(&[2]);
    assert_eq!(other.moves(), "11");
    assert_eq!(device.stored(), ["11"]);
}

#[test]
fn a_tab_that_shows_another_screen_leaves_the_computers_turn_to_the_first() {
    let device = Device::new();
    let (mut playing, mut away) = (Tab::open(&device), Tab::open(&device));
    away.click(Message::Section(Section::Learn));
    playing.sow(1);
    away.catch_up(true);
    away.reload();
    playing.catch_up(false);
    playing.settle();
    assert_eq!(playing.app.line().board().to_move(), Some(Side::Bottom));
}

#[test]
fn a_game_that_left_the_board_unstored_is_stored_beside_another_tabs_line() {
    let device = Device::new();
    let mut one = Tab::between_friends(&device);
    one.play(&[1]);
    let mut other = Tab::open(&device);
    device.set_full(true);
    one.play(&[2]);
    one.press("new-game");
    device.set_full(false);
    other.play(&[3]);
    one.catch_up(false);
    assert_eq!(device.stored(), ["12", "13"]);
    let games = device.games();
    assert_ne!(games[1].1.id, games[2].1.id);
}

#[test]
fn moves_that_storage_refused_outlast_a_reload_after_another_tab_has_played_on() {
    let device = Device::new();
    let mut one = Tab::between_friends(&device);
    one.play(&[1]);
    let mut other = Tab::open(&device);
    device.set_full(true);
    one.play(&[2]);
    device.set_full(false);
    other.play(&[3]);
    one.reload();
    assert_eq!(device.stored(), ["12", "13"]);
}

#[test]
fn a_tab_that_opens_on_a_lesson_leaves_the_computers_turn_alone() {
    let device = Device::new();
    let mut playing = Tab::open(&device);
    playing.sow(1);
    Tab::open_at(&device, "#/lesson.sowing.1").catch_up(true);
    playing.catch_up(false);
    playing.settle();
    assert!(playing.moves().len() > 1);
}

#[test]
fn a_game_that_another_tab_cleared_and_opened_from_its_link_is_stored_once() {
    for pits in [&[][..], &[1]] {
        let device = Device::new();
        let mut one = Tab::between_friends(&device);
        one.play(pits);
        let link = one.share();
        let mut other = Tab::open(&device);
        other.press("new-game");
        if !pits.is_empty() {
            other.clear_games();
        }
        other.follow(&link);
        one.reload();
        assert_eq!(device.games().len(), 1);
    }
}
