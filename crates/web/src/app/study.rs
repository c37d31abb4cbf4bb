//! Working through the lessons.

use kalah::{Board, Line, Side};

use super::{App, Message, Mode};
use crate::{
    lessons::{Task, Verdict},
    preferences::Preference,
    text::{self, lessons::LESSONS},
};

/// A step through the lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyStep {
    /// Open the first lesson that is not done.
    Begin,
    /// Open this lesson, counted from 0.
    Open(usize),
    /// Set the task up again.
    TryAgain,
    /// Go on to the next task, or back to the game after the last.
    Next,
}

#[derive(Clone, Debug)]
pub struct Study {
    pub lesson: usize,
    pub task_index: usize,
    pub line: Line,
}

impl Study {
    fn at(lesson: usize, task_index: usize) -> Option<Self> {
        let position = LESSONS.get(lesson)?.tasks.get(task_index)?.position.parse().ok()?;
        Some(Self { lesson, task_index, line: Line::new(Board::new(position, Side::Bottom)) })
    }

    pub fn task(&self) -> &'static Task {
        &LESSONS[self.lesson].tasks[self.task_index]
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.task().goal.judge(&self.line)
    }

    pub fn next(&self) -> Option<Self> {
        Self::at(self.lesson, self.task_index + 1).or_else(|| Self::at(self.lesson + 1, 0))
    }
}

impl App {
    pub(super) fn study(&mut self, step: StudyStep) {
        let current = if let Mode::Study(study) = &self.mode { Some(study) } else { None };
        let study = match step {
            StudyStep::Begin => Study::at(
                self.preferences.lessons_done.iter().position(|done| !done).unwrap_or(0),
                0,
            ),
            StudyStep::Open(lesson) => Study::at(lesson, 0),
            StudyStep::TryAgain => {
                current.and_then(|study| Study::at(study.lesson, study.task_index))
            }
            StudyStep::Next => current.and_then(Study::next),
        };
        let Some(study) = study else { return self.leave() };
        self.announce(study.task().prompt.to_owned());
        self.enter(Mode::Study(study));
        self.withdraw_welcome();
    }

    /// The lessons are offered to a newcomer only.
    pub(super) fn withdraw_welcome(&mut self) {
        if self.preferences.welcome {
            self.handle(Message::Prefer(Preference::Welcome(false)));
        }
    }

    /// Says what a sowing did, and how that leaves the task.
    pub(super) fn judge_task(&mut self, told: &str) {
        let Mode::Study(study) = &self.mode else { return };
        let is_last = study.task_index + 1 == LESSONS[study.lesson].tasks.len();
        let finished = (is_last && study.verdict() == Some(Verdict::Met)).then_some(study.lesson);
        self.announce(format!("{told} {}", text::lessons::feedback(study.task(), study.verdict())));
        if let Some(lesson) = finished {
            self.handle(Message::Prefer(Preference::LessonDone(lesson)));
        }
    }
}
