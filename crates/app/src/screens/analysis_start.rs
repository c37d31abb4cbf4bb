//! The ways into an analysis.

use kalah::{Board, Line, Position, Side};

use super::{
    response::{Response, Study},
    screen::{Screen, Shows},
};
use crate::{
    model::{Draft, Seats, Table},
    routes::Route,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Follow a game on another board, in which this side sows first.
    Follow(Side),
    /// Analyse the game in progress.
    Game,
    SetUp,
    /// Go on with the analysis that is kept.
    Resume,
}

#[derive(Clone, Copy, Debug)]
pub struct Panel;

/// What there is to choose from, which only the app knows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Available {
    pub has_game: bool,
    pub has_kept: bool,
}

pub(super) struct AnalysisStart;

impl Screen for AnalysisStart {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = ();

    fn panel(&self, (): ()) -> Panel {
        Panel
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        match action {
            Action::Follow(first) => {
                let start = Line::new(Board::new(Position::START, first));
                Study::Begin(Route::analysis(Seats::Followed, start.clone(), start).into()).into()
            }
            Action::Game => Study::BeginWithGame.into(),
            Action::SetUp => {
                Route::Editor(Draft { counts: Position::START.counts(), mover: Side::Bottom })
                    .into()
            }
            Action::Resume => Study::Resume.into(),
        }
    }
}

impl Shows for AnalysisStart {
    fn table(&self) -> Table<'_> {
        Table { seats: Seats::Followed, ..Table::none() }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::AnalysisStart(()))
    }
}
