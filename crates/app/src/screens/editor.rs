//! Setting up a position to analyse.

use kalah::{Board, Cell, Line, Position, Quoted, Side};

use super::{
    response::{Happening, Navigation, Response},
    screen::{Screen, Shows},
};
use crate::{
    model::{Draft, Notice, PlayableRows, PositionFault, Seats, Table},
    routes::Route,
};

/// The text in each cell's field, in the order of [`Cell::all`].
pub type Fields = Box<[String; 14]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Typed(Fields),
    Mover(Side),
    /// Analyse what the fields hold.
    Submit(Fields),
    /// Analyse a position in any form that the reader takes.
    Paste(String),
}

pub type Panel = Draft;

pub(super) struct Editor {
    draft: Draft,
    line: Line,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let position = Position::new(draft.counts).unwrap_or(Position::START);
        Self { draft, line: Line::new(Board::from_bottom(position, draft.mover)) }
    }
}

impl Screen for Editor {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = ();

    fn panel(&self, (): ()) -> Panel {
        self.draft
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        match action {
            Action::Typed(fields) => {
                let counts = fields.map(|field| read_count(&field).unwrap_or(0));
                *self = Self::new(Draft { counts, ..self.draft });
                Happening::NoticeDismissed.into()
            }
            Action::Mover(mover) => {
                *self = Self::new(Draft { mover, ..self.draft });
                Response::NONE
            }
            Action::Submit(fields) => analyse(read_fields(&fields, self.draft.mover)),
            Action::Paste(text) => {
                let read = reader::position(&text).map_err(PositionFault::Refused);
                analyse(read.map(|(position, mover)| Board::new(position, mover)))
            }
        }
    }
}

impl Shows for Editor {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Neither, ..Table::new(&self.line, Seats::Rows) }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Editor(self.draft))
    }
}

/// The new analysis takes the place of the editor, and of the analysis that opened the editor.
fn analyse(read: Result<Board, PositionFault>) -> Response {
    match read {
        Ok(board) => {
            Response::of(Navigation::Close).and(Navigation::Close).and(Route::analysis_of(board))
        }
        Err(fault) => Notice::NotAPosition(fault).into(),
    }
}

/// An empty field is an empty pit.
fn read_count(field: &str) -> Option<u8> {
    if field.trim().is_empty() { Some(0) } else { reader::count(field) }
}

fn read_fields(fields: &[String; 14], mover: Side) -> Result<Board, PositionFault> {
    let mut counts = [0; 14];
    for ((cell, field), count) in Cell::all().zip(fields).zip(&mut counts) {
        *count = read_count(field).ok_or_else(|| PositionFault::Field(cell, Quoted::new(field)))?;
    }
    let stones = Position::new(counts).map_err(|fault| PositionFault::Refused(fault.into()))?;
    Ok(Board::from_bottom(stones, mover))
}
