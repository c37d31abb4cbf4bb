//! Older games, results and puzzles, which leave storage for the archive. A tab is closed, or a write
//! refused, at each step of every change.

use std::collections::BTreeSet;

use app::{
    GamesAction, Message, Storage,
    model::{Effect, GameSummary, Imported, Notice, Standing},
    screens::Panel,
};
use kalah::{GameId, Players, Side, Strength};
use reader::Backup;

use crate::{
    device::{Device, GAME, record},
    tab::{Tab, is_archive, link_to},
};

/// Both were written by release 0.1, in one browser.
const OLD_STORAGE: &str = include_str!("../../../../fixtures/storage-v2-played.json");
const OLD_BACKUP: &str = include_str!("../../../../fixtures/backup-v1-played.json");
const NOW: u64 = 1_900_000_000_000;

/// All that a player can see of their past.
#[derive(Debug, PartialEq)]
struct Past {
    games: Vec<GameSummary>,
    standing: Standing,
    /// The rating, the puzzles solved, and the own mistakes.
    puzzles: (u16, usize, usize),
    lessons: usize,
}

fn past(device: &Device) -> Past {
    let mut tab = Tab::open_at(device, "#/you");
    while tab.has("games-more") {
        tab.press("games-more");
    }
    let view = tab.app.view();
    let mut games = view.games.unwrap().listed;
    games.sort_by_key(|it| it.slot);
    // A game's date is that of its last write, and the game on the board may be written again.
    for game in &mut games {
        game.date = None;
    }
    tab.follow("#/puzzles");
    tab.pass_time();
    let Panel::Puzzles(puzzle) = tab.app.view().panel else { panic!("no puzzle") };
    let overview = puzzle.overview.unwrap();
    Past {
        games,
        standing: view.standing,
        puzzles: (overview.rating.points, overview.solved, overview.mistakes),
        lessons: view.preferences.lessons_done.len(),
    }
}

fn at_now(device: Device) -> Device {
    device.clock.millis.set(NOW);
    device
}

fn old_device() -> Device {
    at_now(Device::holding(OLD_STORAGE))
}

/// As release 0.1 left it, since nothing can be moved.
fn old_past() -> Past {
    let device = old_device();
    device.archive.is_full.set(true);
    past(&device)
}

/// Storage as release 0.1 would hold so many lost games against Easy, each with its notes.
fn lost_games(count: u64) -> Vec<(String, String)> {
    let entries = (1..=count).flat_map(|number| {
        let mut game = record(GAME, Side::Bottom, Players::Computer(Strength::Easy));
        let id = *game.id.insert(GameId::from_entropy(number));
        let key = format!("mancala.game.{number}000.{number}000.{number}000");
        [(key, game.to_json()), (format!("mancala.record.{id}"), "easy playing alone".into())]
    });
    entries.collect()
}

fn with_lost_games(count: u64) -> Device {
    let device = at_now(Device::new());
    for (key, value) in lost_games(count) {
        device.put(&key, &value);
    }
    device
}

fn losses(tab: &mut Tab) -> u32 {
    tab.tallies().iter().map(|it| it.1.lost).sum()
}

#[derive(Clone, Copy, Debug)]
enum Fault {
    ClosedBeforeRequest,
    ClosedBeforeReply,
    Refused,
}

/// Runs `begin` on a new device for each fault at each step of its work with the archive, and
/// has `check` look at the tab afterwards.
fn with_each_fault(begin: impl Fn() -> Tab, check: impl Fn(&mut Tab, Fault)) {
    for fault in [Fault::ClosedBeforeRequest, Fault::ClosedBeforeReply, Fault::Refused] {
        'steps: for steps in 0.. {
            let mut tab = begin();
            for step in 0..=steps {
                let Some(index) = tab.pending.iter().position(is_archive) else {
                    assert!(steps > 0, "the archive was not used");
                    break 'steps;
                };
                let effect = tab.pending.remove(index).unwrap();
                match (step == steps, fault, &effect) {
                    (true, Fault::ClosedBeforeReply, Effect::Archive(request)) => {
                        tab.device.archive.answer(request);
                    }
                    (true, Fault::ClosedBeforeRequest | Fault::ClosedBeforeReply, _) => {}
                    (is_faulty, ..) => {
                        tab.device.archive.is_blocked.set(is_faulty);
                        tab.deliver(&effect);
                        tab.device.archive.is_blocked.set(false);
                    }
                }
            }
            if matches!(fault, Fault::Refused) {
                tab.holds_archive = false;
                tab.send(Message::Redraw);
            }
            check(&mut tab, fault);
        }
    }
}

#[test]
fn what_release_0_1_stored_shows_as_it_did_there() {
    let device = old_device();
    let past = past(&device);
    assert_eq!(past, old_past());
    let tallies =
        past.standing.played().map(|it| it.1.all).map(|it| [it.won, it.won_with_help, it.lost]);
    assert_eq!(
        tallies.collect::<Vec<_>>(),
        [[2, 0, 1], [2, 1, 2], [2, 0, 3], [1, 0, 2], [1, 0, 2], [0, 0, 1], [0, 0, 2]]
    );
    assert_eq!(past.standing.themes.iter().map(|it| it.1).collect::<Vec<_>>(), [8, 4, 2]);
    assert_eq!((past.games.len(), past.puzzles, past.lessons), (22, (792, 4, 4), 1));
    let keys = device.storage.keys();
    assert!(keys.iter().all(|key| !key.starts_with("mancala.puzzle.")));
    assert!(keys.iter().filter(|key| key.starts_with("mancala.game.")).count() <= 12);
}

#[test]
fn the_migration_survives_a_fault_at_any_step() {
    let expected = old_past();
    with_each_fault(
        || Tab::open_with(&old_device(), "", true),
        |tab, fault| assert_eq!(past(&tab.device), expected, "{fault:?}"),
    );
    with_each_fault(
        || Tab::open_with(&with_lost_games(1100), "", true),
        |tab, _| assert_eq!(losses(&mut Tab::open(&tab.device)), 1100),
    );
}

#[test]
fn what_an_old_tab_writes_during_and_after_the_migration_is_kept() {
    let device = with_lost_games(30);
    device.put("mancala.puzzle.1", "missed 5");
    device.put("mancala.puzzle.2", "solved 5");
    let mut tab = Tab::open_with(&device, "", true);
    // The old tab solves a puzzle while that is being copied.
    device.put("mancala.puzzle.1", "solved 9");
    tab.holds_archive = false;
    tab.send(Message::Redraw);
    assert_eq!(device.storage.get("mancala.puzzle.2"), None);

    // It no longer sees what was moved. So it sets a solved puzzle again, and stores its own game again.
    device.put("mancala.puzzle.2", "missed 9");
    let (key, game) = &lost_games(1)[0];
    device.put(&key.replacen("1000", "99000", 1), game);
    let past = past(&device);
    assert_eq!(
        (past.games.len(), past.standing.against(Strength::Easy).all.lost, past.puzzles.1),
        (30, 30, 2)
    );
}

#[test]
fn an_import_is_all_or_nothing_whatever_goes_wrong() {
    let (nothing, all) = (past(&at_now(Device::new())), old_past());
    let begin = || {
        let mut tab = Tab::open_with(&at_now(Device::new()), "", true);
        tab.send(Message::Load(OLD_BACKUP.into()));
        tab
    };
    with_each_fault(begin, |tab, fault| {
        let past = past(&tab.device);
        match tab.notice() {
            Some(Notice::Imported(_)) => assert_eq!(past, all, "{fault:?}"),
            Some(Notice::NotImported) => assert_eq!(past, nothing, "{fault:?}"),
            _ => assert!(past == all || past == nothing, "{fault:?}: {past:?}"),
        }
    });
}

#[test]
fn a_backup_of_a_long_history_comes_back_in_once_and_shows_its_progress() {
    let entries = lost_games(6000);
    let mut first = Tab::open_with(&at_now(Device::new()), "", true);
    first.send(Message::Load(Backup { entries, pages: Vec::new() }.to_json()));
    let mut shares = Vec::new();
    first.each_frame(|tab| shares.extend(tab.app.view().chore.map(|it| 100 * it.done / it.steps)));
    assert!(shares.len() > 12 && shares.is_sorted(), "{shares:?}");
    first.holds_archive = false;

    let (file, mut second) = (first.backup(), Tab::open(&at_now(Device::new())));
    for games in [6000, 0] {
        second.send(Message::Load(file.clone()));
        assert_eq!(
            second.notice(),
            Some(Notice::Imported(Imported { games, results: games, ..Imported::default() }))
        );
        assert_eq!(losses(&mut second), 6000);
    }
}

#[test]
fn an_import_counts_the_lines_that_it_cannot_read() {
    let pages =
        vec!["mancala.game.1.1.1 k9zzz\nmancala.later 1\nmancala.puzzle.1 solved 5\n".into()];
    let mut tab = Tab::new();
    tab.send(Message::Load(Backup { entries: Vec::new(), pages }.to_json()));
    let imported = Imported { results: 1, unreadable: 2, ..Imported::default() };
    assert_eq!(tab.notice(), Some(Notice::Imported(imported)));
    tab.shows("backup-unreadable");
}

#[test]
fn starting_and_playing_leave_the_archive_alone() {
    let device = with_lost_games(100);
    Tab::open(&device);
    let (requests, keys) = (device.archive.requests.get(), device.storage.keys().len());
    let mut tab = Tab::open(&device);
    tab.press("play-again");
    tab.play(&[3, 6]);
    assert_eq!((device.archive.requests.get(), keys), (requests, 20));
}

#[test]
fn an_archived_game_is_removed_with_its_result_and_both_can_be_put_back() {
    let device = with_lost_games(15);
    let (mut tab, mut other) = (Tab::open(&device), Tab::open(&device));
    assert_eq!(losses(&mut other), 15);
    let (before, oldest) = (past(&device), tab.other_games().pop().unwrap().slot);
    for is_refused in [false, true] {
        device.archive.is_full.set(is_refused);
        tab.press("you");
        tab.click(Message::Games(GamesAction::Remove(oldest)));
        assert_eq!(tab.app.view().standing.against(Strength::Easy).all.lost, 14);
        other.catch_up(true);
        assert_eq!(losses(&mut other), 14);
        device.archive.is_full.set(false);
        tab.accept();
        tab.catch_up(true);
        assert_eq!(past(&device), before);
    }
    tab.clear_games();
    assert_eq!((device.stored().len(), device.archive.pages.borrow().len()), (1, 0));
}

#[test]
fn a_refused_removal_is_tried_again() {
    let device = with_lost_games(15);
    let mut tab = Tab::open(&device);
    let oldest = tab.other_games().pop().unwrap().slot;
    device.archive.is_full.set(true);
    tab.in_you(|tab| tab.click(Message::Games(GamesAction::Remove(oldest))));
    assert_eq!((device.stored().len(), tab.other_games().len()), (15, 13));
    tab.shows("not-kept");
    device.archive.is_full.set(false);
    tab.catch_up(true);
    assert_eq!(device.stored().len(), 14);
}

/// Sows 1 and 2, and then plays so many other games that this one is archived.
fn with_first_game_archived(tab: &mut Tab) {
    tab.play(&[1, 2]);
    for _ in 0..20 {
        tab.press("new-game");
        tab.play(&[4]);
    }
    assert!(!tab.device.archive.pages.borrow().is_empty());
}

fn lines(device: &Device) -> BTreeSet<usize> {
    past(device).games.iter().map(|it| it.moves).collect()
}

#[test]
fn resuming_an_archived_game_survives_a_fault_at_any_step() {
    let begin = || {
        let mut tab = Tab::between_friends(&Device::new());
        with_first_game_archived(&mut tab);
        tab.press("you");
        tab.press("games-more");
        let slot =
            tab.app.view().games.unwrap().listed.iter().find(|it| it.moves == 2).unwrap().slot;
        tab.holds_archive = true;
        tab.click(Message::Games(GamesAction::Resume(slot)));
        tab
    };
    with_each_fault(begin, |tab, fault| {
        assert_eq!(past(&tab.device).games.len(), 21);
        assert_eq!(lines(&tab.device), [1, 2].into());
        assert!(!matches!(fault, Fault::Refused) || tab.moves() == "12");
    });
}

#[test]
fn a_tab_that_slept_while_its_game_was_played_on_and_archived_overwrites_nothing() {
    let device = Device::new();
    let mut awake = Tab::between_friends(&device);
    awake.play(&[4]);
    let mut asleep = Tab::open(&device);
    with_first_game_archived(&mut awake);
    asleep.play(&[2]);
    awake.catch_up(true);
    for _ in 0..20 {
        awake.press("new-game");
        awake.play(&[4]);
    }
    assert_eq!(lines(&device), [1, 2, 3].into());
}

#[test]
fn a_link_finds_its_game_in_the_archive() {
    let device = with_lost_games(30);
    let mut earlier = record(GAME, Side::Bottom, Players::Computer(Strength::Easy));
    earlier.id = Some(GameId::from_entropy(1));
    let mut tab = Tab::open(&device);
    tab.follow(&link_to(&earlier));
    assert_eq!((tab.app.game().id, device.stored().len(), losses(&mut tab)), (earlier.id, 30, 30));
}

#[test]
fn with_the_archive_blocked_everything_stays_in_storage_and_a_backup_says_what_it_lacks() {
    let device = with_lost_games(30);
    device.archive.is_blocked.set(true);
    let mut tab = Tab::open(&device);
    tab.follow(&link_to(&record("12", Side::Bottom, Players::Friends)));
    assert_eq!((tab.moves().as_str(), losses(&mut tab)), ("12", 30));
    tab.press("you");
    tab.shows("archive-unreadable");
    tab.press("everything-save");
    tab.shows("backup-partial");
}

#[test]
fn storage_that_is_full_makes_room_in_the_archive() {
    let device = with_lost_games(11);
    let mut tab = Tab::open(&device);
    device.set_full(true);
    device.archive.is_full.set(false);
    tab.press("play-again");
    tab.shows("kept");
    assert_eq!(losses(&mut tab), 11);
}

#[test]
fn a_game_whose_writes_are_refused_from_any_move_on_has_all_that_was_called_saved() {
    for refused_from in 0..GAME.len() {
        let device = Device::new();
        let (mut tab, mut saved) = (Tab::between_friends(&device), String::new());
        for (index, digit) in GAME.bytes().take(refused_from + 2).enumerate() {
            device.set_full(index >= refused_from);
            tab.play(&[digit - b'0']);
            if tab.app.view().is_all_stored {
                saved = tab.moves();
            }
        }
        assert_eq!((Tab::open(&device).moves(), saved.len()), (saved, refused_from));
    }
}

#[test]
fn a_tab_that_slept_does_not_hide_the_end_of_its_game() {
    let device = Device::new();
    let mut awake = Tab::between_friends(&device);
    awake.play(&[4]);
    let mut asleep = Tab::open(&device);
    with_first_game_archived(&mut awake);
    asleep.reload();
    assert_eq!(asleep.moves(), "4");
    asleep.press("you");
    assert_eq!(asleep.moves(), "412");
}

#[test]
fn a_refused_write_outlasts_the_move_of_its_old_value_to_the_archive() {
    let device = at_now(Device::new());
    device.put("mancala.puzzle.1", "missed 5");
    let mut tab = Tab::open_at(&device, "#/puzzle.1");
    tab.pass_time();
    device.set_full(true);
    device.archive.is_full.set(false);
    tab.press("retry-reveal");
    tab.pass_time();
    assert!(tab.app.view().is_all_stored);
    assert_eq!(device.value("mancala.puzzle.1").unwrap(), format!("missed {}", NOW / 86_400_000));
}
