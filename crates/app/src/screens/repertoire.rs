//! A seat's repertoire: its rules, its positions, and which of them the player knows.

use coach::openings::{self, Opening, Seat};

use super::{
    response::Response,
    screen::{Screen, Shows},
};
use crate::{routes::Route, storage::practice::PracticeLog};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Test,
    Explore(&'static Opening),
    Switch(Seat),
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub seat: Seat,
    /// In the order of their moves, each with whether the player found its pit when last asked.
    pub openings: Vec<(&'static Opening, Option<bool>)>,
}

pub(super) struct Repertoire {
    pub seat: Seat,
}

impl Screen for Repertoire {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a PracticeLog;

    fn panel(&self, log: &PracticeLog) -> Panel {
        let mut openings: Vec<_> =
            openings::Repertoire::shipped().of(self.seat).map(|it| (it, log.knows(it))).collect();
        openings.sort_by_cached_key(|it| it.0.line.digits());
        Panel { seat: self.seat, openings }
    }

    fn act(&mut self, action: Action, _: &PracticeLog) -> Response {
        match action {
            Action::Test => Route::test_of(self.seat).into(),
            Action::Explore(opening) => Route::explorer(opening.line.clone()).into(),
            Action::Switch(seat) => {
                self.seat = seat;
                Response::NONE
            }
        }
    }
}

impl Shows for Repertoire {
    fn route(&self) -> Option<Route> {
        Some(Route::Repertoire(self.seat))
    }
}
