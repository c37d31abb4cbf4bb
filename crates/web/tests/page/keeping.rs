use kalah::{Link, Opponent, Side};
use web::{
    app::{App, Effect, Message, Visit},
    shelf::RECENT_GAMES,
};

use crate::tab::{ADDRESS, Memory, Tab, saved};

fn recent(memory: &Memory) -> Vec<String> {
    let stored = web::shelf::Shelf::new(memory.clone()).open();
    stored
        .recent
        .iter()
        .map(|old| old.saved.game.sowings().iter().map(|one| one.pit().to_string()).collect())
        .collect()
}

fn between_friends(memory: &Memory) -> Tab {
    let mut tab = Tab::open(memory, 1);
    tab.press("A friend");
    tab
}

#[test]
fn the_saved_note_follows_the_latest_write() {
    let memory = Memory::default();
    let mut tab = between_friends(&memory);
    for (is_full, pit) in [(false, 1), (true, 2), (false, 3)] {
        *memory.is_full.borrow_mut() = is_full;
        tab.play(&[pit]);
        assert_eq!(tab.text().contains("saved in this browser"), !is_full);
        assert_eq!(tab.text().contains("Use Save .json"), is_full);
    }
    assert_eq!((Tab::open(&memory, 1).moves().as_str(), recent(&memory).len()), ("123", 0));
}

#[test]
fn two_tabs_that_play_on_from_one_game_both_keep_theirs() {
    let memory = Memory::default();
    let mut one = between_friends(&memory);
    one.play(&[1]);
    let mut other = Tab::open(&memory, 1);
    one.play(&[2]);
    other.play(&[3]);
    assert_eq!(
        (Tab::open(&memory, 1).moves(), recent(&memory)),
        ("13".to_owned(), vec!["12".to_owned()])
    );
}

#[test]
fn an_idle_tab_follows_but_leaves_the_computers_reply_to_the_other() {
    let memory = Memory::default();
    let (mut playing, mut idle) = (Tab::open(&memory, 1), Tab::open(&memory, 2));
    playing.sow(1);
    idle.catch_up(false);
    idle.settle();
    assert_eq!(idle.moves(), "");
    playing.settle();
    idle.catch_up(false);
    assert_eq!((idle.moves(), recent(&memory).len()), (playing.moves(), 0));
}

#[test]
fn the_twenty_most_recent_games_are_kept_and_unreadable_data_outlasts_them() {
    let memory = Memory::default();
    memory.entries.borrow_mut().insert("mancala.game.0.0".into(), "{ half a fi".into());
    let mut tab = between_friends(&memory);
    for game in 0..30 {
        tab.play(&[1 + game % 2, 1 + game / 2 % 5, 6 - game / 10]);
        tab.press("New game");
        tab.press("New game");
    }
    assert_eq!(recent(&memory).len(), RECENT_GAMES);
    assert_eq!(recent(&memory)[0], "254");
    tab.send(Message::ClearRecent);
    assert_eq!(recent(&memory).len(), 0);
    assert_eq!(memory.entries.borrow()["mancala.game.0.0"], "{ half a fi");
}

#[test]
fn a_replaced_game_can_be_brought_back_even_with_storage_full() {
    let memory = Memory::default();
    *memory.is_full.borrow_mut() = true;
    let mut tab = between_friends(&memory);
    tab.play(&[1, 2]);
    tab.follow(&Link::Game(saved("4", Side::Top, Opponent::Friend)));
    tab.settle();
    tab.play(&[1]);
    tab.press("Resume");
    assert_eq!(tab.moves(), "12");
}

#[test]
fn a_finished_game_is_opened_not_resumed() {
    let mut tab = between_friends(&Memory::default());
    tab.play_out();
    let finished = tab.moves();
    tab.press("New game");
    assert!(!tab.text().contains("Resume"));
    tab.press("Open");
    assert_eq!(tab.moves(), finished);
}

#[test]
fn a_turn_link_seats_the_friend_opposite_and_your_own_link_changes_nothing() {
    let mut sender = Tab::new();
    sender.press("A friend by link");
    sender.play(&[3, 6, 1]);
    assert_eq!(sender.moves(), "36");
    sender.press("Send the link");
    let Some(Effect::Share(link)) = sender.done.last().cloned() else {
        panic!("nothing was shared")
    };
    assert!(link.text().starts_with(&format!("{ADDRESS}#k1")));

    sender.send(Message::Load(link.text().into()));
    sender.assert_shows("Your friend’s turn");
    let mut receiver = Tab::new();
    receiver.send(Message::Load(link.text().into()));
    receiver.settle();
    receiver
        .assert_shows("Your friend sowed pit 3 and earned an extra turn. Your friend sowed pit 6");
    receiver.press("Undo");
    receiver.play(&[1]);
    assert_eq!(receiver.moves(), "361");
}

#[test]
fn only_a_loopback_address_is_said_to_work_on_this_device_alone() {
    for (address, is_loopback) in [
        ("http://127.0.0.1:4864/", true),
        ("http://localhost/", true),
        ("http://[::1]:4864/", true),
        ("http://127.example.org/", false),
        ("https://example.org/localhost/", false),
    ] {
        let effects =
            App::new(Visit { address: address.into(), ..Visit::default() }).update(Message::Shared);
        let says_so = |effect: &Effect| matches!(effect, Effect::Announce(words) if words.contains("only on this device"));
        assert_eq!(effects.iter().any(says_so), is_loopback, "{address}");
    }
}

#[test]
fn clearing_the_recent_games_in_one_tab_leaves_the_game_on_anothers_board() {
    let memory = Memory::default();
    let mut one = between_friends(&memory);
    one.play(&[1, 2]);
    let mut other = Tab::open(&memory, 1);
    other.press("New game");
    other.play(&[1]);
    other.send(Message::ClearRecent);
    for in_front in [false, true] {
        one.catch_up(in_front);
        assert_eq!(one.moves(), "12");
    }
    assert_eq!(
        (Tab::open(&memory, 1).moves(), recent(&memory)),
        ("12".to_owned(), vec!["1".to_owned()])
    );
}

#[test]
fn a_link_replaces_only_the_game_that_it_answers() {
    let by_link =
        |moves| Link::Game(saved(moves, Side::Bottom, Opponent::ByLink { seat: Side::Top }));
    for (own_move, kept) in [(Some(1), vec![]), (None, vec!["36"])] {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, 1);
        tab.follow(&by_link("36"));
        tab.settle();
        tab.play(own_move.as_slice());
        tab.follow(&by_link("3611"));
        assert_eq!(recent(&memory), kept);
    }
}

#[test]
fn unreadable_data_can_be_saved_on_any_later_visit() {
    let memory = Memory::default();
    memory.entries.borrow_mut().insert("mancala.game.0.0".into(), "{ half a fi".into());
    Tab::open(&memory, 1).play(&[3]);
    let mut tab = Tab::open(&memory, 1);
    tab.press("Save it as a file");
    assert_eq!(tab.done.last(), Some(&Effect::Download("{ half a fi".into())));
}

#[test]
fn an_old_link_from_the_chat_changes_neither_the_game_nor_the_seat() {
    let by_link = |moves, seat| saved(moves, Side::Bottom, Opponent::ByLink { seat });
    let current = by_link("3611", Side::Bottom);
    let mut tab = Tab::new();
    tab.send(Message::Resume(current.clone()));
    for old in [by_link("36", Side::Top), by_link("361", Side::Bottom)] {
        tab.follow(&Link::Game(old));
        tab.assert_shows("an earlier turn");
        assert_eq!(*tab.app.saved(), current);
    }
    tab.press("New game");
    tab.follow(&Link::Game(by_link("3611", Side::Top)));
    assert_eq!(*tab.app.saved(), current);
}

#[test]
fn a_seat_by_link_survives_a_look_at_the_other_opponents() {
    let mut tab = Tab::new();
    let linked = saved("1", Side::Bottom, Opponent::ByLink { seat: Side::Top });
    tab.follow(&Link::Game(linked.clone()));
    tab.press("A friend");
    assert_eq!(tab.app.saved().settings.opponent, Opponent::Friend);
    tab.press("A friend by link");
    assert_eq!(tab.app.saved(), &linked);
}
