//! The two courses of lessons, and the way through them.

mod data;
mod goals;
#[cfg(test)]
mod tests;

use std::ops::Range;

use coach::Theme;
use kalah::{Board, Line};

pub(crate) use self::goals::{Progress, Task};
pub use self::{data::LESSONS, goals::Verdict};

pub struct Lesson {
    /// Names it in storage and in addresses, so it never changes.
    pub name: &'static str,
    tasks: [Task; STEPS],
}

/// How many tasks a lesson has.
pub const STEPS: usize = 2;

/// Which lessons are finished.
pub type Done = [bool; LESSONS.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    HowToPlay,
    HowToWin,
}

impl Course {
    pub const BOTH: [Self; 2] = [Self::HowToPlay, Self::HowToWin];

    /// Its places in [`LESSONS`].
    pub const fn lessons(self) -> Range<usize> {
        match self {
            Self::HowToPlay => 0..data::FIRST_COURSE,
            Self::HowToWin => data::FIRST_COURSE..LESSONS.len(),
        }
    }

    pub fn is_done(self, done: &Done) -> bool {
        self.lessons().all(|lesson| done[lesson])
    }
}

/// One task of one lesson, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskId {
    lesson: usize,
    step: usize,
}

impl TaskId {
    pub const FIRST: Self = Self { lesson: 0, step: 0 };

    pub fn new(lesson: usize, step: usize) -> Option<Self> {
        (lesson < LESSONS.len() && step < STEPS).then_some(Self { lesson, step })
    }

    /// The first task of the lesson with this stored name.
    pub fn first_of(name: &str) -> Option<Self> {
        Self::new(LESSONS.iter().position(|lesson| lesson.name == name)?, 0)
    }

    /// The first task of the lesson that teaches how to avoid this kind of error.
    pub fn teaching(theme: Theme) -> Self {
        let name = match theme {
            Theme::MissedCapture => "capturing",
            Theme::MissedChain => "chaining",
            Theme::ChainCapture | Theme::SetUp => "chain-capture",
            Theme::LeftOpen | Theme::LongGame => "reply",
            Theme::Bait => "bait",
            Theme::ChainGiven => "chain-defence",
            Theme::Feeding | Theme::RanOut => "spare-moves",
            Theme::EndedTooSoon | Theme::MissedEnding => "ending",
        };
        Self::first_of(name).unwrap_or(Self::FIRST)
    }

    pub const fn lesson(self) -> usize {
        self.lesson
    }

    pub const fn step(self) -> usize {
        self.step
    }

    pub const fn ends_lesson(self) -> bool {
        self.step + 1 == STEPS
    }

    pub const fn course(self) -> Course {
        if self.lesson < data::FIRST_COURSE { Course::HowToPlay } else { Course::HowToWin }
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.lesson, self.step + 1).or(Self::new(self.lesson + 1, 0))
    }

    /// Where to go once it is met: the lesson's next task, or else the next lesson that is not
    /// done, wrapping round. With all of them done, they simply follow in order.
    pub fn onward(self, done: &Done) -> Option<Self> {
        let mut others = (1..LESSONS.len()).map(|ahead| (self.lesson + ahead) % LESSONS.len());
        match others.find(|&lesson| !done[lesson]) {
            Some(lesson) if self.ends_lesson() => Self::new(lesson, 0),
            _ => self.next(),
        }
    }

    pub(crate) fn board(self) -> Board {
        self.task().board()
    }

    pub(crate) fn task(self) -> &'static Task {
        &LESSONS[self.lesson].tasks[self.step]
    }

    pub(crate) fn progress(self, attempt: &Line) -> Progress {
        self.task().progress(attempt, self.course() == Course::HowToWin)
    }
}
