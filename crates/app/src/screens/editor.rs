//! Setting up a position to analyse.

use engine::coach::Facts;
use kalah::{Board, Cell, Line, Link, Position, Quoted, STONES, Side};

use super::screen::Screen;
use crate::{
    context::{Context, Navigation},
    model::{Hands, Notice, PositionFault, Route, Seats, Table},
};

/// The text in each cell's field, in the order of [`Cell::all`].
pub type Fields = Box<[String; 14]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Typed(Fields),
    Mover(Side),
    /// Analyse what the fields hold.
    Submit(Fields),
    /// Analyse a position's notation, or a link.
    Paste(String),
}

#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub mover: Side,
    /// The sum of the fields that hold counts.
    pub total: u32,
}

pub(super) struct Editor {
    line: Line,
    panel: Panel,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        Self { line: Line::new(board), panel: Panel { mover: board.mover(), total: STONES.into() } }
    }

    pub const fn route(&self) -> Route {
        Route::Editor(self.line.start())
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        let read = match action {
            Action::Typed(fields) => {
                let counts = fields.iter().filter_map(|field| read_count(field));
                return self.panel.total = counts.map(u32::from).sum();
            }
            Action::Mover(side) => return self.panel.mover = side,
            Action::Submit(fields) => read_fields(&fields, self.panel.mover),
            Action::Paste(text) => read_notation(&text),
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
        self.panel
    }
}

impl Screen for Editor {
    fn table(&self) -> Table<'_> {
        Table { hands: Hands::Neither, ..Table::new(&self.line, Seats::Rows) }
    }
}

/// An empty field is an empty pit.
fn read_count(field: &str) -> Option<u8> {
    match field.trim() {
        "" => Some(0),
        digits => digits.parse().ok().filter(|&count| count <= STONES),
    }
}

fn read_fields(fields: &[String; 14], mover: Side) -> Result<Board, PositionFault> {
    let mut counts = [0; 14];
    for ((cell, field), count) in Cell::all().zip(fields).zip(&mut counts) {
        *count = read_count(field).ok_or_else(|| PositionFault::Field(cell, Quoted::new(field)))?;
    }
    Ok(Board::from_bottom(Position::new(counts).map_err(PositionFault::Notation)?, mover))
}

fn read_notation(text: &str) -> Result<Board, PositionFault> {
    if !Link::is_meant_by(text) {
        return Ok(Board::new(text.parse().map_err(PositionFault::Notation)?, Side::Bottom));
    }
    Ok(match Link::read(text).map_err(PositionFault::Link)? {
        Link::Position(board) => board,
        Link::Game(saved) => saved.game.board(),
    })
}
