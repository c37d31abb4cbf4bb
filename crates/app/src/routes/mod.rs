//! Where the player is, as plain data and as the text of an address.
//!
//! An address is `#` and a segment for each screen above the game, such as
//! `#/review.LINK.12/retry.LINK.11`. `docs/formats.md` lists the segments.

mod fields;

use coach::{Theme, openings::Seat};
use kalah::{Board, GameRecord, Line, MAX_FRAGMENT_BYTES, Side, Strength};

use self::fields::Fields;
use crate::model::{
    Draft, Overlay, PuzzleChoice, PuzzleSet, QuizTopic, Seats,
    lessons::{LessonId, STEPS, TaskId},
    path::{Practice, Round},
};

/// No journey through the page nests deeper.
const MAX_DEPTH: usize = 8;

/// Declares each route with the word that starts its segment. The rest is its [`Fields`].
macro_rules! routes {
    ($($word:literal => $name:ident($fields:ty),)+) => {
        /// All that it takes to open a screen.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Route { $($name($fields),)+ Overlay(Overlay) }

        impl Route {
            pub fn segment(&self) -> String {
                let segment = match self {
                    $(Self::$name(fields) => format!("{}.{}", $word, fields.write()),)+
                    Self::Overlay(overlay) => overlay.to_string(),
                };
                // Chat apps would drop the full stops before empty fields at the end.
                segment.trim_end_matches('.').to_owned()
            }

            pub(crate) fn read(segment: &str) -> Option<Self> {
                let mut parts = segment.split('.');
                let [word, fields @ ..] = [(); 6].map(|()| parts.next().unwrap_or_default());
                match word {
                    $($word => Fields::read(fields).map(Self::$name),)+
                    _ => word.parse().ok().map(Self::Overlay),
                }
            }
        }
    };
}

routes! {
    "learn" => Learn(()),
    "rules" => Rules(()),
    "puzzles" => Puzzles(()),
    "lesson" => Lesson(LessonRoute),
    "quiz" => Quiz(QuizRoute),
    "openings" => Explorer(ExplorerRoute),
    "repertoire" => Repertoire(Seat),
    "puzzle" => Puzzle(PuzzleChoice),
    "story" => Story(GameRoute),
    "why" => Why(GameRoute),
    "review" => Review(GameRoute),
    "retry" => Retry(RetryRoute),
    "side" => SideGame(SideGameRoute),
    "choose-side" => SideChoice(SideChoiceRoute),
    "analyse" => AnalysisStart(()),
    "analysis" => Analysis(AnalysisRoute),
    "setup" => Editor(Draft),
    "you" => You(()),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonRoute {
    pub task: TaskId,
    /// Which of the lesson's tasks have been solved so far.
    pub solved: [bool; STEPS],
}

impl From<TaskId> for LessonRoute {
    fn from(task: TaskId) -> Self {
        Self { task, solved: [false; STEPS] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuizRoute {
    pub topic: QuizTopic,
    /// Determines a drill's questions. Without it, the screen picks one as it opens.
    pub seed: Option<u64>,
    pub round: Round,
}

/// Moves from the usual start, with the player in the bottom row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplorerRoute(pub Line);

/// A game, and the move of it that is on show, if one is chosen. Moves count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRoute {
    pub record: GameRecord,
    pub index: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RetryRoute {
    pub record: GameRecord,
    /// The move being retried.
    pub index: usize,
    /// The moves that have been retried.
    pub earlier: Vec<usize>,
    /// The moves that are still to be retried.
    pub later: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideGameRoute {
    pub line: Line,
    pub level: Strength,
}

/// A side game that is yet to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideChoiceRoute {
    pub board: Board,
    /// What the sides are called on that board.
    pub seats: Seats,
    /// The side whose stones the player takes.
    pub own: Side,
    pub level: Strength,
}

/// All of its lines start from the same board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisRoute {
    pub seats: Seats,
    /// The game being analysed; it has no moves if a position was set up.
    pub game: Line,
    /// The moves on the board.
    pub line: Line,
    /// Every line that was tried, oldest first. None is the beginning of another, or of the game.
    pub variations: Vec<Line>,
}

impl Route {
    /// The analysis of a board that no game led to.
    pub fn analysis_of(board: Board) -> Self {
        Self::analysis(Seats::Rows, Line::new(board), Line::new(board))
    }

    pub fn lesson_on(theme: Theme) -> Self {
        Self::Lesson(LessonId::teaching(theme).first_task().into())
    }

    /// A round of a practice, cut short if there are only `available` questions.
    pub fn practice(practice: Practice, available: Option<usize>) -> Self {
        let available = available.and_then(|it| it.try_into().ok()).unwrap_or(u8::MAX);
        let round = Round::of(practice.length().min(available));
        let set = match practice {
            Practice::Quiz(topic) => return Self::Quiz(QuizRoute { topic, seed: None, round }),
            Practice::Puzzles(theme) => PuzzleSet::Theme(theme),
            Practice::Missed => PuzzleSet::Due,
        };
        Self::Puzzle(PuzzleChoice { round: Some(round), ..set.into() })
    }

    pub fn puzzles_on(theme: Theme) -> Self {
        Self::practice(Practice::on(theme), None)
    }

    pub fn test_of(seat: Seat) -> Self {
        Self::practice(Practice::test_of(seat), None)
    }

    pub const fn explorer(line: Line) -> Self {
        Self::Explorer(ExplorerRoute(line))
    }

    pub const fn analysis(seats: Seats, game: Line, line: Line) -> Self {
        Self::Analysis(AnalysisRoute { seats, game, line, variations: Vec::new() })
    }

    /// A game against the computer from a board, in which the player has `own` side's stones.
    pub fn side_game(board: Board, own: Side, level: Strength) -> Self {
        let mover = if board.mover() == own { Side::Bottom } else { Side::Top };
        Self::SideGame(SideGameRoute {
            line: Line::new(Board::new(board.position(), mover)),
            level,
        })
    }

    /// The explanation of one move of a game.
    pub const fn why(record: GameRecord, index: usize) -> Self {
        Self::Why(GameRoute { record, index: Some(index) })
    }

    /// The routes in an address, outermost first; `None` if any segment is not understood.
    pub fn read_all(fragment: &str) -> Option<Vec<Self>> {
        let segments = fragment.strip_prefix("#/").filter(|_| fragment.len() <= MAX_FRAGMENT_BYTES);
        let routes: Vec<_> = segments?.split('/').map(Self::read).collect::<Option<_>>()?;
        (routes.len() <= MAX_DEPTH).then_some(routes)
    }
}
