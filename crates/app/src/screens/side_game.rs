//! A game against the computer from any position. It lives in the address, and is never stored.

use coach::{Facts, Query};
use kalah::{Line, Pit, Position, Strength};

use super::{
    hint::{Hint, HintView},
    response::{Happening, Response},
    screen::{Screen, Shows},
};
use crate::{
    model::{Event, Mark, Remark, Seats, Table},
    routes::{Route, SideGameRoute},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Undo,
    Hint,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub level: Strength,
    pub can_undo: bool,
    pub hint: HintView,
}

pub(super) struct SideGame {
    line: Line,
    level: Strength,
    hint: Hint,
}

impl SideGame {
    pub fn new(SideGameRoute { line, level }: SideGameRoute) -> Self {
        Self { line, level, hint: Hint::Hidden }
    }
}

impl Screen for SideGame {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a Facts;

    fn panel(&self, facts: &Facts) -> Panel {
        let table = self.table();
        let can_undo = table.moves_after_undo().is_some();
        Panel { level: self.level, can_undo, hint: self.hint.view(table, facts) }
    }

    fn act(&mut self, action: Action, _: &Facts) -> Response {
        match (action, self.table().moves_after_undo()) {
            (Action::Hint, _) => self.hint.advance(self.table().is_players_turn()),
            (Action::Undo, None) => Event::NothingToUndo.into(),
            (Action::Undo, Some(moves)) => {
                let undone = self.line.sowings().len() - moves;
                self.line.truncate(moves);
                self.hint = Hint::Hidden;
                Response::of(Happening::BoardReplaced)
                    .and(Happening::NoticeDismissed)
                    .and(Event::Undone(undone))
                    .and(Happening::Turn)
            }
        }
    }

    fn sow(&mut self, pit: Pit, _: &Facts) -> Response {
        let Ok(_) = self.line.sow(pit) else { return Response::NONE };
        self.hint = Hint::Hidden;
        Response::of(Happening::Sown)
            .and(Happening::Turn)
            .and(self.table().result().map(Happening::Ended))
    }

    fn arrive(&mut self, _: &Facts) -> Response {
        Response::of(Event::SideGameStarted).and(Happening::Turn)
    }
}

impl Shows for SideGame {
    fn table(&self) -> Table<'_> {
        Table { computer: Some(self.level), ..Table::new(&self.line, Seats::Computer) }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::SideGame(SideGameRoute { line: self.line.clone(), level: self.level }))
    }

    fn is_about(&self, position: Position) -> bool {
        self.line.start().position() == position
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        self.hint.query(self.line.board(), facts)
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        self.hint.remarks(self.line.board(), facts)
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        self.hint.marks(self.table(), facts)
    }
}
