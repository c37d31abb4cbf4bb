//! A game against the computer from any position. It lives in the address, and is never stored.

use coach::{Facts, Query};
use kalah::{Line, Pit, Strength};

use super::{
    hint::{Hint, HintView},
    screen::Screen,
};
use crate::{
    context::Context,
    model::{Event, Mark, Remark, Route, Seats, Table},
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
    pub const fn new(line: Line, level: Strength) -> Self {
        Self { line, level, hint: Hint::Hidden }
    }

    pub fn route(&self) -> Route {
        Route::SideGame { line: self.line.clone(), level: self.level }
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.table().moves_after_undo()) {
            (Action::Hint, _) => {
                self.hint.advance(Table::new(&self.line, Seats::Computer), context);
            }
            (Action::Undo, None) => context.tell(Event::NothingToUndo),
            (Action::Undo, Some(moves)) => {
                let undone = self.line.sowings().len() - moves;
                self.line.truncate(moves);
                self.hint = Hint::Hidden;
                context.dismiss_notice();
                context.tell_with_turn(Event::Undone(undone), &self.line);
            }
        }
    }

    pub fn panel(&self, facts: &Facts) -> Panel {
        let table = self.table();
        let can_undo = table.moves_after_undo().is_some();
        Panel { level: self.level, can_undo, hint: self.hint.view(table, facts) }
    }
}

impl Screen for SideGame {
    fn table(&self) -> Table<'_> {
        Table { computer: Some(self.level), ..Table::new(&self.line, Seats::Computer) }
    }

    fn sow(&mut self, pit: Pit, context: &mut Context) {
        self.hint = Hint::Hidden;
        if self.line.sow(pit).is_ok() {
            context.show_game_move(self.table());
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        context.tell_with_turn(Event::SideGameStarted, &self.line);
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
