//! The player's record, games and backups. Those are the app's to change, so the screen has no state.

use coach::Theme;

use super::{
    response::Response,
    screen::{Screen, Shows},
};
use crate::routes::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open the lesson on a theme of the record.
    Learn(Theme),
    /// Open the puzzles on it.
    Practise(Theme),
}

#[derive(Clone, Copy, Debug)]
pub struct Panel;

pub(super) struct You;

impl Screen for You {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = ();

    fn panel(&self, (): ()) -> Panel {
        Panel
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        match action {
            Action::Learn(theme) => Route::lesson_on(theme).into(),
            Action::Practise(theme) => Route::puzzles_on(theme).into(),
        }
    }
}

impl Shows for You {
    fn route(&self) -> Option<Route> {
        Some(Route::You(()))
    }

    fn reads_archive(&self) -> bool {
        true
    }
}
