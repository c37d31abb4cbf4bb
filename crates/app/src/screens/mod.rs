//! The screens and the sections, each declared once. A screen owns its state, and has an `Action` for
//! what can be done on it and a `Panel` for what it shows.

pub mod analysis;
pub mod editor;
pub mod hint;
pub mod learn;
pub mod lesson;
pub mod play;
pub mod puzzle;
pub mod puzzles;
mod response;
pub mod retry;
pub mod review;
pub mod rules;
mod screen;
pub mod side_game;
mod stack;
pub mod story;
pub mod you;

use kalah::GameRecord;
use strum::VariantArray;

pub use self::screen::KeySteps;
pub(crate) use self::{
    response::{Happening, Navigation, Progress, Response},
    screen::{Input, News, Sources},
    stack::Stack,
};
use crate::routes::Route;

stack::screens! {
    learn::Learn,
    rules::Rules,
    lesson::Lesson,
    puzzles::Puzzles,
    puzzle::Puzzle,
    story::Story,
    review::Review,
    retry::Retry,
    side_game::SideGame,
    analysis::Analysis,
    editor::Editor,
    you::You,
}

impl Upper {
    /// The screen that a route opens; `None` for an overlay.
    fn open(route: Route) -> Option<Self> {
        Some(match route {
            Route::Learn(()) => Self::Learn(learn::Learn),
            Route::Rules(()) => Self::Rules(rules::Rules),
            Route::Puzzles(()) => Self::Puzzles(puzzles::Puzzles::new()),
            Route::Lesson(task) => Self::Lesson(lesson::Lesson::new(task)),
            Route::Puzzle(choice) => Self::Puzzle(puzzle::Puzzle::new(choice)),
            Route::Story(route) => Self::Story(story::Story::of_game(route)),
            Route::Why(route) => Self::Story(story::Story::of_move(route)),
            Route::Review(route) => Self::Review(review::Review::new(route)),
            Route::Retry(route) => Self::Retry(retry::Retry::new(route)),
            Route::SideGame(route) => Self::SideGame(side_game::SideGame::new(route)),
            Route::Analysis(route) => Self::Analysis(analysis::Analysis::new(route)),
            Route::Editor(draft) => Self::Editor(editor::Editor::new(draft)),
            Route::You(()) => Self::You(you::You),
            Route::Overlay(_) => return None,
        })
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

    /// The section of the screens whose lowest, above the game, is of this kind.
    const fn beginning_with(kind: Kind) -> Self {
        match kind {
            Kind::Play | Kind::Story | Kind::Review | Kind::Retry | Kind::SideGame => Self::Play,
            Kind::Learn | Kind::Rules | Kind::Lesson => Self::Learn,
            Kind::Puzzles | Kind::Puzzle => Self::Puzzles,
            Kind::Analysis | Kind::Editor => Self::Analysis,
            Kind::You => Self::You,
        }
    }

    /// The screen that the section leads to.
    pub const fn screen(self) -> Kind {
        match self {
            Self::Play => Kind::Play,
            Self::Learn => Kind::Learn,
            Self::Puzzles => Kind::Puzzles,
            Self::Analysis => Kind::Analysis,
            Self::You => Kind::You,
        }
    }

    /// What the section opens above the game in progress.
    pub(crate) fn route(self, game: &GameRecord) -> Option<Route> {
        let line = || (*game.game).clone();
        Some(match self {
            Self::Play => return None,
            Self::Learn => Route::Learn(()),
            Self::Puzzles => Route::Puzzles(()),
            Self::Analysis => Route::analysis(game.players.into(), line(), line()),
            Self::You => Route::You(()),
        })
    }
}
