//! The choice of side and level before a side game.

use kalah::{Line, Side, Strength};

use super::{
    response::{Navigation, Response},
    screen::{Screen, Shows},
};
use crate::{
    model::{PlayableRows, Table},
    routes::{Route, SideChoiceRoute},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Side(Side),
    Level(Strength),
    Start,
}

pub type Panel = SideChoiceRoute;

pub(super) struct SideChoice {
    choice: SideChoiceRoute,
    line: Line,
}

impl SideChoice {
    pub fn new(choice: SideChoiceRoute) -> Self {
        Self { choice, line: Line::new(choice.board) }
    }
}

impl Screen for SideChoice {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = ();

    fn panel(&self, (): ()) -> Panel {
        self.choice
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        match action {
            Action::Side(side) => self.choice.own = side,
            Action::Level(level) => self.choice.level = level,
            Action::Start => {
                let SideChoiceRoute { board, own, level, .. } = self.choice;
                return Response::of(Navigation::Close).and(Route::side_game(board, own, level));
            }
        }
        Response::NONE
    }
}

impl Shows for SideChoice {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Neither, ..Table::new(&self.line, self.choice.seats) }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::SideChoice(self.choice))
    }
}
