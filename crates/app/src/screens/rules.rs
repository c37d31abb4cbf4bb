//! The guide, as a screen of its own. Its text is part of the document.

use super::{
    response::Response,
    screen::{Screen, Shows},
};
use crate::routes::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {}

#[derive(Clone, Copy, Debug)]
pub struct Panel;

pub(super) struct Rules;

impl Screen for Rules {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = ();

    fn panel(&self, (): ()) -> Panel {
        Panel
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        match action {}
    }
}

impl Shows for Rules {
    fn route(&self) -> Option<Route> {
        Some(Route::Rules(()))
    }
}
