//! The game in progress and the recent games, in one tab.

use app::{
    App, GamesAction, Message, Visit,
    model::{ColourScheme, Notice, Preference},
    screens::play::{Action, Choice},
};
use kalah::{Players, Side};

use crate::{
    device::{Device, record},
    page::{KEYS, count_key},
    tab::{Tab, link_to},
};

const TODAY: u64 = 1_800_000_000_000;
const CENTURY: u64 = 3_155_760_000_000;

#[test]
fn the_saved_note_follows_the_latest_write() {
    let device = Device::new();
    let mut tab = Tab::between_friends(&device);
    for (is_full, pit) in [(false, 1), (true, 2), (false, 3)] {
        device.set_full(is_full);
        tab.play(&[pit]);
        assert_eq!(tab.has("kept"), !is_full);
        assert_eq!(tab.has("not-kept"), is_full);
    }
    assert_eq!(Tab::open(&device).moves(), "123");
    assert_eq!(device.stored(), ["123"]);
}

#[test]
fn every_game_is_kept_until_it_is_cleared_and_unreadable_data_outlasts_them() {
    let device = Device::new();
    device.put("mancala.game.0.0", "{ half a fi");
    let mut tab = Tab::between_friends(&device);
    for game in 0..30 {
        tab.play(&[1 + game % 2, 1 + game / 2 % 5, 6 - game / 10]);
        tab.press("new-game");
        tab.press("new-game");
    }
    assert_eq!(device.stored().len(), 30);
    tab.in_you(|tab| {
        let listed = |tab: &Tab| tab.app.view().games.map(|it| (it.listed.len(), it.total));
        assert_eq!(listed(tab), Some((20, 30)));
        tab.press("games-more");
        assert_eq!(listed(tab), Some((30, 30)));
        tab.lacks("games-more");
    });
    assert_eq!(device.stored()[0], "254");
    tab.clear_games();
    assert_eq!(device.stored().len(), 0);
    assert_eq!(device.storage.entries.borrow()["mancala.game.0.0"], "{ half a fi");
}

#[test]
fn a_replaced_game_can_be_brought_back_even_with_storage_full() {
    let device = Device::new();
    device.set_full(true);
    let mut tab = Tab::between_friends(&device);
    tab.play(&[1, 2]);
    tab.follow(&link_to(&record("4", Side::Top, Players::Friends)));
    tab.settle();
    tab.play(&[1]);
    tab.resume(0);
    assert_eq!(tab.moves(), "12");
}

#[test]
fn clearing_the_recent_games_stores_a_game_that_had_no_room() {
    let device = Device::new();
    let mut tab = Tab::between_friends(&device);
    tab.play(&[1]);
    tab.press("new-game");
    device.set_full(true);
    tab.play(&[2]);
    tab.shows("not-kept");
    tab.clear_games();
    tab.shows("kept");
    assert_eq!(device.stored(), ["2"]);
}

#[test]
fn a_finished_game_is_reviewed_not_resumed() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.play_out();
    let finished = tab.moves();
    tab.press("play-again");
    tab.in_you(|tab| {
        tab.lacks("games-resume");
        tab.press("review");
    });
    assert_eq!(tab.app.line().digits(), finished);
}

#[test]
fn an_earlier_line_of_a_game_is_kept_beside_it_once_however_often_it_is_opened() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.play(&[1]);
    let link = tab.share();
    tab.play(&[2]);
    for _ in 0..3 {
        tab.follow(&link);
        assert_eq!(tab.device.stored(), ["1", "12"]);
        assert!(tab.app.game().id.is_some());
    }
}

#[test]
fn only_a_loopback_address_is_said_to_work_on_this_device_alone() {
    for (hostname, is_loopback) in [
        ("127.0.0.1", true),
        ("localhost", true),
        ("[::1]", true),
        ("127.example.org", false),
        ("localhost.example.org", false),
        ("example.org", false),
    ] {
        let address = format!("http://{hostname}/localhost/");
        let visit = Visit { address, hostname: hostname.into(), ..Visit::default() };
        let output = App::new(visit).update(Message::Shared);
        let said = KEYS.with(|keys| ui::speech(&output, keys)).concat();
        assert_eq!(count_key(&said, "loopback") > 0, is_loopback, "{hostname}");
    }
}

#[test]
fn a_clock_that_was_once_a_century_ahead_does_not_date_later_games() {
    let device = Device::new();
    let mut tab = Tab::between_friends(&device);
    for (now, pit) in [(TODAY + CENTURY, 1), (TODAY, 2), (TODAY + 1000, 4)] {
        device.clock.millis.set(now);
        tab.play(&[pit]);
        tab.press("new-game");
    }
    device.clock.millis.set(TODAY + 5000);
    let dates: Vec<_> = Tab::open(&device).other_games().iter().map(|it| it.date).collect();
    assert_eq!(dates, [TODAY + 1000, TODAY, TODAY + 5000].map(Some));
    assert_eq!(device.stored(), ["4", "2", "1"]);
}

#[test]
fn unreadable_data_can_be_saved_on_any_later_visit() {
    let device = Device::new();
    device.put("mancala.game.0.0", "{ half a fi");
    let mut first = Tab::open(&device);
    assert!(matches!(first.notice(), Some(Notice::Unreadable(_))));
    first.play(&[3]);
    let mut tab = Tab::open(&device);
    tab.in_you(|tab| tab.press("offer-save-unreadable"));
    assert_eq!(tab.downloaded(), "{ half a fi");
}

#[test]
fn any_number_of_unreadable_values_make_one_row_that_can_be_saved_and_cleared() {
    let device = Device::new();
    for number in 0..500 {
        device.put(&format!("mancala.game.{number}.{number}"), &format!("scrap {number}."));
    }
    let mut tab = Tab::open(&device);
    tab.play(&[3]);
    tab.press("you");
    assert_eq!(count_key(&tab.keys(), "offer-save-unreadable"), 1);
    tab.press("offer-save-unreadable");
    let file = tab.downloaded();
    assert!((0..500).all(|number| file.contains(&format!("scrap {number}."))));

    tab.press("unreadable-clear");
    assert_eq!(tab.app.view().games.unwrap().unreadable, 500);
    tab.accept();
    tab.lacks("offer-save-unreadable");
    assert!(device.storage.entries.borrow().values().all(|value| !value.contains("scrap")));
    assert_eq!(device.stored(), ["3"]);
}

#[test]
fn a_game_that_was_left_while_storage_was_full_is_stored_once_there_is_room() {
    let device = Device::new();
    let mut tab = Tab::between_friends(&device);
    device.set_full(true);
    tab.play(&[1, 2]);
    tab.press("new-game");
    device.set_full(false);
    tab.play(&[4]);
    assert_eq!(device.stored(), ["4", "12"]);
}

#[test]
fn removed_games_can_be_put_back_in_their_places() {
    let mut tab = Tab::between_friends(&Device::new());
    for pit in [1, 2, 4] {
        tab.device.clock.millis.set(TODAY * u64::from(pit));
        tab.play(&[pit]);
        tab.press("new-game");
    }
    let before = tab.other_games();
    tab.press("you");
    tab.click(Message::Games(GamesAction::Remove(before[1].slot)));
    assert_eq!(tab.device.stored(), ["4", "1"]);
    tab.click(Message::Games(GamesAction::Remove(before[0].slot)));
    tab.accept();
    tab.accept();
    assert_eq!(tab.device.stored().len(), 3);
    assert_eq!(tab.other_games(), before);
}

#[test]
fn whatever_was_refused_is_stored_when_the_page_is_left_with_room_again() {
    let device = Device::new();
    let mut tab = Tab::between_friends(&device);
    device.set_full(true);
    tab.send(Message::Prefer(Preference::ColourScheme(ColourScheme::Dark)));
    tab.shows("not-kept");
    tab.lacks("kept");
    tab.play(&[1]);
    device.set_full(false);
    tab.send(Message::Hidden(true));
    tab.shows("kept");
    assert_eq!(device.stored(), ["1"]);
    assert_eq!(device.storage.entries.borrow()["mancala.theme"], "dark");
}

#[test]
fn a_refused_write_does_not_undo_a_later_one_of_another_tab() {
    let device = Device::new();
    let (mut first, mut second) = (Tab::open(&device), Tab::open(&device));
    device.set_full(true);
    first.send(Message::Prefer(Preference::ColourScheme(ColourScheme::Dark)));
    device.set_full(false);
    second.send(Message::Prefer(Preference::ColourScheme(ColourScheme::Light)));
    first.catch_up(false);
    assert_eq!(device.storage.entries.borrow()["mancala.theme"], "light");
    assert_eq!(first.app.view().preferences.colour_scheme, ColourScheme::Light);
}

#[test]
fn the_way_back_passes_over_a_game_in_which_only_the_computer_moved() {
    let mut tab = Tab::new();
    tab.play(&[1]);
    let (played, slot) = (tab.moves(), tab.in_you(|tab| tab.app.view().games.unwrap().current));
    tab.send(Action::Choose(Choice::First(Side::Top)));
    for _ in 0..2 {
        tab.send(Action::NewGame);
        tab.settle();
        assert_ne!(tab.moves(), "");
    }
    assert_eq!(tab.notice(), Some(Notice::Abandoned(slot)));
    tab.accept();
    assert_eq!(tab.moves(), played);
}

#[test]
fn opening_a_game_leaves_its_date() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.device.clock.millis.set(TODAY);
    tab.play(&[1]);
    tab.press("new-game");
    tab.device.clock.millis.set(TODAY + CENTURY);
    tab.resume(0);
    tab.press("new-game");
    assert_eq!(tab.other_games()[0].date, Some(TODAY));
}

#[test]
fn a_game_that_is_left_unstored_is_not_called_kept() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.device.set_full(true);
    tab.play(&[1]);
    tab.press("new-game");
    tab.lacks("notice-abandoned");
    tab.shows("offer-go-back");
}
