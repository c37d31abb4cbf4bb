//! The screens and the sections, each declared once. A screen owns its state, and has an `Action` for
//! what can be done on it and a `Panel` for what it shows.

pub mod analysis;
pub mod analysis_start;
pub mod editor;
pub mod explorer;
pub mod hint;
pub mod learn;
pub mod lesson;
pub mod play;
pub mod puzzle;
pub mod puzzles;
pub mod quiz;
pub mod repertoire;
mod response;
pub mod retry;
pub mod review;
pub mod rules;
mod screen;
pub mod side_choice;
pub mod side_game;
mod stack;
pub mod story;
pub mod you;

use strum::VariantArray;

pub use self::screen::KeySteps;
pub(crate) use self::{
    response::{Happening, Navigation, Progress, Response, Study},
    screen::{Input, News, Sources},
    stack::Stack,
};
use crate::routes::Route;

stack::screens! {
    learn::Learn,
    rules::Rules,
    lesson::Lesson,
    quiz::Quiz,
    explorer::Explorer,
    repertoire::Repertoire,
    puzzles::Puzzles,
    puzzle::Puzzle,
    story::Story,
    review::Review,
    retry::Retry,
    side_game::SideGame,
    side_choice::SideChoice,
    analysis_start::AnalysisStart,
    analysis::Analysis,
    editor::Editor,
    you::You,
}

impl Upper {
    /// The screen that a route opens; `None` for an overlay.
    fn open(route: Route) -> Option<Self> {
        Some(match route {
            Route::Learn(()) => Self::Learn(learn::Learn::default()),
            Route::Rules(()) => Self::Rules(rules::Rules),
            Route::Puzzles(()) => Self::Puzzles(puzzles::Puzzles::new()),
            Route::Lesson(route) => Self::Lesson(lesson::Lesson::new(route)),
            Route::Quiz(route) => Self::Quiz(quiz::Quiz::new(route)),
            Route::Explorer(route) => Self::Explorer(explorer::Explorer::new(route)),
            Route::Repertoire(seat) => Self::Repertoire(repertoire::Repertoire { seat }),
            Route::Puzzle(choice) => Self::Puzzle(puzzle::Puzzle::new(choice)),
            Route::Story(route) => Self::Story(story::Story::of_game(route)),
            Route::Why(route) => Self::Story(story::Story::of_move(route)),
            Route::Review(route) => Self::Review(review::Review::new(route)),
            Route::Retry(route) => Self::Retry(retry::Retry::new(route)),
            Route::SideGame(route) => Self::SideGame(side_game::SideGame::new(route)),
            Route::SideChoice(route) => Self::SideChoice(side_choice::SideChoice::new(route)),
            Route::AnalysisStart(()) => Self::AnalysisStart(analysis_start::AnalysisStart),
            Route::Analysis(route) => Self::Analysis(analysis::Analysis::new(route)),
            Route::Editor(draft) => Self::Editor(editor::Editor::new(draft)),
            Route::You(()) => Self::You(you::You),
            Route::Overlay(_) => return None,
        })
    }
}

impl Kind {
    /// Whether a tab opens on this screen.
    pub const fn is_a_tabs_own(self) -> bool {
        matches!(
            self,
            Self::Play
                | Self::Learn
                | Self::Puzzles
                | Self::AnalysisStart
                | Self::Analysis
                | Self::You
        )
    }
}

/// The parts of the page that have a tab, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Section {
    Play,
    Learn,
    Puzzles,
    Analysis,
    You,
}

impl Section {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The section that a screen belongs to, unless another section's screen has opened it.
    const fn of(kind: Kind) -> Self {
        match kind {
            Kind::Play | Kind::Story | Kind::Review | Kind::Retry | Kind::SideGame => Self::Play,
            Kind::Learn
            | Kind::Rules
            | Kind::Lesson
            | Kind::Quiz
            | Kind::Explorer
            | Kind::Repertoire => Self::Learn,
            Kind::Puzzles | Kind::Puzzle => Self::Puzzles,
            Kind::AnalysisStart | Kind::Analysis | Kind::Editor | Kind::SideChoice => {
                Self::Analysis
            }
            Kind::You => Self::You,
        }
    }

    /// What the section opens above the game in progress.
    pub(crate) fn route(self) -> Option<Route> {
        Some(match self {
            Self::Play => return None,
            Self::Learn => Route::Learn(()),
            Self::Puzzles => Route::Puzzles(()),
            Self::Analysis => Route::AnalysisStart(()),
            Self::You => Route::You(()),
        })
    }
}
