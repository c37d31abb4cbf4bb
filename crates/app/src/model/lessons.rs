//! Which lessons there are. Their boards are in the lesson screen.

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
    Capturing,
    GoingRound,
    Sweep,
    Chaining,
    ChainCapture,
    Defending,
    Reply,
    ChainDefence,
    Bait,
    Opening,
    SettingUp,
    SpareMoves,
    Ending,
}

impl LessonId {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The lesson that teaches how to avoid this kind of error.
    pub const fn teaching(theme: Theme) -> Self {
        match theme {
            Theme::MissedCapture => Self::Capturing,
            Theme::MissedChain => Self::Chaining,
            Theme::ChainCapture => Self::ChainCapture,
            Theme::SetUp => Self::SettingUp,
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

    pub const fn first_task(self) -> TaskId {
        TaskId { lesson: self, step: 0 }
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

    pub const fn lesson(self) -> LessonId {
        self.lesson
    }

    pub const fn step(self) -> usize {
        self.step
    }

    pub const fn ends_lesson(self) -> bool {
        self.step + 1 == STEPS
    }

    pub fn next(self) -> Option<Self> {
        let next_lesson = LessonId::ALL.get(self.lesson.index() + 1);
        Self::new(self.lesson, self.step + 1).or(next_lesson.map(|it| it.first_task()))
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
