//! The path, and "Next for you".

use app::{
    Message,
    model::{
        GameResult,
        lessons::LessonId,
        path::{Next, NextReason, Practice, Stage, Step},
    },
    screens::{Kind, Panel, learn, play::Choice},
};
use coach::{Theme, openings::Seat};
use engine::{Opponent, Seed};
use kalah::{Players, Side, Strength};

use crate::{
    device::Device,
    ending::main_action,
    lessons::copy_answer,
    openings,
    puzzles::{self, DAY, device, opened, set_clock},
    quizzes,
    tab::Tab,
};

const FIRST_TEST: Step = Step::Practice(Practice::test_of(Seat::First));

fn learn(tab: &mut Tab) -> learn::Panel {
    tab.send(Message::NextForYou);
    tab.pass_time();
    let Panel::Learn(panel) = tab.app.view().panel else { panic!("Learn is not on top") };
    panel
}

fn next(tab: &mut Tab) -> Next {
    learn(tab).next.unwrap()
}

/// Takes the step that is advised, a minute later. A game is played well or badly, as `tries_to_win` says.
fn take_next(tab: &mut Tab, tries_to_win: bool) -> Next {
    let next = next(tab);
    tab.device.clock.millis.update(|it| it + 60_000);
    tab.press("next-start");
    tab.pass_time();
    if tab.screen() == Kind::Repertoire {
        tab.press("repertoire-test");
    }
    match tab.screen() {
        Kind::Lesson => {
            copy_answer(tab);
            tab.press("next");
            copy_answer(tab);
        }
        Kind::Quiz => quizzes::finish(tab),
        Kind::Puzzle => finish_puzzles(tab),
        Kind::Play if tries_to_win => play_well(tab),
        Kind::Play => tab.play_out(),
        screen => assert_eq!(screen, Kind::Story),
    }
    next
}

fn finish_puzzles(tab: &mut Tab) {
    puzzles::solve(tab);
    while !tab.has("next-for-you") {
        tab.press("next");
        puzzles::solve(tab);
    }
}

fn play_well(tab: &mut Tab) {
    tab.settle();
    while let Some(pit) =
        Opponent::of(Strength::Expert).choose(tab.app.line().board().position(), Seed(1))
    {
        tab.play(&[pit.number()]);
    }
}

/// A device whose record has these results, as release 0.1 wrote them down.
fn with_results(results: &[&str]) -> Device {
    let device = device();
    for (number, result) in results.iter().enumerate() {
        device.put(&format!("mancala.record.7Kq2mZx{number}"), result);
    }
    device
}

/// Loses a game to Steady, in which its ending finds this error.
fn lose(tab: &mut Tab, theme: Theme) {
    tab.device.clock.millis.update(|it| it + 60_000);
    tab.send(Message::Challenge(Strength::Steady));
    tab.play_out();
    let key = format!("mancala.record.{}", tab.app.game().id.unwrap());
    tab.device.put(&key, &format!("steady playing alone {}", theme.word()));
    tab.catch_up(true);
}

#[test]
fn a_newcomer_who_follows_next_for_you_beats_hard_with_each_step_taken_once() {
    let (mut tab, mut taken) = (Tab::open(&device()), Vec::new());
    while next(&mut tab).reason != NextReason::PathFinished {
        let step = take_next(&mut tab, true).step;
        let is_won = tab.app.view().table.result == Some(GameResult::Won);
        if is_won || !matches!(step, Step::Game(_) | Step::Review(_)) {
            assert!(["Next for you", "Next lesson"].contains(&&*main_action(&tab)), "{step:?}");
            taken.push(step);
        }
        assert!(tab.device.games().len() < 20, "the games are not being won");
    }
    assert_eq!(taken, Stage::ALL.iter().flat_map(|it| it.steps()).collect::<Vec<_>>());
    assert_eq!((taken.len(), next(&mut tab).step), (31, Step::Game(Strength::Expert)));
    tab.reload();
    assert_eq!(tab.app.view().preferences.lessons_done.len(), LessonId::ALL.len());
}

#[test]
fn a_newcomer_who_loses_every_game_is_never_given_the_same_step_twice_in_a_row() {
    let (mut tab, mut last) = (Tab::open(&device()), None);
    tab.proves_endings = true;
    let mut games = 0;
    while games < 3 {
        let step = take_next(&mut tab, false).step;
        assert_ne!(last.replace(step), Some(step));
        games += usize::from(step == Step::Game(Strength::Easy));
    }
}

#[test]
fn wins_count_for_the_stages_below_them_but_one_lucky_win_not_for_its_own() {
    for (results, step) in [
        (&[][..], Step::Lesson(LessonId::Sowing)),
        (&["easy lost alone"; 3], Step::Lesson(LessonId::ExtraTurn)),
        (&["medium won helped"], Step::Lesson(LessonId::ExtraTurn)),
        (&["medium won alone"], Step::Lesson(LessonId::Opening)),
        (&["medium won alone"; 2], Step::Lesson(LessonId::SettingUp)),
        (&["hard won alone"; 2], Step::Game(Strength::Expert)),
    ] {
        assert_eq!(next(&mut Tab::open(&with_results(results))).step, step, "{results:?}");
    }
}

#[test]
fn solved_puzzles_count_as_their_themes_practice_and_nothing_is_locked() {
    let (practice, device) = (Step::Practice(Practice::Puzzles(Theme::SetUp)), device());
    let mut tab = opened(&device, "puzzle..set_up");
    for solved in 1..=5 {
        puzzles::solve(&mut tab);
        tab.press("next");
        let stage = learn(&mut Tab::open(&device)).stages.swap_remove(Stage::SettingUp as usize);
        assert_eq!(stage.steps.contains(&(practice, true)), solved == 5);
    }
    for (stage, step) in
        Stage::ALL.iter().flat_map(|&stage| stage.steps().map(move |it| (stage, it)))
    {
        learn(&mut tab);
        tab.click(learn::Action::Toggle(stage));
        tab.click(match step {
            Step::Lesson(lesson) => learn::Action::Lesson(lesson).into(),
            Step::Practice(practice) => learn::Action::Practise(practice).into(),
            _ => Message::ChallengeOnPath(stage.opponent()),
        });
        assert_ne!(tab.screen(), Kind::Learn, "{step:?}");
    }
}

#[test]
fn a_loss_leads_to_its_review_then_to_the_lesson_and_practice_for_the_commonest_error_and_back() {
    let mut tab = Tab::open(&with_results(&["hard won alone"; 2]));
    for theme in [Theme::SetUp, Theme::SetUp, Theme::Bait] {
        lose(&mut tab, theme);
    }
    assert_eq!(take_next(&mut tab, false).reason, NextReason::Lost(Strength::Steady));
    let reason = NextReason::Weakness { theme: Theme::SetUp, games: 2, of: 3 };
    learn(&mut tab);
    tab.reads("“A missed set-up” came up in 2 of your last 3 games.");
    for step in [Step::Lesson(LessonId::SettingUp), Step::Practice(Practice::Puzzles(Theme::SetUp))]
    {
        assert_eq!(take_next(&mut tab, false), Next { step, reason });
    }
    assert_eq!(next(&mut tab).reason, NextReason::PathFinished);
}

#[test]
fn an_error_of_the_next_stage_is_taken_up_but_none_from_further_on() {
    for (theme, is_advised) in [(Theme::LeftOpen, true), (Theme::SetUp, false)] {
        // The player has reached "Chains and captures".
        let mut tab = Tab::open(&with_results(&["easy won alone"; 2]));
        lose(&mut tab, theme);
        take_next(&mut tab, false);
        assert_eq!(next(&mut tab).step == Step::Lesson(LessonId::teaching(theme)), is_advised);
    }
}

#[test]
fn an_error_that_keeps_coming_back_gets_its_puzzles_and_its_drill_in_turn() {
    let device = with_results(&["hard won alone"; 2]);
    device.put("mancala.lesson.reply", "done");
    let (mut tab, practice) = (Tab::open(&device), Stage::Reply.practice());
    for place in [1, 0, 1] {
        lose(&mut tab, Theme::LeftOpen);
        take_next(&mut tab, false);
        assert_eq!(take_next(&mut tab, false).step, Step::Practice(practice[place]));
    }
}

#[test]
fn every_theme_has_a_lesson_and_a_practice_to_advise() {
    for theme in Theme::ALL {
        let mut tab = Tab::open(&with_results(&["hard won alone"; 2]));
        let practice = Step::Practice(Practice::on(theme));
        assert!(Stage::of(LessonId::teaching(theme)).steps().any(|it| it == practice), "{theme:?}");
        lose(&mut tab, theme);
        let steps = [(); 3].map(|()| take_next(&mut tab, false).step);
        assert_eq!(
            steps[1..],
            [Step::Lesson(LessonId::teaching(theme)), Step::Practice(Practice::on(theme))]
        );
    }
}

#[test]
fn what_was_missed_comes_back_after_three_days_and_then_the_path_goes_on() {
    let device = device();
    let mut tab = opened(&device, "puzzle.1");
    puzzles::miss(&mut tab);
    tab.follow("#/quiz.first.1-1");
    let missed = openings::miss(&mut tab);
    quizzes::answer(&mut tab);
    set_clock(&device, DAY + 2, 23);
    assert_eq!(next(&mut tab).reason, NextReason::Path(Stage::HowToPlay));
    set_clock(&device, DAY + 3, 1);
    assert_eq!(
        take_next(&mut tab, false),
        Next { step: Step::Practice(Practice::Missed), reason: NextReason::Due(1) }
    );
    assert_eq!(next(&mut tab), Next { step: FIRST_TEST, reason: NextReason::Due(1) });
    tab.press("next-start");
    assert_eq!(openings::asked(&tab), missed);
    quizzes::finish(&mut tab);
    assert_eq!(next(&mut tab).reason, NextReason::Path(Stage::HowToPlay));
}

#[test]
fn leaving_the_repertoire_in_a_game_brings_that_position_back_once_it_has_been_taken_up() {
    for is_taken_up in [false, true] {
        let mut tab = opened(&with_results(&["hard won alone"; 2]), "quiz.first.1-1");
        if is_taken_up {
            quizzes::answer(&mut tab);
        }
        tab.device.clock.millis.update(|it| it + 60_000);
        tab.send(Message::Challenge(Strength::Steady));
        tab.play_out();
        take_next(&mut tab, false);
        assert_eq!(next(&mut tab).reason == NextReason::LeftRepertoire, is_taken_up);
        if is_taken_up {
            assert_eq!(take_next(&mut tab, false).step, FIRST_TEST);
            assert_eq!(next(&mut tab).reason, NextReason::PathFinished);
        }
    }
}

#[test]
fn neither_a_test_left_halfway_nor_the_review_of_an_older_game_counts_as_leaving_the_repertoire() {
    let mut tab = Tab::open(&with_results(&["hard won alone"; 2]));
    tab.send(Message::Challenge(Strength::Steady));
    tab.play_out();
    tab.device.clock.millis.update(|it| it + 60_000);
    tab.follow("#/quiz.first.1-1");
    quizzes::answer(&mut tab);
    tab.device.clock.millis.update(|it| it + 60_000);
    tab.follow("#/quiz.first.1-10");
    openings::miss(&mut tab);
    assert_eq!(take_next(&mut tab, false).reason, NextReason::Lost(Strength::Steady));
    assert_eq!(next(&mut tab).reason, NextReason::PathFinished);
}

#[test]
fn a_game_under_a_clock_that_was_far_ahead_does_not_make_the_advice_stick() {
    let mut tab = Tab::open(&with_results(&["hard won alone"; 2]));
    set_clock(&tab.device, DAY + 400, 0);
    lose(&mut tab, Theme::Bait);
    set_clock(&tab.device, DAY, 0);
    let reasons = [(); 4].map(|()| take_next(&mut tab, false).reason);
    assert_eq!(reasons[3], NextReason::PathFinished, "{reasons:?}");
}

#[test]
fn a_rounds_puzzle_is_not_skipped_but_its_answer_ends_it() {
    let device = device();
    puzzles::miss(&mut opened(&device, "puzzle.1"));
    set_clock(&device, DAY + 3, 1);
    let mut tab = opened(&device, "learn");
    tab.press("next-start");
    let address = tab.fragment();
    tab.press("next");
    assert_eq!(tab.fragment(), address);
    tab.press("retry-reveal");
    tab.press("next-for-you");
    assert_eq!(next(&mut tab).reason, NextReason::Path(Stage::HowToPlay));
}

#[test]
fn a_game_of_the_path_is_played_from_the_usual_start_and_the_first_seat_and_goes_on_if_it_has_begun()
 {
    let mut tab = Tab::open(&with_results(&["hard won alone"; 2]));
    tab.pick(Choice::First(Side::Top));
    tab.choose("fair-start");
    for moves in ["", "3"] {
        learn(&mut tab);
        tab.press("next-start");
        let game = tab.app.game();
        assert_eq!(
            (game.players, game.game.first(), &*tab.moves()),
            (Players::Computer(Strength::Expert), Side::Bottom, moves)
        );
        tab.play(&[3]);
    }
    tab.press("new-game");
    assert_eq!((tab.app.game().game.first(), tab.app.game().fair_start > 0), (Side::Top, true));
}

#[test]
fn the_fixture_opens_whole_and_a_backup_carries_it_with_the_later_try_winning() {
    let old = Device::holding(include_str!("../../../../fixtures/practice-v1.json"));
    set_clock(&old, DAY, 12);
    let mut tab = Tab::open(&old);
    let (stages, backup) = (learn(&mut tab).stages, tab.backup());
    let done: Vec<_> = stages.iter().flat_map(|it| &it.steps).filter(|it| it.1).collect();
    assert_eq!(done.len(), 4, "{done:?}");

    let new = device();
    new.put("mancala.opening.first.3", "missed 1000");
    new.put("mancala.opening.first.36", "known 1798000000000");
    let mut tab = Tab::open(&new);
    tab.send(Message::Load(backup));
    tab.settle();
    assert_eq!(learn(&mut tab).stages, stages);
    assert_eq!(
        tab.device.value("mancala.opening.first.36214").as_deref(),
        Some("left 1797000900000")
    );
    tab.follow("#/repertoire.first");
    tab.reads("Positions you know: 2 of");
}
