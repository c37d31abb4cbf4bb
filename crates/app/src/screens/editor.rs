//! Setting up a position to analyse.

use coach::Facts;
use kalah::{Board, Cell, Line, Position, Quoted, Side};

use super::screen::Screen;
use crate::{
    context::{Context, Navigation},
    model::{Draft, Notice, PlayableRows, PositionFault, Route, Seats, Table},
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

    pub const fn route(&self) -> Route {
        Route::Editor(self.draft)
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        let read = match action {
            Action::Typed(fields) => {
                context.dismiss_notice();
                let counts = fields.map(|field| read_count(&field).unwrap_or(0));
                return *self = Self::new(Draft { counts, ..self.draft });
            }
            Action::Mover(mover) => return *self = Self::new(Draft { mover, ..self.draft }),
            Action::Submit(fields) => read_fields(&fields, self.draft.mover),
            Action::Paste(text) => reader::position(&text)
                .map(|(position, mover)| Board::new(position, mover))
                .map_err(PositionFault::Refused),
        };
        match read {
            Ok(board) => {
                // The new analysis takes the place of the one that opened the editor.
                context.go(Navigation::Close);
                context.go(Navigation::Close);
                context.open(Route::analysis_of(board));
            }
            Err(fault) => context.notify(Notice::NotAPosition(fault)),
        }
    }

    pub const fn panel(&self, _: &Facts) -> Panel {
        self.draft
    }
}

impl Screen for Editor {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Neither, ..Table::new(&self.line, Seats::Rows) }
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
