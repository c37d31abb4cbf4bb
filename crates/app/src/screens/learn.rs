//! The Learn tab: the lessons and the rules.

use super::{
    response::Response,
    screen::{Screen, Shows},
};
use crate::{
    model::{Preference, Switch, lessons::LessonId},
    routes::Route,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Lesson(LessonId),
    Rules,
}

#[derive(Clone, Copy, Debug)]
pub struct Panel;

pub(super) struct Learn;

impl Screen for Learn {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = ();

    fn panel(&self, (): ()) -> Panel {
        Panel
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        match action {
            Action::Lesson(lesson) => Route::Lesson(lesson.first_task()).into(),
            Action::Rules => Route::Rules(()).into(),
        }
    }

    /// The lessons need no longer be offered to someone who has found them.
    fn arrive(&mut self, (): ()) -> Response {
        Preference::Switch(Switch::Welcome, false).into()
    }
}

impl Shows for Learn {
    fn route(&self) -> Option<Route> {
        Some(Route::Learn(()))
    }
}
