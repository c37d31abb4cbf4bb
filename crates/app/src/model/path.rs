//! The path from the first game to beating Hard: its stages, their steps, and what comes next.

use coach::{Theme, openings::Seat, puzzles::practice_for, seeing::Drill};
use kalah::Strength;
use strum::VariantArray;

use super::{QuizTopic, Slot, lessons::LessonId};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    HowToPlay,
    Chains,
    Reply,
    Opening,
    SettingUp,
    Ending,
}

/// Something for the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lesson(LessonId),
    Practice(Practice),
    /// Beat this opponent.
    Game(Strength),
    /// Review the game in this slot.
    Review(Slot),
}

/// A short round of questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// The theme is one that has puzzles.
    Puzzles(Theme),
    /// The missed puzzles that are due again.
    Missed,
    Quiz(QuizTopic),
}

/// How far a practice has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The question on the board, counted from 1.
    number: u8,
    length: u8,
}

/// How the player stands with a stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageProgress {
    pub stage: Stage,
    /// Each step, and whether it is done.
    pub steps: Vec<(Step, bool)>,
    /// Whether the player's wins show that they need no more of the stage.
    pub is_outgrown: bool,
}

/// The one step that the player is advised to take, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Next {
    pub step: Step,
    pub reason: NextReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextReason {
    /// The step is the first of this stage that is not done.
    Path(Stage),
    /// The latest game was lost to this opponent, and has not been reviewed.
    Lost(Strength),
    /// The error was found in `games` of the latest `of` games.
    Weakness {
        theme: Theme,
        games: usize,
        of: usize,
    },
    /// The player has left the repertoire in a game, and has not been asked that position since.
    LeftRepertoire,
    /// So many missed puzzles or openings are due again.
    Due(usize),
    PathFinished,
}

impl Stage {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The lessons, the practice and the opponent, in the order in which to take them.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        let lessons = LessonId::ALL.iter().filter(move |&&it| Self::of(it) == self);
        (lessons.map(|&it| Step::Lesson(it)))
            .chain(self.practice().into_iter().map(Step::Practice))
            .chain([Step::Game(self.opponent())])
    }

    pub fn practice(self) -> Vec<Practice> {
        let (drill, puzzles) = (|it| Practice::Quiz(QuizTopic::Seeing(it)), Practice::Puzzles);
        match self {
            Self::HowToPlay => vec![drill(Drill::Landing), puzzles(Theme::MissedCapture)],
            Self::Chains => vec![drill(Drill::Chain), puzzles(Theme::ChainCapture)],
            Self::Reply => vec![drill(Drill::Threat), puzzles(Theme::LeftOpen)],
            Self::Opening => Seat::BOTH.map(Practice::test_of).into(),
            Self::SettingUp => vec![puzzles(Theme::SetUp)],
            Self::Ending => vec![puzzles(Theme::RanOut)],
        }
    }

    pub const fn opponent(self) -> Strength {
        match self {
            Self::HowToPlay => Strength::Easy,
            Self::Chains => Strength::Casual,
            Self::Reply => Strength::Steady,
            Self::Opening => Strength::Medium,
            Self::SettingUp => Strength::Strong,
            Self::Ending => Strength::Hard,
        }
    }

    pub const fn of(lesson: LessonId) -> Self {
        use LessonId as L;
        match lesson {
            L::Sowing | L::ExtraTurn | L::Capturing | L::GoingRound | L::Sweep => Self::HowToPlay,
            L::Chaining | L::ChainCapture => Self::Chains,
            L::Defending | L::Reply | L::ChainDefence | L::Bait => Self::Reply,
            L::Opening => Self::Opening,
            L::SettingUp => Self::SettingUp,
            L::SpareMoves | L::Ending => Self::Ending,
        }
    }
}

impl StageProgress {
    /// The first step that is not done, unless the stage is outgrown.
    pub fn next_step(&self) -> Option<Step> {
        self.steps
            .iter()
            .find(|&&(_, is_done)| !is_done && !self.is_outgrown)
            .map(|&(step, _)| step)
    }
}

impl Practice {
    /// The practice for a kind of error.
    pub const fn on(theme: Theme) -> Self {
        Self::Puzzles(practice_for(theme))
    }

    /// The test of a seat's repertoire.
    pub const fn test_of(seat: Seat) -> Self {
        Self::Quiz(QuizTopic::Repertoire(seat))
    }

    /// The practice's name in storage.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Puzzles(theme) => theme.word(),
            Self::Missed => "missed",
            Self::Quiz(topic) => topic.word(),
        }
    }

    /// How many questions a round has, at most.
    pub const fn length(self) -> u8 {
        match self {
            // Each takes one press.
            Self::Quiz(QuizTopic::Repertoire(_)) => 10,
            _ => 5,
        }
    }
}

impl Round {
    pub fn of(length: u8) -> Self {
        Self { number: 1, length: length.max(1) }
    }

    pub(crate) fn new(number: u8, length: u8) -> Option<Self> {
        (1..=length).contains(&number).then_some(Self { number, length })
    }

    pub const fn number(self) -> u8 {
        self.number
    }

    pub const fn length(self) -> u8 {
        self.length
    }

    pub const fn is_last(self) -> bool {
        self.number == self.length
    }

    /// `None` after the last question.
    pub fn next(self) -> Option<Self> {
        Self::new(self.number.checked_add(1)?, self.length)
    }
}
