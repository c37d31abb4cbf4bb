//! Which lessons there are, and the way through them. Their boards are in the lesson screen.

use std::collections::BTreeSet;

use coach::Theme;
use strum::VariantArray;

/// How many tasks a lesson has.
pub const STEPS: usize = 2;

/// The lessons in order. Each displays as its name in storage and in addresses.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum LessonId {
    Sowing,
    ExtraTurn,
    Chaining,
    Capturing,
    Defending,
    GoingRound,
    Sweep,
    Reply,
    ChainCapture,
    ChainDefence,
    Bait,
    SpareMoves,
    Ending,
    Opening,
}

impl LessonId {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The lesson that teaches how to avoid this kind of error.
    pub const fn teaching(theme: Theme) -> Self {
        match theme {
            Theme::MissedCapture => Self::Capturing,
            Theme::MissedChain => Self::Chaining,
            Theme::ChainCapture | Theme::SetUp => Self::ChainCapture,
            Theme::LeftOpen | Theme::LongGame => Self::Reply,
            Theme::Bait => Self::Bait,
            Theme::ChainGiven => Self::ChainDefence,
            Theme::Feeding | Theme::RanOut => Self::SpareMoves,
            Theme::EndedTooSoon | Theme::MissedEnding => Self::Ending,
        }
    }

    /// The lesson's place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self as usize
    }

    pub fn course(self) -> Course {
        if self < Self::Reply { Course::HowToPlay } else { Course::HowToWin }
    }

    pub const fn first_task(self) -> TaskId {
        TaskId { lesson: self, step: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    HowToPlay,
    HowToWin,
}

impl Course {
    pub const BOTH: [Self; 2] = [Self::HowToPlay, Self::HowToWin];

    pub fn lessons(self) -> impl Iterator<Item = LessonId> {
        LessonId::ALL.iter().copied().filter(move |lesson| lesson.course() == self)
    }

    pub fn is_done(self, done: &BTreeSet<LessonId>) -> bool {
        self.lessons().all(|lesson| done.contains(&lesson))
    }
}

/// One task of one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskId {
    lesson: LessonId,
    step: usize,
}

impl TaskId {
    pub const FIRST: Self = LessonId::Sowing.first_task();

    /// Steps count from 0.
    pub fn new(lesson: LessonId, step: usize) -> Option<Self> {
        (step < STEPS).then_some(Self { lesson, step })
    }

    /// The start of the first lesson that is not done, or of the very first if all are.
    pub fn first_undone(done: &BTreeSet<LessonId>) -> Self {
        LessonId::ALL.iter().find(|it| !done.contains(it)).map_or(Self::FIRST, |it| it.first_task())
    }

    pub const fn lesson(self) -> LessonId {
        self.lesson
    }

    pub const fn step(self) -> usize {
        self.step
    }

    pub const fn ends_lesson(self) -> bool {
        self.step + 1 == STEPS
    }

    pub fn course(self) -> Course {
        self.lesson.course()
    }

    pub fn next(self) -> Option<Self> {
        let next_lesson = LessonId::ALL.get(self.lesson.index() + 1);
        Self::new(self.lesson, self.step + 1).or(next_lesson.map(|it| it.first_task()))
    }

    /// Where to go once this task is met: the lesson's next task, or else the next lesson that is
    /// not done, wrapping round. With all of them done, they simply follow in order.
    pub fn onward(self, done: &BTreeSet<LessonId>) -> Option<Self> {
        let (earlier, rest) = LessonId::ALL.split_at(self.lesson.index());
        match rest[1..].iter().chain(earlier).find(|it| !done.contains(it)) {
            Some(lesson) if self.ends_lesson() => Some(lesson.first_task()),
            _ => self.next(),
        }
    }
}

/// How an attempt at a task ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Met,
    Missed,
    /// The page played the answer, which leaves the task still to be done.
    Shown,
}
