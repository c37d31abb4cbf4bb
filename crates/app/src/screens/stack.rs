//! The game in progress with the screens that are open above it. This is also the browser's history.

use std::mem;

use super::{
    Action, Kind, Panel, Section, Upper,
    play::Play,
    response::Response,
    screen::{Input, Screen, Shows, Sources},
};
use crate::{model::Overlay, routes::Route};

/// Declares the screens that can stand above the game, and hands each its own actions.
macro_rules! screens {
    ($($module:ident::$name:ident,)+) => {
        /// Which screen it is.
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

        impl From<play::Action> for Action {
            fn from(action: play::Action) -> Self { Self::Play(action) }
        }

        $(impl From<$module::Action> for Action {
            fn from(action: $module::Action) -> Self { Self::$name(action) }
        })+

        enum Upper { $($name($module::$name)),+ }

        impl Upper {
            const fn kind(&self) -> Kind {
                match self { $(Self::$name(_) => Kind::$name),+ }
            }

            fn shows(&self) -> &dyn screen::Shows {
                match self { $(Self::$name(it) => it),+ }
            }

            fn panel(&self, sources: Sources) -> Panel {
                match self { $(Self::$name(it) => Panel::$name(screen::Screen::panel(it, sources.into()))),+ }
            }

            fn handle(&mut self, input: Input, sources: Sources) -> Response {
                match self { $(Self::$name(it) => screen::Screen::handle(it, input, sources)),+ }
            }

            fn act(&mut self, action: Action, sources: Sources) -> Response {
                match (self, action) {
                    $((Self::$name(it), Action::$name(action)) => screen::Screen::act(it, action, sources.into()),)+
                    _ => Response::NONE,
                }
            }
        }
    };
}
pub(super) use screens;

pub struct Stack {
    pub play: Play,
    upper: Vec<Upper>,
    overlay: Option<Overlay>,
    /// For each section, the screens that were open when the player left it.
    left: [Vec<Upper>; Section::ALL.len()],
}

impl Stack {
    pub fn new(play: Play) -> Self {
        Self { play, upper: Vec::new(), overlay: None, left: Default::default() }
    }

    /// Opens a route, in place of any overlay.
    pub fn push(&mut self, route: Route) {
        self.overlay = match route {
            // The choice of opponent belongs to the game in progress.
            Route::Overlay(Overlay::Opponent) if !self.is_on_game() => None,
            Route::Overlay(overlay) => Some(overlay),
            _ => None,
        };
        self.upper.extend(Upper::open(route));
    }

    /// Leaves this many routes open.
    pub fn truncate(&mut self, depth: usize) {
        self.overlay.take_if(|_| depth <= self.upper.len());
        let section = self.section();
        if depth == 0 {
            self.left[section as usize] = mem::take(&mut self.upper);
            // The game itself is now Play's place.
            self.left[Section::Play as usize].clear();
        }
        self.upper.truncate(depth);
    }

    pub fn section(&self) -> Section {
        Section::of(self.upper.first().map_or(Kind::Play, Upper::kind))
    }

    /// Goes to a section as the player left it. If it is open already, closes any screens of other
    /// sections that it led to, or else goes to its start. Returns false if that leaves only the game,
    /// as the section's first screen has yet to be opened.
    pub fn switch_to(&mut self, section: Section) -> bool {
        let open = self.section();
        if open == section {
            let own = self.upper.iter().take_while(|it| Section::of(it.kind()) == section).count();
            self.truncate(match self.upper.first() {
                _ if section == Section::Play => 0,
                Some(first) if own == self.upper.len() => first.kind().is_a_tabs_own().into(),
                _ => own,
            });
        } else {
            let left = mem::take(&mut self.left[section as usize]);
            self.left[open as usize] = mem::replace(&mut self.upper, left);
            self.overlay = None;
        }
        !self.upper.is_empty()
    }

    pub fn close_top(&mut self) {
        self.truncate(self.upper.len().saturating_sub(1));
    }

    /// From the bottom up. The game itself has no route.
    pub fn routes(&self) -> Vec<Route> {
        let upper = self.upper.iter().filter_map(|it| it.shows().route());
        upper.chain(self.overlay.map(Route::Overlay)).collect()
    }

    /// From the game up.
    pub fn kinds(&self) -> Vec<Kind> {
        [Kind::Play].into_iter().chain(self.upper.iter().map(Upper::kind)).collect()
    }

    pub const fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    pub const fn has_sheet(&self) -> bool {
        self.overlay.is_some()
    }

    pub const fn is_on_game(&self) -> bool {
        self.upper.is_empty()
    }

    pub fn top(&self) -> &dyn Shows {
        self.upper.last().map_or(&self.play, Upper::shows)
    }

    pub fn handle(&mut self, input: Input, sources: Sources) -> Response {
        match self.upper.last_mut() {
            Some(top) => top.handle(input, sources),
            None => self.play.handle(input, sources),
        }
    }

    pub fn act(&mut self, action: Action, sources: Sources) -> Response {
        match (self.upper.last_mut(), action) {
            (Some(top), action) => top.act(action, sources),
            (None, Action::Play(action)) => self.play.act(action, sources.into()),
            (None, _) => Response::NONE,
        }
    }

    pub fn panel(&self, sources: Sources) -> Panel {
        match self.upper.last() {
            Some(top) => top.panel(sources),
            None => Panel::Play(self.play.panel(sources.into())),
        }
    }
}
