//! In "x-pseudo" no message has an ASCII letter, so any that is left bypassed the catalogue.

use app::{
    Message, Output, SolverState, Thinking, ViewModel,
    model::{
        Arrival, Cue, Download, Event, Export, FileKind, Imported, LoadFault, Names, Notice,
        Obstacle, Overlay, Preference, Preferences, Seats, Switch, WorkerFault,
        lessons::{TaskId, Verdict},
    },
    screens::{Kind, Panel, lesson, play, retry},
};
use kalah::{Cell, GameRecord, LinkError, Pit, Players, Position, Side, Strength};
use reader::Refusal;
use words::Words;

use crate::{
    addresses::tour,
    coaching::{game_reaching, retrying},
    device::{DRAW, Device, GAME, record},
    page::{count_key, language},
    puzzles,
    story::explaining,
    tab::Tab,
    warnings::warned,
};

const SEATS: [Seats; 6] = [
    Seats::Computer,
    Seats::Friends,
    Seats::ByLink(Side::Bottom),
    Seats::ByLink(Side::Top),
    Seats::Lesson,
    Seats::Rows,
];

/// Words of the save format, which a refusal quotes as they stand in the file.
const FILE_WORDS: [&str; 9] =
    ["mancala", "game", "json", "format", "version", "first", "moves", "bottom", "top"];

/// The text of some HTML, and the values of its attributes that people read or hear.
fn readable(html: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for (tag, text) in html.split('<').filter_map(|piece| piece.split_once('>')) {
        found.push(text);
        let is_for_machines = tag.starts_with("meta")
            && !["description", "og:title", "image:alt"].iter().any(|it| tag.contains(it));
        for name in ["aria-label", "aria-description", "title", "alt", "placeholder", "content"] {
            let value = tag.split_once(&format!(" {name}=\"")).filter(|_| !is_for_machines);
            found.extend(value.map(|(_, rest)| rest.split('"').next().unwrap()));
        }
    }
    found
}

#[track_caller]
fn assert_no_english<'a>(texts: impl IntoIterator<Item = &'a str>, allowed: &[&str]) {
    for text in texts {
        let plain = ["&quot;", "&amp;", "&lt;", "&gt;"]
            .iter()
            .fold(text.to_owned(), |text, entity| text.replace(entity, " "));
        let mut words = plain.split(|letter: char| !letter.is_ascii_alphabetic());
        let english = words.find(|word| !word.is_empty() && !allowed.contains(word));
        assert_eq!(english, None, "in {text:?}");
        assert_eq!(words::pits::plain(text), text, "a pit's mark is left");
    }
}

#[track_caller]
fn check_view(view: &ViewModel, pseudo: &Words) {
    let html = ui::draw(view, pseudo).html();
    let is_own_name = |text: &&str| words::Language::ALL.iter().any(|it| it.name == *text);
    assert_no_english(readable(&html).into_iter().filter(|it| !is_own_name(it)), &[]);
}

#[track_caller]
fn check(tab: &Tab, pseudo: &Words) {
    check_view(&tab.app.view(), pseudo);
    assert_no_english(tab.speech(pseudo).iter().map(String::as_str), &[]);
}

#[test]
fn the_check_finds_english() {
    let html = r#"<p class="a" title="b">c</p><meta name="description" content="d">"#;
    assert_eq!(readable(html).concat(), "cbd");
    let english = Tab::new().html();
    assert!(std::panic::catch_unwind(|| assert_no_english(readable(&english), &[])).is_err());
}

#[test]
fn the_document_has_no_english() {
    let html = ui::document::html("assets", &language("x-pseudo"));
    assert!(html.contains("lang=\"x-made-up\""));
    assert_no_english(readable(&html), &[]);
}

#[test]
fn no_screen_has_english() {
    let pseudo = language("x-pseudo");
    tour(&mut |tab| {
        check(tab, &pseudo);
        let mut view = tab.app.view();
        (view.is_on_loopback, view.has_new_release) = (true, true);
        (view.solver, view.stand_in) = (SolverState::Unavailable, Some(Strength::Expert));
        for (seats, thinking) in
            SEATS.into_iter().zip([Thinking::Normally, Thinking::Longer].repeat(3))
        {
            (view.table.seats, view.table.thinking) = (seats, Some(thinking));
            check_view(&view, &pseudo);
        }
        // The coach's words come with its proofs, which are quick only late in a game.
        if tab.app.line().board().position().stones_in_pits() <= 22
            && tab.screen() == Kind::Analysis
        {
            tab.settle();
            check(tab, &pseudo);
        }
    });
}

#[test]
fn no_game_has_english() {
    let pseudo = language("x-pseudo");
    let device = Device::new();
    device.put("mancala.game.0.0", "");
    let mut tab = Tab::open(&device);
    let computers = Strength::ALL.iter().map(|&level| Players::Computer(level));
    let by_link = Side::BOTH.map(|seat| Players::ByLink { seat });
    for players in computers.chain(by_link).chain([Players::Friends]) {
        for moves in [0, 1, 2, GAME.len()] {
            tab.send(Message::Load(record(&GAME[..moves], Side::Bottom, players).to_json()));
            check(&tab, &pseudo);
            tab.send(play::Action::Choose(play::Choice::Level(Strength::Easy)));
            tab.send(Message::RepeatTurn);
            check(&tab, &pseudo);
        }
    }

    device.set_full(true);
    tab.choose("take-turns");
    tab.press("play-again");
    for digit in GAME.bytes() {
        tab.pending.clear();
        tab.told.clear();
        let (side, pit) = (tab.app.line().board().mover(), Pit::new(digit - b'0').unwrap());
        tab.send(Message::Point(Some(Cell::Pit(side, pit))));
        tab.send(play::Action::Hint);
        check(&tab, &pseudo);
        if tab.app.line().board().position().stones_in_pits() <= 22 {
            for _ in 0..2 {
                tab.settle();
                check(&tab, &pseudo);
                tab.send(play::Action::Hint);
            }
        }
        tab.send(Message::Sow(side, pit));
        tab.send(Message::Sow(side, pit));
        check(&tab, &pseudo);
        tab.pass_time();
    }
    assert_eq!(tab.moves(), GAME);
    tab.press("play-again");
    check(&tab, &pseudo);
}

#[test]
fn no_sheet_has_english() {
    let (pseudo, mut tab) = (language("x-pseudo"), Tab::between_friends(&Device::new()));
    tab.play_out();
    tab.press("play-again");
    tab.play(&[1]);
    tab.in_sheet(Overlay::Opponent, |tab| {
        tab.shows("reset-match");
        check(tab, &pseudo);
        tab.type_in("names", &|_| "Юля".into());
        for key in ["against-link", "against-computer", "level-easy", "level-hard", "level-perfect"]
        {
            tab.press(key);
            check(tab, &pseudo);
        }
        tab.press("new-game");
    });
    tab.pass_time();
    tab.send(Message::Load(record("3", Side::Bottom, Players::Computer(Strength::Easy)).to_json()));
    tab.in_sheet(Overlay::Opponent, |tab| {
        tab.press("level-hard");
        tab.shows("change-level");
        check(tab, &pseudo);
    });
    tab.in_sheet(Overlay::Preferences, |tab| {
        tab.shows("vibration");
        check(tab, &pseudo);
    });
}

#[test]
fn no_ending_or_frame_before_it_has_english() {
    let (pseudo, mut seen) = (language("x-pseudo"), String::new());
    let by_link = Side::BOTH.map(|seat| Players::ByLink { seat });
    for players in by_link.into_iter().chain([Players::Friends]) {
        for moves in [GAME, DRAW, &lopsided()] {
            let mut tab = Tab::playing(&record(moves, Side::Bottom, players));
            tab.send(Message::Prefer(Preference::Switch(Switch::FaceToFace, true)));
            tab.send(Message::RepeatTurn);
            tab.each_frame(|tab| {
                check_view(&tab.app.view(), &pseudo);
                seen += &tab.keys();
            });
        }
    }
    for key in ["ending-win", "ending-drawn", "ending-looking", "moment-sweep"] {
        assert!(count_key(&seen, key) > 0, "no {key}");
    }
}

/// A game with a wide margin.
fn lopsided() -> String {
    let mut tab = Tab::between_friends(&Device::new());
    tab.play_out();
    tab.moves()
}

#[test]
fn no_explanation_or_warning_has_english() {
    let pseudo = language("x-pseudo");
    let game = record(GAME, Side::Bottom, Players::Friends);
    for index in 20..GAME.len() {
        let mut tab = explaining(&game, index);
        check(&tab, &pseudo);
        tab.press("review-show");
        tab.settle();
        check(&tab, &pseudo);
    }
    let mut tab = warned();
    check(&tab, &pseudo);
    tab.press("warning-take-back");
    check(&tab, &pseudo);
}

#[test]
fn no_puzzle_has_english() {
    let pseudo = language("x-pseudo");
    let mut tab = puzzles::opened(&Device::new(), &format!("puzzle.{}", puzzles::with_reply()));
    puzzles::miss(&mut tab);
    for key in ["try-again", "hint", "hint-show-pit", "retry-reveal", "next"] {
        check(&tab, &pseudo);
        tab.press(key);
        tab.settle();
    }
}

#[test]
fn no_lesson_has_english() {
    let (pseudo, mut tab) = (language("x-pseudo"), Tab::new());
    tab.follow("#/lesson.sowing.1");
    for task in std::iter::successors(Some(TaskId::FIRST), |task| task.next()) {
        for pit in 1..=6 {
            tab.told.clear();
            tab.send(lesson::Action::Open(task));
            check(&tab, &pseudo);
            tab.play(&[pit]);
            check(&tab, &pseudo);
        }
    }
}

/// One or more of each. The match stops a new notice from being left out unseen.
#[expect(clippy::too_many_lines, reason = "a list")]
fn every_notice(tab: &Tab) -> Vec<Notice> {
    let (game, slot) = (
        Box::new(tab.app.game().clone()),
        Tab::new().in_you(|tab| tab.app.view().games.unwrap().current),
    );
    let file = Download { kind: FileKind::Game, text: "1".into() };
    let (board, moves) = (game.game.board(), 1);
    let save = GameRecord::default().to_json();
    let save_faults = [
        String::new(),
        "1".repeat(1_000_001),
        "[]".into(),
        "{".into(),
        "{“".into(),
        "1 {}".into(),
        "{} 1".into(),
        "{}".into(),
        save.replace("mancala-game", "1"),
        save.replace("kalah-6-4", "1"),
        save.replace("\"version\": 1", "\"version\": 2"),
        save.replace("\"version\": 1", "\"version\": \"1\""),
        save.replace("\"bottom\",", "\"1\","),
        save.replace("[]", "1"),
        save.replace("[]", "[7]"),
        save.replace("[]", "[3, 3]"),
        save.replace("[]", "[3]"),
    ]
    .map(|text| GameRecord::from_json(&text).unwrap_err());
    let link_faults = [
        LinkError::NoGame,
        LinkError::TooLong,
        LinkError::CutShort,
        LinkError::Damaged,
        LinkError::NewerVersion(3),
    ];
    let position_faults = ["1", "?,0,0,0,0,0,0,0,0,0,0,0,0,0", "1,0,0,0,0,0,0,0,0,0,0,0,0,0"]
        .map(|text| Refusal::from(text.parse::<Position>().unwrap_err()));
    let mut refusals = vec![
        Refusal::Unfinished("moves".into()),
        Refusal::RowsOutOfOrder,
        Refusal::NotOnlyPits,
        Refusal::PitsRoundTheBoard,
        Refusal::Capitals,
        Refusal::TwoLinks,
        Refusal::PositionOrPits,
        Refusal::NoMoves(Position::START),
        Refusal::Address,
        Refusal::Backup,
        Refusal::DamagedBackup,
        Refusal::BackupTooLarge,
        Refusal::Unknown,
    ];
    refusals.extend(save_faults.clone().map(Refusal::from));
    refusals.extend(link_faults.map(Refusal::from));
    refusals.extend(position_faults);
    assert_has_every_variant(&refusals, include_str!("../../../reader/src/refusal.rs"), "Refusal");

    let mut notices = vec![
        Notice::Abandoned(slot),
        Notice::AbandonedUnstored(slot),
        Notice::Invited,
        Notice::UndoneAfterSending,
        Notice::OldLink(slot),
        Notice::SameGame,
        Notice::Removed,
        Notice::PutBack,
        Notice::OwnLink(game.clone()),
        Notice::EarlierTurn(game.clone()),
        Notice::OtherMoves(game),
        Notice::NotLoaded(LoadFault::File),
        Notice::UnknownAddress,
        Notice::Shared,
        Notice::ConfirmClearGames,
        Notice::GamesCleared,
        Notice::ConfirmClearRecord,
        Notice::RecordCleared,
        Notice::ConfirmClearUnreadable,
        Notice::UnreadableCleared,
        Notice::RetryDone(2),
        Notice::Estimated,
        Notice::NoBook,
        Notice::NoLanguage,
        Notice::UnknownPuzzle,
    ];
    for how in [Arrival::File, Arrival::Link, Arrival::Resumed] {
        notices.push(Notice::Arrived { how, moves, board: Some(board), displaced: Some(slot) });
    }
    for export in [Export::File(file.clone()), Export::Pits("1".into()), Export::Link("1".into())] {
        notices.extend([
            Notice::Copied(export.clone()),
            Notice::NotShared(export.clone()),
            Notice::CopyByHand(export),
        ]);
    }
    notices.extend(save_faults.map(Notice::Unreadable));
    notices.extend(refusals.iter().cloned().map(LoadFault::Refused).map(Notice::NotLoaded));
    notices.push(Notice::NotAPosition(Refusal::RowsOutOfOrder));
    notices.extend([true, false].map(|after_a_week| Notice::MayBeWiped { after_a_week }));
    let imported = Imported { games: 2, results: 3, unreadable: 4, ratings: Some([856, 554]) };
    notices.extend([Notice::Imported(imported), Notice::NotImported, Notice::FollowedKept]);
    notices.extend([Notice::Downloaded(file.clone()), Notice::PartlyBackedUp(file)]);
    let worker_faults = [WorkerFault::Levels, WorkerFault::Solver, WorkerFault::NoMemory];
    notices.extend(worker_faults.map(Notice::WorkerLost));
    assert_has_every_variant(&notices, include_str!("../../../app/src/model/notice.rs"), "Notice");
    notices
}

/// Compares samples with the enum's source, so that a new variant cannot go untested.
fn assert_has_every_variant(samples: &[impl std::fmt::Debug], source: &str, name: &str) {
    let body = source.split_once(&format!("pub enum {name} {{")).unwrap().1;
    let first_word = |text: &str| text.chars().take_while(char::is_ascii_alphabetic).collect();
    let names: Vec<String> = samples.iter().map(|it| first_word(&format!("{it:?}"))).collect();
    for line in body.split_once("\n}").unwrap().0.lines().filter_map(|it| it.strip_prefix("    ")) {
        let variant = first_word(line);
        assert!(variant.is_empty() || names.contains(&variant), "no sample of {name}::{variant}");
    }
}

#[test]
fn no_notice_has_english() {
    let (pseudo, tab) = (language("x-pseudo"), Tab::new());
    let mut view = tab.app.view();
    view.is_on_loopback = true;
    for notice in every_notice(&tab) {
        let names_keys =
            matches!(notice, Notice::Unreadable(_) | Notice::NotLoaded(_) | Notice::Downloaded(_));
        let allowed = if names_keys { &FILE_WORDS[..] } else { &[] };
        view.notice = Some(notice.clone());
        assert_no_english(readable(&ui::draw(&view, &pseudo).html()), allowed);
        assert_no_english([&*speak(Event::Noticed(notice), Seats::Computer, &pseudo)], allowed);
    }
}

fn speak(event: Event, seats: Seats, words: &Words) -> String {
    let is_sound = matches!(event, Event::Cue(_));
    let output = Output {
        redraw: app::Redraw::Everything,
        events: vec![event],
        seats,
        names: Names::default(),
        orientation: app::model::Orientation::Across,
        preferences: Preferences::default(),
        is_on_loopback: true,
        effects: Vec::new(),
    };
    let said = ui::speech(&output, words).concat();
    assert_eq!(said.is_empty(), is_sound, "{:?}", output.events);
    said
}

#[test]
fn no_speech_has_english() {
    let pseudo = language("x-pseudo");
    let game = record(GAME, Side::Bottom, Players::Friends).game;
    let mut events = vec![
        Event::Undone(1),
        Event::Undone(2),
        Event::NothingToUndo,
        Event::NewGame,
        Event::MatchStands([1, 2]),
        Event::FairStart(engine::fair_start(Side::Top, engine::Seed(1)).sowings().to_vec()),
        Event::Cue(Cue::Lift(4)),
        Event::ChoiceWaits,
        Event::BackInGame,
        Event::Overtaken,
        Event::NotKept,
        Event::SteppedBack,
        Event::Repeated(Vec::new()),
        Event::Repeated(game.last_turn().to_vec()),
        Event::SetUp(game.start()),
        Event::ThinkingLonger,
        Event::NoHintNow,
        Event::ReviewStarted,
        Event::Showing(game.sowings()[0]),
        Event::SideGameStarted,
        Event::CountAsked {
            entered: Some((Cell::Store(Side::Bottom), 3)),
            next: Cell::Store(Side::Top),
        },
        Event::Noticed(Notice::Shared),
    ];
    events.extend(
        game.sowings()
            .iter()
            .flat_map(|&it| [Event::Previewed(it), Event::Sown(it), Event::Turn(it.after())]),
    );
    for task in std::iter::successors(Some(TaskId::FIRST), |task| task.next()) {
        events.push(Event::TaskSet(task));
        events.extend(
            [None, Some(Verdict::Met), Some(Verdict::Shown)].map(|it| Event::TaskJudged(task, it)),
        );
    }
    let obstacles = [
        Obstacle::GameOver,
        Obstacle::EmptyPit(Cell::Pit(Side::Bottom, Pit::ALL[0])),
        Obstacle::StonesTravelling,
        Obstacle::TurnOf(Side::Top),
        Obstacle::RowOf(Side::Top),
        Obstacle::OnShow,
        Obstacle::Held,
    ];
    events.extend(obstacles.map(Event::Refused));
    let mut coached = retrying();
    coached.send(retry::Action::Reveal);
    for pit in coached.app.line().board().position().legal_pits() {
        coached.send(retry::Action::TryAgain);
        coached.sow(pit.number());
        coached.run_until(
            |tab| matches!(tab.app.view().panel, Panel::Retry(it) if !it.feedback.is_empty()),
        );
        check(&coached, &pseudo);
    }
    let mut hinted = Tab::playing(&game_reaching("0,0,0,0,2,1,22,1,0,0,0,0,0,22"));
    for _ in 0..2 {
        hinted.send(play::Action::Hint);
        hinted.settle();
    }
    events.extend(coached.events().chain(hinted.events()).cloned());
    assert_has_every_variant(&events, include_str!("../../../app/src/model/event.rs"), "Event");
    for (event, seats) in events.iter().flat_map(|event| SEATS.map(|seats| (event, seats))) {
        assert_no_english([&*speak(event.clone(), seats, &pseudo)], &[]);
    }
}
