//! The game in progress with the screens that are open above it. This is also the browser's history.

use coach::Facts;

use super::{
    analysis, editor, lesson, play, puzzle, retry, review, screen::Screen, side_game, story,
};
use crate::{
    context::Context,
    model::{Overlay, Route},
};

/// Declares the screens that can stand above the game, and hands each its own actions.
macro_rules! screens {
    ($($module:ident::$name:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Kind { Play, $($name),+ }

        impl Kind {
            pub const ALL: &[Self] = &[Self::Play, $(Self::$name),+];

            /// The screen's class in the page.
            pub fn name(self) -> &'static str { self.into() }
        }

        /// Something done on one screen. It is dropped unless that screen is on top.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Action { Play(play::Action), $($name($module::Action)),+ }

        /// What the top screen shows besides the board.
        #[derive(Clone, Debug)]
        pub enum Panel { Play(play::Panel), $($name($module::Panel)),+ }

        $(impl From<$module::Action> for Action {
            fn from(action: $module::Action) -> Self { Self::$name(action) }
        })+

        enum Upper { $($name($module::$name)),+ }

        impl Upper {
            const fn kind(&self) -> Kind {
                match self { $(Self::$name(_) => Kind::$name),+ }
            }

            fn screen(&self) -> &dyn Screen {
                match self { $(Self::$name(screen) => screen),+ }
            }

            fn screen_mut(&mut self) -> &mut dyn Screen {
                match self { $(Self::$name(screen) => screen),+ }
            }

            fn route(&self) -> Route {
                match self { $(Self::$name(screen) => screen.route()),+ }
            }

            fn panel(&self, facts: &Facts) -> Panel {
                match self { $(Self::$name(screen) => Panel::$name(screen.panel(facts))),+ }
            }

            fn act(&mut self, action: Action, context: &mut Context) {
                match (self, action) {
                    $((Self::$name(screen), Action::$name(action)) => screen.act(action, context),)+
                    _ => {}
                }
            }
        }
    };
}

screens!(
    lesson::Lesson,
    puzzle::Puzzle,
    story::Story,
    review::Review,
    retry::Retry,
    side_game::SideGame,
    analysis::Analysis,
    editor::Editor
);

impl From<play::Action> for Action {
    fn from(action: play::Action) -> Self {
        Self::Play(action)
    }
}

pub struct Stack {
    pub play: play::Play,
    upper: Vec<Upper>,
    overlay: Option<Overlay>,
}

impl Stack {
    pub const fn new(play: play::Play) -> Self {
        Self { play, upper: Vec::new(), overlay: None }
    }

    /// Opens a route, in place of any overlay.
    pub fn push(&mut self, route: Route) {
        self.overlay = None;
        let screen = match route {
            Route::Lesson(task) => Upper::Lesson(lesson::Lesson::new(task)),
            Route::Puzzle(route) => Upper::Puzzle(puzzle::Puzzle::new(route)),
            Route::Story(route) => Upper::Story(story::Story::new(route)),
            Route::Review { record, selected } => {
                Upper::Review(review::Review::new(record, selected))
            }
            Route::Retry(route) => Upper::Retry(retry::Retry::new(route)),
            Route::SideGame { line, level } => {
                Upper::SideGame(side_game::SideGame::new(line, level))
            }
            Route::Analysis { seats, game, line, variations } => {
                Upper::Analysis(analysis::Analysis::new(seats, game, line, variations))
            }
            Route::Editor(draft) => Upper::Editor(editor::Editor::new(draft)),
            // The choice of opponent belongs to the game in progress.
            Route::Overlay(Overlay::Opponent) if !self.is_on_game() => return,
            Route::Overlay(overlay) => return self.overlay = Some(overlay),
        };
        self.upper.push(screen);
    }

    /// Leaves this many routes open.
    pub fn truncate(&mut self, depth: usize) {
        self.overlay.take_if(|_| depth <= self.upper.len());
        self.upper.truncate(depth);
    }

    pub fn close_top(&mut self) {
        self.truncate(self.upper.len().saturating_sub(1));
    }

    /// From the bottom up. The game itself has none.
    pub fn routes(&self) -> Vec<Route> {
        self.upper.iter().map(Upper::route).chain(self.overlay.map(Route::Overlay)).collect()
    }

    /// From the game up.
    pub fn kinds(&self) -> Vec<Kind> {
        [Kind::Play].into_iter().chain(self.upper.iter().map(Upper::kind)).collect()
    }

    pub const fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    pub fn has_sheet(&self) -> bool {
        self.overlay.is_some_and(Overlay::is_sheet)
    }

    pub const fn is_on_game(&self) -> bool {
        self.upper.is_empty()
    }

    pub fn top(&self) -> &dyn Screen {
        self.upper.last().map_or(&self.play, Upper::screen)
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.upper.last_mut().map_or(&mut self.play, Upper::screen_mut)
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match (self.upper.last_mut(), action) {
            (Some(top), action) => top.act(action, context),
            (None, Action::Play(action)) => self.play.act(action, context),
            (None, _) => {}
        }
    }

    pub fn panel(&self, facts: &Facts) -> Panel {
        match self.upper.last() {
            Some(top) => top.panel(facts),
            None => Panel::Play(self.play.panel(facts)),
        }
    }
}
