//! Choosing "Next for you". Each reason here must end when its step is taken, or the advice would stick.

use coach::{Theme, openings::Seat};
use kalah::Strength;

use super::progress::Achievements;
use crate::model::{
    GameResult,
    lessons::LessonId,
    path::{Next, NextReason, Practice, Stage, StageProgress, Step},
};

/// What the last games teach comes first, then what is due, and then the path.
pub fn next(achieved: &Achievements, stages: &[StageProgress]) -> Next {
    let on_path = stages.iter().find_map(|it| Some((it.stage, it.next_step()?)));
    let reached = on_path.map(|it| it.0);
    // A review speaks of captures and extra turns, so their lessons come before it.
    let knows_rules = !matches!(on_path, Some((Stage::HowToPlay, Step::Lesson(_))));
    let from_games = || {
        review(achieved)
            .or_else(|| weakness(achieved, reached))
            .or_else(|| left_repertoire(achieved))
    };
    (knows_rules.then(from_games).flatten())
        .or_else(|| due(achieved))
        .or(on_path.map(|(stage, step)| Next { step, reason: NextReason::Path(stage) }))
        .unwrap_or_else(|| beyond_path(achieved))
}

fn review(achieved: &Achievements) -> Option<Next> {
    let game = achieved.standing.recent.first()?;
    let step = Step::Review(game.slot);
    (game.outcome.result == GameResult::Lost && !achieved.has_done(step))
        .then_some(Next { step, reason: NextReason::Lost(game.outcome.level) })
}

/// The commonest error of the latest games, up to those of the path's next stage. It is taken up once
/// between two games. On the path a win leads onward instead.
fn weakness(achieved: &Achievements, reached: Option<Stage>) -> Option<Next> {
    let recent = &achieved.standing.recent;
    let latest =
        recent.first().filter(|it| it.outcome.result != GameResult::Won || reached.is_none())?;
    let furthest = reached.and_then(Stage::next);
    let is_in_reach =
        |theme: &Theme| furthest.is_none_or(|stage| Stage::of(LessonId::teaching(*theme)) <= stage);
    let count = |theme| recent.iter().filter(|it| it.themes.contains(&theme)).count();
    // A tie goes to the latest game's first error, which is the last one here.
    let found = recent.iter().flat_map(|it| &it.themes).copied().rev().filter(is_in_reach);
    let theme = found
        .max_by_key(|&it| count(it))
        .filter(|it| count(*it) > 1 || latest.themes.contains(it))?;

    let (log, lesson) = (achieved.practice, LessonId::teaching(theme));
    // An error that keeps coming back gets its puzzles and its stage's drill in turn.
    let all = || [Practice::on(theme)].into_iter().chain(Stage::of(lesson).practice());
    let practice = all().min_by_key(|&it| log.finished(it))?;
    let step = if achieved.has_done(Step::Lesson(lesson)) {
        Step::Practice(practice)
    } else {
        Step::Lesson(lesson)
    };
    let reason = NextReason::Weakness { theme, games: count(theme), of: recent.len() };
    (!all().any(|it| log.was_finished_since(it, latest.date))).then_some(Next { step, reason })
}

fn left_repertoire(achieved: &Achievements) -> Option<Next> {
    let seat = Seat::BOTH.into_iter().find(|&it| achieved.practice.has_departure(it))?;
    Some(Next { step: Step::Practice(Practice::test_of(seat)), reason: NextReason::LeftRepertoire })
}

/// One round of each kind a day, so that a long list cannot block the path.
fn due(achieved: &Achievements) -> Option<Next> {
    let log = achieved.practice;
    let openings = Seat::BOTH.map(|seat| (Practice::test_of(seat), log.due(seat)));
    let mut all = [(Practice::Missed, achieved.puzzles_due)].into_iter().chain(openings);
    let (practice, count) = all.find(|it| it.1 > 0 && !log.was_finished_today(it.0))?;
    Some(Next { step: Step::Practice(practice), reason: NextReason::Due(count) })
}

fn beyond_path(achieved: &Achievements) -> Next {
    let unbeaten = Strength::ALL.iter().copied().find(|&it| !achieved.has_done(Step::Game(it)));
    Next {
        step: Step::Game(unbeaten.unwrap_or(Strength::Perfect)),
        reason: NextReason::PathFinished,
    }
}
