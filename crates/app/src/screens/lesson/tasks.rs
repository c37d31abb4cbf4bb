//! The lessons' boards, goals and answers.

use kalah::Position;

use super::goals::{
    Goal::{
        self, Capture, Defend, ExtraTurns, LandIn, NextTurn, Outlast, PlayOut, Raid, Recite, Sow,
        Win,
    },
    Task,
};
use crate::model::lessons::{LessonId, STEPS, TaskId};

const START: [u8; 14] = Position::START.counts();

pub fn of(id: TaskId) -> Task {
    tasks(id.lesson())[id.step()]
}

/// Whether the opponent answers a miss, to show what it costs. The lessons on the rules need no opponent.
pub fn shows_cost(lesson: LessonId) -> bool {
    lesson > LessonId::Chaining && lesson != LessonId::Defending
}

const fn tasks(lesson: LessonId) -> [Task; STEPS] {
    match lesson {
        LessonId::Sowing => [
            task(START, Sow, &[1]),
            task([2, 3, 1, 5, 2, 1, 10, 3, 2, 4, 1, 3, 2, 9], LandIn(5), &[2]),
        ],
        LessonId::ExtraTurn => [
            task(START, ExtraTurns(1), &[3]),
            task([2, 5, 1, 4, 1, 3, 8, 3, 4, 2, 0, 5, 1, 9], ExtraTurns(1), &[2]),
        ],
        LessonId::Chaining => [
            task([3, 0, 2, 1, 2, 1, 15, 2, 3, 1, 4, 2, 2, 10], ExtraTurns(3), &[6, 5, 6]),
            task([2, 1, 0, 3, 2, 1, 15, 2, 3, 1, 4, 2, 2, 10], ExtraTurns(5), &[6, 5, 6, 4, 6]),
        ],
        LessonId::Capturing => [
            task([4, 1, 0, 4, 4, 4, 3, 4, 4, 4, 8, 3, 2, 3], Capture(9), &[2]),
            task([1, 0, 2, 3, 0, 2, 14, 3, 7, 1, 2, 2, 1, 10], Capture(8), &[3]),
        ],
        LessonId::Defending => [
            task([1, 2, 1, 0, 6, 0, 14, 1, 0, 3, 4, 4, 3, 9], Defend, &[5]).under(&[1]),
            task([1, 1, 3, 1, 1, 4, 13, 1, 0, 1, 0, 4, 3, 15], Defend, &[6]).under(&[1, 3]),
        ],
        LessonId::GoingRound => [
            task([2, 3, 1, 2, 10, 1, 7, 3, 2, 3, 2, 2, 2, 8], LandIn(2), &[5]),
            task([1, 1, 13, 2, 1, 2, 6, 2, 1, 3, 5, 2, 1, 8], Capture(7), &[3]),
        ],
        LessonId::Sweep => [
            task([0, 1, 0, 2, 0, 3, 18, 0, 0, 0, 2, 0, 0, 22], Win, &[2]),
            task([1, 0, 0, 0, 0, 3, 21, 0, 0, 0, 0, 0, 1, 22], Win, &[1]),
        ],
        LessonId::Reply => [
            task([0, 0, 0, 4, 4, 0, 22, 3, 0, 0, 1, 1, 0, 13], Defend, &[4]),
            task([0, 2, 0, 4, 4, 0, 15, 1, 0, 0, 0, 0, 3, 19], Defend, &[4]).under(&[1]),
        ],
        LessonId::ChainCapture => [
            task([0, 0, 3, 0, 0, 1, 15, 7, 0, 0, 2, 0, 0, 20], Raid(8), &[6, 3]),
            task([0, 0, 2, 3, 0, 0, 10, 7, 3, 0, 0, 5, 0, 18], Raid(8), &[4, 6, 5]),
        ],
        LessonId::ChainDefence => [
            task([5, 0, 2, 0, 3, 0, 16, 0, 0, 3, 0, 0, 1, 18], Defend, &[1]).under(&[6, 3]),
            task([0, 0, 3, 0, 1, 3, 18, 6, 0, 0, 0, 1, 0, 16], Outlast, &[6]).under(&[1]),
        ],
        LessonId::Bait => [
            task([0, 8, 1, 2, 0, 0, 17, 2, 0, 0, 1, 0, 2, 15], Outlast, &[2]).under(&[4]),
            task([2, 7, 0, 1, 0, 0, 18, 1, 2, 0, 1, 0, 0, 16], Outlast, &[1]).under(&[4]),
        ],
        LessonId::SettingUp => [
            task(
                [0, 0, 3, 0, 1, 0, 21, 0, 1, 3, 0, 1, 0, 18],
                NextTurn(&ExtraTurns(3)),
                &[3, 6, 5, 6],
            ),
            task([0, 0, 1, 1, 0, 0, 21, 5, 0, 3, 0, 0, 0, 17], NextTurn(&Capture(5)), &[4, 3]),
        ],
        LessonId::SpareMoves => [
            task([0, 0, 0, 1, 0, 3, 21, 0, 0, 0, 0, 1, 0, 22], PlayOut, &[4, 5]),
            task([0, 0, 0, 2, 1, 3, 19, 0, 0, 0, 1, 0, 0, 22], PlayOut, &[5, 4, 5]),
        ],
        LessonId::Ending => [
            task([0, 0, 0, 0, 2, 2, 23, 0, 0, 0, 1, 0, 0, 20], PlayOut, &[5, 6]),
            task([0, 0, 0, 3, 1, 0, 18, 0, 0, 0, 0, 0, 4, 22], PlayOut, &[5]),
        ],
        LessonId::Opening => [
            task(START, Recite, &[3, 6]),
            task([5, 5, 5, 5, 4, 4, 0, 4, 4, 0, 5, 5, 0, 2], Recite, &[2, 1]).under(&[2]),
        ],
    }
}

const fn task(stones: [u8; 14], goal: Goal, answer: &'static [u8]) -> Task {
    Task { stones, goal, answer, threat: &[] }
}

impl Task {
    const fn under(self, threat: &'static [u8]) -> Self {
        Self { threat, ..self }
    }
}
