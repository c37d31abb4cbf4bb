//! Everything on a device in one file.

use std::cmp::Reverse;

use app::{
    Message, Storage,
    model::{ColourScheme, Effect, Imported, Notice, Preference, Speed, Tally},
    screens::play::{Action, Choice},
};
use kalah::{GameId, Players, Side, Strength};

use crate::{
    device::{Device, GAME, record},
    tab::Tab,
};

const FIXTURE: &str = include_str!("../../../../fixtures/backup-v1.json");

fn imported(games: usize) -> Notice {
    Notice::Imported(Imported { games, ..Imported::default() })
}

/// A tab that has loaded these games between friends, each with an id and its moves.
fn with_games(games: impl IntoIterator<Item = (u64, &'static str)>) -> Tab {
    let mut tab = Tab::new();
    for (id, moves) in games {
        let mut game = record(moves, Side::Bottom, Players::Friends);
        game.id = Some(GameId::from_entropy(id));
        tab.send(Message::Load(game.to_json()));
    }
    tab
}

fn stored(tab: &Tab) -> Vec<String> {
    // The archive can hold an earlier state of a game too, in the same slot.
    let mut by_slot = tab.device.games();
    by_slot.sort_by_key(|(slot, it)| (*slot, Reverse(it.game.sowings().len())));
    by_slot.dedup_by_key(|it| it.0);
    let mut games: Vec<_> = by_slot.iter().map(|it| it.1.game.digits()).collect();
    games.retain(|moves| !moves.is_empty());
    games.sort();
    games
}

#[test]
fn the_fixture_fills_an_empty_device_and_its_game_takes_the_board() {
    let mut tab = Tab::new();
    tab.send(Message::Load(FIXTURE.into()));
    assert_eq!(
        tab.notice(),
        Some(Notice::Imported(Imported { games: 1, results: 2, ..Imported::default() }))
    );
    for _ in 0..2 {
        let preferences = tab.app.view().preferences;
        assert_eq!((&*tab.moves(), preferences.colour_scheme), ("36", ColourScheme::Dark));
        assert!(!preferences.lessons_done.is_empty());
        assert!(tab.in_you(|tab| tab.text_in("record")).contains("Medium"));
        tab.reload();
    }
    assert_eq!(tab.device.storage.get("mancala.puzzle-rating").unwrap(), "1410 31");
}

#[test]
fn a_merge_keeps_every_line_of_both_devices_and_a_second_changes_nothing() {
    let theirs = [(1, "36"), (2, "12"), (3, "43"), (4, "5"), (6, "66")];
    let mut ours = with_games([(2, "123"), (3, "44"), (4, "5"), (5, "2"), (1, "3")]);
    let file = with_games(theirs).backup();
    for new_games in [3, 0] {
        ours.send(Message::Load(file.clone()));
        assert_eq!(ours.notice(), Some(imported(new_games)));
        assert_eq!(stored(&ours), ["123", "2", "36", "43", "44", "5", "66"]);
        assert_eq!([ours.moves(), Tab::open(&ours.device).moves()], ["36", "36"]);
    }
}

#[test]
fn branches_of_a_game_do_not_multiply_as_two_devices_swap_files() {
    let (mut one, mut other) = (with_games([(1, "4")]), Tab::new());
    other.send(Message::Load(one.backup()));
    one.play(&[4]);
    other.play(&[3]);
    for lines in [["43", "44"], ["431", "44"]] {
        for _ in 0..2 {
            one.send(Message::Load(other.backup()));
            other.send(Message::Load(one.backup()));
            assert_eq!([stored(&one), stored(&other)], [lines; 2]);
        }
        other.play(&[1]);
    }
}

#[test]
fn games_by_link_with_no_ids_are_told_apart_though_they_open_alike() {
    let device = Device::new();
    for (key, moves) in [("mancala.game.1000.1000", "3612"), ("mancala.game.2000.2000", "36")] {
        device.put(
            key,
            &record(moves, Side::Bottom, Players::ByLink { seat: Side::Bottom }).to_json(),
        );
    }
    let (file, mut tab) = (Tab::open(&device).backup(), Tab::new());
    for _ in 0..2 {
        tab.send(Message::Load(file.clone()));
        assert_eq!(stored(&tab), ["36", "3612"]);
    }
}

#[test]
fn two_long_lists_of_games_both_outlast_the_next_game() {
    let games = |first: u64| (first..).zip((1..=21).map(|moves| &GAME[..moves]));
    let mut ours = with_games(games(100));
    ours.send(Message::Load(with_games(games(200)).backup()));
    assert_eq!(stored(&ours).len(), 42);
    ours.reload();
    ours.press("new-game");
    assert_eq!(stored(&ours).len(), 42);
}

#[test]
fn of_two_values_the_one_with_more_progress_stays_and_otherwise_this_devices() {
    let rows = [
        ("mancala.theme", Some("light"), "dark", Some("light")),
        ("mancala.speed", None, "fast", Some("fast")),
        ("mancala.name.top", Some(""), "Zoë", Some("Zoë")),
        ("mancala.puzzle.2", Some("solved 5"), "missed 9", Some("solved 5")),
        ("mancala.puzzle-rating", Some("1600 3"), "1400 30", Some("1400 30")),
        (
            "mancala.record.00000002",
            Some("easy lost alone"),
            "easy playing alone",
            Some("easy lost alone"),
        ),
        ("mancala.game.5.5", None, "unreadable", Some("unreadable")),
        ("mancala.of-a-later-release", None, "1", Some("1")),
        ("another-app", None, "1", None),
    ];
    let (ours, theirs) = (Device::new(), Device::new());
    for (key, our_value, their_value, _) in rows {
        our_value.inspect(|value| ours.put(key, value));
        theirs.put(key, their_value);
    }
    ours.put("mancala.record.00000001", "easy playing helped");
    theirs.put("mancala.record.00000001", "easy won alone");
    ours.put("mancala.record.00000003.sealed", "hard won alone");
    theirs.put("mancala.record.00000003", "hard won alone");
    let file = Tab::open(&theirs).backup();
    assert!(!file.contains("another-app"));
    Tab::open(&ours).send(Message::Load(
        file.replace("mancala.speed", "another-app\": \"1\", \"mancala.speed"),
    ));
    for (key, .., merged) in rows {
        assert_eq!(ours.value(key).as_deref(), merged, "{key}");
    }
    let easy = Tally { won_with_help: 1, lost: 1, ..Tally::default() };
    let hard = Tally { won: 1, ..Tally::default() };
    assert_eq!(Tab::open(&ours).tallies(), [(Strength::Easy, easy), (Strength::Hard, hard)]);
}

#[test]
fn with_storage_full_all_of_the_visit_is_saved_and_nothing_is_brought_in() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.device.set_full(true);
    tab.play(&[1]);
    tab.send(Message::Prefer(Preference::Speed(Speed::Slow)));
    tab.send(Message::Load(FIXTURE.into()));
    assert_eq!(tab.notice(), Some(Notice::NotImported));

    let mut other = Tab::new();
    other.send(Message::Load(tab.backup()));
    let preferences = other.app.view().preferences;
    assert_eq!(stored(&other), ["1"]);
    assert_eq!((preferences.speed, preferences.colour_scheme), (Speed::Slow, ColourScheme::System));
}

#[test]
fn the_browser_is_asked_once_to_keep_storage_when_a_game_is_finished() {
    let asked = |tab: &Tab| tab.done.iter().filter(|it| **it == Effect::KeepStorage).count();
    let mut tab = Tab::between_friends(&Device::new());
    tab.play(&[1]);
    assert_eq!(asked(&tab), 0);
    for _ in 0..2 {
        tab.play_out();
        assert_eq!(asked(&tab), 1);
        tab.press("play-again");
    }
}

#[test]
fn a_backup_brings_its_language_at_once_to_a_device_that_has_picked_none() {
    let pick = |tab: &mut Tab, tag| {
        tab.send(Message::ChooseLanguage(tag));
        tab.send(Message::LanguageFetched(Some(tag)));
    };
    let mut theirs = Tab::new();
    pick(&mut theirs, "ja");
    let file = theirs.backup();
    for (picked, expected) in [(None, "ja"), (Some("fr"), "fr")] {
        let mut tab = Tab::new();
        picked.inspect(|tag| pick(&mut tab, tag));
        tab.send(Message::Load(file.clone()));
        tab.done.retain(|effect| matches!(effect, Effect::UseLanguage(_)));
        assert_eq!(tab.done, [Effect::UseLanguage(expected.into())]);
        assert_eq!(tab.device.storage.get("mancala.language").unwrap(), expected);
    }
}

#[test]
fn games_that_storage_refused_are_backed_up_with_their_dates() {
    let device = Device::new();
    device.set_full(true);
    let mut tab = Tab::between_friends(&device);
    for (now, pit) in [(1000, 1), (2000, 2)] {
        device.clock.millis.set(now);
        tab.play(&[pit]);
        tab.press("new-game");
    }
    device.clock.millis.set(3000);
    let mut other = with_games([(1, "4")]);
    other.device.clock.millis.set(4000);
    other.send(Message::Load(tab.backup()));
    let dates: Vec<_> = other.other_games().iter().map(|it| it.date).collect();
    assert_eq!(dates, [Some(2000), Some(1000)]);
}

#[test]
fn a_rating_is_never_replaced_in_silence() {
    let theirs = Device::new();
    theirs.put("mancala.puzzle-rating", "554 9");
    let file = Tab::open(&theirs).backup();
    for (ours, ratings, set_aside) in
        [("856 3", Some([856, 554]), None), ("1710 900 45", None, Some("1710 900 45\n"))]
    {
        let device = Device::new();
        device.put("mancala.puzzle-rating", ours);
        let mut tab = Tab::open(&device);
        tab.send(Message::Load(file.clone()));
        assert_eq!(
            tab.notice(),
            Some(Notice::Imported(Imported { ratings, ..Imported::default() }))
        );
        assert_eq!(device.storage.get("mancala.unreadable-ratings").as_deref(), set_aside);
    }
}

#[test]
fn the_level_that_was_chosen_here_stays_when_a_game_takes_the_empty_board() {
    let mut tab = Tab::new();
    tab.send(Action::Choose(Choice::Level(Strength::Expert)));
    tab.send(Message::Load(with_games([(1, "4")]).backup()));
    assert_eq!((tab.moves().as_str(), tab.app.game().next.strength), ("4", Strength::Expert));
}
