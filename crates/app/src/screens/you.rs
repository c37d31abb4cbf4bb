//! The player's record, games and backups. Those are the app's to change, so the screen has no state.

use coach::Theme;

use super::{
    response::Response,
    screen::{Screen, Shows},
};
use crate::{model::lessons::LessonId, routes::Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open the lesson on a theme of the record.
    Learn(Theme),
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

    fn act(&mut self, Action::Learn(theme): Action, (): ()) -> Response {
        Route::Lesson(LessonId::teaching(theme).first_task()).into()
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
