//! Puzzles, and progress with them.

use app::{
    Message, Storage,
    model::{Effect, MarkKind, Notice, Overview, PuzzleId, PuzzleSet},
    screens::{
        Kind, Panel, Section,
        puzzle::{self, Action, Stage},
        puzzles,
        story::Point,
    },
};
use coach::puzzles::{Bank, Puzzle, practice_for, refutation};
use kalah::{Cell, Side, Sowing};
use worker::WorkerKind;

use crate::{
    device::Device,
    story::{lost, story_panel},
    tab::{PUZZLES, Tab},
};

/// 27 December 2026.
pub const DAY: u32 = 20_814;
const HOUR: u64 = 3_600_000;

thread_local! {
    static BANK: Bank = Bank::read(PUZZLES).unwrap();
}

pub fn set_clock(device: &Device, day: u32, hours: u64) {
    device.clock.millis.set((u64::from(day) * 24 + hours) * HOUR);
}

pub fn device() -> Device {
    let device = Device::new();
    set_clock(&device, DAY, 12);
    device
}

/// The solver stays silent.
pub fn opened(device: &Device, address: &str) -> Tab {
    let mut tab = Tab::open_at(device, &format!("#/{address}"));
    tab.pass_time();
    tab
}

fn panel(tab: &Tab) -> puzzle::Panel {
    let Panel::Puzzle(panel) = tab.app.view().panel else { panic!("no puzzle is on top") };
    panel
}

fn number(tab: &Tab) -> u32 {
    let Some(PuzzleId::Listed(number)) = panel(tab).choice.id else { panic!("not of the bank") };
    number
}

fn on_show(tab: &Tab) -> Puzzle {
    BANK.with(|bank| bank.get(number(tab)).unwrap().clone())
}

/// Goes to the Puzzles tab's own screen.
fn sets(tab: &mut Tab) -> Overview {
    loop {
        tab.send(Message::Section(Section::Puzzles));
        tab.pass_time();
        if let Panel::Puzzles(panel) = tab.app.view().panel {
            return panel.overview.unwrap();
        }
    }
}

/// As another tab sees it.
fn overview(tab: &Tab) -> Overview {
    sets(&mut Tab::open(&tab.device))
}

fn open_set(tab: &mut Tab, set: PuzzleSet) {
    sets(tab);
    tab.click(puzzles::Action::Open(set.into()));
}

fn daily(device: &Device) -> Tab {
    let mut tab = opened(device, "puzzles");
    tab.press("puzzle-today");
    tab
}

fn rating(tab: &Tab) -> u16 {
    overview(tab).rating.points
}

fn sow(tab: &mut Tab, sowing: Sowing) {
    tab.sow(sowing.pit().number());
    tab.pass_time();
}

pub fn solve(tab: &mut Tab) {
    on_show(tab).asked().for_each(|it| sow(tab, it));
    assert_eq!(panel(tab).stage, Some(Stage::Solved));
}

pub fn miss(tab: &mut Tab) -> Sowing {
    let right = on_show(tab).solution()[0];
    let wrong = right.before().sowings().find(|&it| it != right).unwrap();
    sow(tab, wrong);
    wrong
}

#[test]
fn whatever_was_tried_the_words_of_an_answer_are_the_solution_that_the_board_plays() {
    let device = device();
    for number in (38..2022).step_by(100).chain([1500]) {
        let puzzle = BANK.with(|bank| bank.get(number).unwrap().clone());
        for wrong in puzzle.board().sowings().filter(|&it| it != puzzle.solution()[0]) {
            let mut tab = opened(&device, &format!("puzzle.{number}"));
            sow(&mut tab, wrong);
            tab.press("retry-reveal");
            tab.pass_time();
            assert_eq!(*tab.app.line(), puzzle.line);
            let words = tab.text_in("why");
            let (told, gain) = words.split_once(". ").unwrap();
            assert_eq!(
                told.replace(|it: char| !it.is_ascii_digit(), ""),
                puzzle.line.digits()[1..]
            );
            let mut captures = puzzle.asked().filter_map(Sowing::capture);
            assert!(
                !gain.contains("capture")
                    || captures.any(|it| gain.contains(&format!("capture of {} ", it.total))),
                "{words}"
            );
        }
    }
}

#[test]
fn a_puzzle_that_is_solved_after_a_miss_says_when_it_returns() {
    let mut tab = daily(&device());
    miss(&mut tab);
    tab.press("try-again");
    solve(&mut tab);
    tab.shows("puzzle-comes-back");
}

/// The first puzzle in which the opponent replies.
pub fn with_reply() -> u32 {
    let has_reply = |it: &Puzzle| it.solution().iter().any(|it| it.side() == Side::Top);
    BANK.with(|bank| bank.numbered().find(|it| has_reply(it.1)).unwrap().0)
}

#[test]
fn puzzles_are_fetched_once_when_needed_and_judged_without_the_solver_or_the_game() {
    let mut tab = Tab::open(&device());
    tab.play(&[3]);
    let (game, is_fetch) = (tab.app.game().clone(), |it: &&Effect| **it == Effect::FetchPuzzles);
    assert_eq!(tab.pending.iter().filter(is_fetch).count(), 0);
    tab.press("puzzles");
    assert_eq!(tab.pending.iter().filter(is_fetch).count(), 1);
    tab.pass_time();
    tab.press("puzzle-rated");
    assert_eq!(on_show(&tab).grade, 1, "a newcomer's first puzzle is an easy one");
    for _ in 0..40 {
        solve(&mut tab);
        tab.shows("puzzle-solved");
        tab.press("next");
        assert_eq!(tab.pending.iter().filter(is_fetch).count(), 0);
    }
    assert!(!tab.pending.iter().any(|it| matches!(it, Effect::Ask(WorkerKind::Solver, _))));
    assert!(on_show(&tab).grade >= 3 && overview(&tab).solved == 40);
    assert_eq!(*tab.app.game(), game);
}

#[test]
fn a_wrong_pit_is_refuted_on_the_board_and_can_be_tried_again_but_counts_as_a_miss() {
    let mut tab = opened(&device(), &format!("puzzle.{}", with_reply()));
    let (board, before) = (tab.app.line().board(), rating(&tab));
    let wrong = miss(&mut tab);
    assert_eq!(tab.app.line().sowings()[1..], refutation(wrong));
    assert!(tab.has_said("puzzle-win-is-gone"));
    let after = rating(&tab);
    tab.press("try-again");
    assert_eq!(tab.app.line().board(), board);
    solve(&mut tab);
    tab.reload();
    tab.pass_time();
    solve(&mut tab);
    assert!(after < before);
    assert_eq!((rating(&tab), overview(&tab).solved), (after, 0));
}

#[test]
fn a_hint_asks_before_it_tells_and_the_answer_is_played_and_explained() {
    let mut tab = opened(&device(), &format!("puzzle.{}", with_reply()));
    let (puzzle, before) = (on_show(&tab), rating(&tab));
    tab.press("hint");
    tab.shows("theme-tip");
    assert_eq!(rating(&tab), before);
    tab.press("hint-show-pit");
    tab.reads(&format!("The pit to sow is {}.", puzzle.solution()[0].pit()));
    assert!(rating(&tab) < before);

    tab.press("retry-reveal");
    tab.settle();
    assert_eq!(*tab.app.line(), puzzle.line);
    tab.shows("puzzle-solution");
    tab.press("review-analyse");
    assert_eq!((tab.screen(), tab.app.line().board()), (Kind::Analysis, puzzle.board()));
}

#[test]
fn a_missed_puzzle_comes_back_after_three_days_until_it_is_solved() {
    let device = device();
    let mut tab = opened(&device, "puzzle.7");
    miss(&mut tab);
    let comes_back = |day, solves: bool| {
        set_clock(&device, day, 12);
        let mut tab = opened(&device, "puzzle.9");
        tab.press("skip");
        let is_back = number(&tab) == 7 && tab.has("puzzle-is-back");
        if solves {
            solve(&mut tab);
        }
        is_back
    };
    assert!(!comes_back(DAY + 2, false));
    assert!(comes_back(DAY + 3, true));
    assert!(!comes_back(DAY + 30, false));
}

#[test]
fn a_miss_under_a_clock_that_was_far_ahead_is_due_once_that_is_set_right() {
    let device = Device::new();
    set_clock(&device, DAY + 36_500, 0);
    miss(&mut opened(&device, "puzzle.7"));
    set_clock(&device, DAY, 0);
    let mut tab = opened(&device, "puzzle.9");
    tab.press("skip");
    assert_eq!(number(&tab), 7);
    // A clock that was never set has a daily puzzle too.
    assert_eq!(panel(&daily(&Device::new())).choice.set, PuzzleSet::Daily(0));
}

#[test]
fn a_page_that_is_shown_again_the_next_day_knows_the_date() {
    let device = device();
    let mut tab = daily(&device);
    tab.send(Message::Hidden(true));
    set_clock(&device, DAY + 1, 8);
    tab.send(Message::Hidden(false));
    assert_eq!(panel(&tab).today, DAY + 1);
    assert_eq!(panel(&tab).choice.set, PuzzleSet::Daily(DAY));
}

#[test]
fn the_daily_puzzle_follows_the_local_date_and_changes_at_midnight() {
    let number_on = |day, hours, minutes_ahead| {
        let device = Device::new();
        set_clock(&device, day, hours);
        device.clock.minutes_ahead.set(minutes_ahead);
        number(&daily(&device))
    };
    let today = number_on(DAY, 0, 0);
    assert_eq!(
        [number_on(DAY, 23, 0), number_on(DAY - 1, 10, 14 * 60), number_on(DAY + 1, 11, -720)],
        [today; 3]
    );
    assert!(![number_on(DAY - 1, 23, 59), number_on(DAY, 23, 60)].contains(&today));

    let device = device();
    let mut tab = daily(&device);
    set_clock(&device, DAY + 1, 0);
    assert_eq!(number(&tab), today);
    sets(&mut tab);
    tab.press("puzzle-today");
    assert_eq!(number(&tab), number_on(DAY + 1, 0, 0));
    open_set(&mut tab, PuzzleSet::Daily(DAY));
    tab.reads("2026-12-27");
    solve(&mut tab);
    assert_eq!(number(&tab), today);
    sets(&mut tab);
    tab.shows("puzzle-day-solved");
}

#[test]
fn a_link_holds_only_the_id_and_a_bad_or_unknown_one_is_told() {
    let mut tab = opened(&device(), "puzzle");
    solve(&mut tab);
    tab.press("share");
    let (link, mut friend) = (tab.last_link().unwrap(), Tab::new());
    assert!(link.ends_with(&format!("#/puzzle.{}", number(&tab))));
    friend.follow(&link);
    friend.pass_time();
    assert_eq!(friend.app.line().board(), on_show(&tab).board());

    for id in ["0", "4000000"] {
        let tab = opened(&device(), &format!("puzzle.{id}"));
        assert_eq!(
            (tab.notice(), panel(&tab).stage),
            (Some(Notice::UnknownPuzzle), Some(Stage::Open))
        );
    }
    for address in ["puzzle.x", "puzzle.-1", "puzzle.1.nothing", "puzzle.1.4000000000"] {
        let tab = opened(&device(), address);
        assert_eq!((tab.notice(), tab.screen()), (Some(Notice::UnknownAddress), Kind::Play));
    }
}

#[test]
fn puzzles_that_do_not_come_whole_can_be_asked_for_again() {
    for text in [None, Some("<!doctype html>"), Some(&PUZZLES[..PUZZLES.len() / 2])] {
        let mut tab = Tab::open_at(&device(), "#/puzzle.5");
        tab.pending.clear();
        tab.send(Message::PuzzlesFetched(text.map(str::to_owned)));
        tab.shows("puzzles-unavailable");
        tab.press("try-again");
        tab.pass_time();
        solve(&mut tab);
    }
}

#[test]
fn progress_lasts_for_the_visit_with_storage_blocked_and_is_shared_by_two_tabs() {
    let blocked = device();
    blocked.set_full(true);
    let mut tab = opened(&blocked, "puzzle.1");
    solve(&mut tab);
    tab.press("next");
    assert_eq!((sets(&mut tab).solved, blocked.storage.keys().len()), (1, 0));

    let device = device();
    let mut tabs = ["puzzle.1", "puzzle.2", "puzzle.1"].map(|it| opened(&device, it));
    tabs.iter_mut().for_each(solve);
    let overview = overview(&tabs[2]);
    assert_eq!((overview.solved, overview.rating.tries), (2, 2));
}

#[test]
fn the_fixture_opens_whole() {
    let device = Device::holding(include_str!("../../../../fixtures/progress-v1.json"));
    set_clock(&device, DAY, 12);
    opened(&device, "puzzles").reads("Your puzzle rating is 1,410, with 2 solved.");
    let mut tab = opened(&device, "puzzle.9");
    tab.press("skip");
    assert_eq!(number(&tab), 3);
    tab.press("skip");
    assert_eq!(on_show(&tab).grade, 3);
    open_set(&mut tab, PuzzleSet::Mistakes);
    tab.sow(5);
    assert_eq!(panel(&tab).stage, Some(Stage::Solved));
    sets(&mut tab);
    tab.lacks("puzzle-mistakes");
}

#[test]
fn skipping_always_moves_on_and_a_solved_puzzle_stays_solved() {
    let device = device();
    for address in ["puzzle.7", "puzzle.8"] {
        miss(&mut opened(&device, address));
    }
    let mut tab = opened(&device, "puzzle..set_up");
    solve(&mut tab);
    set_clock(&device, DAY + 3, 0);
    tab.reload();
    tab.pass_time();
    tab.press("retry-reveal");
    assert_eq!(overview(&tab).solved, 1);
    let skips = |tab: &mut Tab, count| -> Vec<_> {
        let skip = |_| {
            tab.send(Action::Next);
            number(tab)
        };
        (0..count).map(skip).collect()
    };
    assert!(skips(&mut tab, 4).windows(2).all(|pair| pair[0] != pair[1]));
    open_set(&mut tab, PuzzleSet::Rated);
    assert_eq!(number(&tab), 7);
    assert_eq!(
        skips(&mut tab, 6).into_iter().filter(|&it| it == 7 || it == 8).collect::<Vec<_>>(),
        [8]
    );
}

#[test]
fn a_review_leads_to_its_theme_and_its_moments_come_back_with_any_best_pit_right() {
    let mut tab = lost();
    tab.press("play-again");
    tab.play_out();
    tab.press("review");
    tab.settle();
    let story = story_panel(&tab);
    let errors: Vec<_> =
        story.chapters.iter().filter(|it| matches!(it.point, Point::Error(_))).collect();
    let Point::Error(why) = &errors[0].point else { unreachable!() };
    tab.press("retry-reveal");
    tab.press("story-practise");
    tab.pass_time();
    for _ in 0..5 {
        assert_eq!(on_show(&tab).theme, practice_for(why.theme));
        solve(&mut tab);
        tab.send(puzzle::Action::Next);
    }
    assert_eq!(overview(&tab).mistakes, errors.len());

    set_clock(&tab.device, 3, 0);
    open_set(&mut tab, PuzzleSet::Rated);
    let Some(PuzzleId::Own(position)) = panel(&tab).choice.id else { panic!("none came back") };
    assert!(errors.iter().any(|it| it.sowing.before().position() == position));
    let address = tab.fragment();
    let address = &address[address.rfind('/').unwrap() + 1..];
    let mut analysis = Tab::analysing(&position.to_string(), Side::Bottom);
    analysis.settle();
    for pit in position.legal_pits() {
        let is_best = analysis.app.view().table.marks.iter().any(|mark| {
            mark.cell == Cell::Pit(Side::Bottom, pit)
                && matches!(mark.kind, MarkKind::Value { is_best: true, .. })
        });
        // On another device, the solver must first find the best pits.
        let (own, mut foreign) = (opened(&tab.device, address), opened(&device(), address));
        foreign.settle();
        for mut tab in [own, foreign] {
            tab.sow(pit.number());
            assert_eq!(panel(&tab).stage == Some(Stage::Solved), is_best, "pit {pit}");
        }
    }
}

#[test]
fn a_missed_puzzle_is_listed_with_the_day_on_which_it_returns() {
    let mut tab = opened(&device(), "puzzle.7");
    miss(&mut tab);
    assert_eq!(sets(&mut tab).missed, [(DAY + 3, PuzzleId::Listed(7))]);
    tab.reads("Puzzle 7 Returns on 2026-12-30");
    tab.press("puzzle-returns");
    assert_eq!(number(&tab), 7);
}

#[test]
fn the_tab_keeps_its_puzzle_through_other_tabs_and_an_analysis() {
    let mut tab = opened(&device(), "puzzles");
    tab.press("puzzle-rated");
    tab.press("skip");
    let left = number(&tab);
    for section in ["play", "learn", "you"] {
        tab.press(section);
        tab.press("puzzles");
        assert_eq!(number(&tab), left);
    }
    solve(&mut tab);
    tab.press("review-analyse");
    tab.press("puzzles");
    assert_eq!((number(&tab), panel(&tab).stage), (left, Some(Stage::Solved)));
}
