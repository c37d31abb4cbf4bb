//! What each release wrote still opens whole. The samples are in `fixtures/`.

use app::{
    Message,
    model::{Preference, Preferences, Speed, Switch},
    screens::{Kind, play::Action},
};
use kalah::{GameRecord, OpponentKind, Players, Shared, Side, Strength};

use crate::{
    device::{Device, record},
    tab::{Tab, link_to},
};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../fixtures/", $name))
    };
}

fn recent(tab: &mut Tab) -> Vec<(Players, usize, Option<u64>)> {
    tab.other_games().iter().map(|game| (game.players, game.moves, game.date)).collect()
}

#[test]
fn version_1_storage_opens_whole_and_play_goes_on() {
    let device = Device::holding(fixture!("storage-v1.json"));
    device.clock.millis.set(1_800_000_000_000);
    let mut tab = Tab::open(&device);
    assert_eq!(*tab.app.game(), record("3", Side::Bottom, Players::Computer(Strength::Hard)));
    let by_link = Players::ByLink { seat: Side::Top };
    assert_eq!(recent(&mut tab), [(by_link, 2, Some(1_798_200_000_000))]);
    let mut preferences = Preferences::default();
    preferences.set(Preference::Speed(Speed::Fast));
    preferences.set(Preference::LessonDone(app::model::lessons::LessonId::Sowing));
    for switch in [Switch::Preview, Switch::Shortcuts, Switch::Welcome] {
        preferences.set(Preference::Switch(switch, false));
    }
    assert_eq!(tab.app.view().preferences, preferences);

    let sow = |tab: &mut Tab, side| {
        tab.send(Message::Sow(side, kalah::Pit::ALL[0]));
        tab.pass_time();
    };
    sow(&mut tab, Side::Bottom);
    tab.resume(0);
    sow(&mut tab, Side::Top);
    tab.follow(&link_to(&record("3612", Side::Bottom, by_link)));
    assert_eq!(device.stored(), ["3612", "31"]);
}

#[test]
fn version_2_storage_opens_whole() {
    let device = Device::holding(fixture!("storage-v2.json"));
    device.clock.millis.set(1_800_000_000_000);
    let before = device.storage.entries.borrow().clone();
    let mut tab = Tab::open(&device);
    let GameRecord { id, players, next, .. } = *tab.app.game();
    assert_eq!((id.unwrap().to_string(), tab.moves()), ("7Kq2mZx9".into(), "36".into()));
    assert_eq!(players, Players::Friends);
    assert_eq!((next.opponent, next.strength), (OpponentKind::ByLink, Strength::Hard));
    assert_eq!(
        recent(&mut tab),
        [(Players::ByLink { seat: Side::Top }, 1, Some(1_798_300_000_000))]
    );
    assert_eq!(tab.app.view().preferences.speed, Speed::Slow);
    assert_eq!(*device.storage.entries.borrow(), before);
}

#[test]
fn keys_are_written_as_documented() {
    let device = Device::holding(fixture!("storage-v2.json"));
    device.clock.millis.set(1_800_000_000_000);
    let mut tab = Tab::open(&device);
    tab.play(&[1]);
    let key = "mancala.game.4954000000002.7219004466107421930.1800000000000";
    let json = tab.app.game().to_json();
    assert_eq!(device.storage.entries.borrow()[key], json);
    assert_eq!(device.stored(), ["361", "1"]);
    assert_eq!(tab.own_storage.entries.borrow()["mancala.tab"], format!("{key}\n{json}"));
}

#[test]
fn every_saved_game_loads_and_is_saved_again_as_it_was() {
    for json in [
        fixture!("save-v1.json"),
        fixture!("save-v1-identified.json"),
        fixture!("save-v1-match.json"),
        fixture!("save-v1-fair.json"),
    ] {
        let mut tab = Tab::new();
        tab.send(Message::Load(json.into()));
        tab.click(Action::Save);
        assert_eq!(tab.downloaded(), json);
    }
}

#[test]
fn every_link_opens() {
    for link in fixture!("links-v1.txt").lines().chain(fixture!("links-v2.txt").lines()) {
        let tab = Tab::open_at(&Device::new(), link);
        match Shared::read(link).unwrap() {
            Shared::Game(GameRecord { id, game, players, .. }) => {
                let opened = tab.app.game();
                assert_eq!((opened.id, &opened.game, opened.players), (id, &game, players));
            }
            Shared::Position(board) => {
                assert_eq!((tab.screen(), tab.app.line().board()), (Kind::Analysis, board));
            }
        }
    }
}

/// The turn of a friend on the bottom row, whose page knows nothing of ids.
fn reply_in_version_1(mut saved: GameRecord) -> String {
    while saved.game.board().to_move() == Some(Side::Bottom) {
        saved.game.sow(saved.game.board().position().legal_pits().last().unwrap()).unwrap();
    }
    saved.players = Players::ByLink { seat: Side::Top };
    format!("#{}", Shared::Game(saved).fragment())
}

#[test]
fn a_game_begun_in_version_1_is_finished_with_a_friend_who_sends_only_version_1() {
    // Where the top row opens, the first link is an invitation with no moves.
    for first in Side::BOTH {
        let seated = Players::ByLink { seat: Side::Top };
        let mut chat = vec![reply_in_version_1(record("", first, seated))];
        let mut tab = Tab::new();
        while tab.app.line().board().winner().is_none() {
            tab.follow(chat.last().unwrap());
            tab.reload();
            tab.play_out();
            let (link, moves) = (tab.share(), tab.moves());
            assert!(link.contains("#k1"), "an old page cannot read {link}");
            let Ok(Shared::Game(saved)) = Shared::read(&link) else {
                panic!("{link} holds no game")
            };
            assert_eq!(saved.game.digits(), moves);

            // With no id, a repeated invitation or any old link after the end looks like a rematch.
            let is_over = tab.app.line().board().winner().is_some();
            for old in chat.iter().skip(1).filter(|_| !is_over).chain([&link]) {
                tab.follow(old);
                assert_eq!((tab.moves(), tab.app.game().players), (moves.clone(), seated));
            }
            assert_eq!(tab.device.stored(), [moves]);
            chat.push(reply_in_version_1(saved));
        }
    }
}
