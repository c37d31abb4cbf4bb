//! A seat's repertoire: its rules, its positions, and which of them the player knows.

use coach::openings::{self, Opening, Seat};
use kalah::Side;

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
    /// In the order of their moves, so that each follows the turn that leads to it.
    pub turns: Vec<Turn>,
}

/// The sowings to learn for one turn of the player's. There is at least one.
#[derive(Clone, Debug)]
pub struct Turn {
    pub openings: Vec<&'static Opening>,
    /// How many of them the player found when last asked.
    pub known: usize,
    pub has_miss: bool,
}

pub(super) struct Repertoire {
    pub seat: Seat,
}

impl Screen for Repertoire {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a PracticeLog;

    fn panel(&self, log: &PracticeLog) -> Panel {
        let repertoire = openings::Repertoire::shipped();
        let begins_turn =
            |it: &&Opening| it.line.sowings().last().is_none_or(|it| it.side() == Side::Top);
        let turn = |first| {
            let openings: Vec<_> = repertoire.turn_from(first).collect();
            let count =
                |is_known| openings.iter().filter(|it| log.knows(it) == Some(is_known)).count();
            Turn { known: count(true), has_miss: count(false) > 0, openings }
        };
        let mut turns: Vec<_> = repertoire.of(self.seat).filter(begins_turn).map(turn).collect();
        turns.sort_by_cached_key(|it| it.openings[0].line.digits());
        Panel { seat: self.seat, turns }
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
