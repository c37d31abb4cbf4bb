//! Setting up a position to analyse, a count at a time.

use kalah::{Board, Cell, Line, Position, STONES, Side};
use reader::Refusal;

use super::{
    response::{Happening, Response, Study},
    screen::{Screen, Shows},
};
use crate::{
    model::{Draft, Event, Mark, MarkKind, Notice, PlayableRows, Seats, Table},
    routes::Route,
};

/// The top store's place among the counts. It is last, so it can be worked out from the others.
const LAST: usize = 13;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Select(Cell),
    /// End the selected count with this digit, and select the next.
    Digit(u8),
    /// Add ten to the count that is being entered.
    Ten,
    /// Take back the tens, or else select the count before.
    Previous,
    Mover(Side),
    Submit,
    /// Analyse a position in any form that the reader takes.
    Paste(String),
}

#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub draft: Draft,
    pub selected: Cell,
}

pub(super) struct Editor {
    draft: Draft,
    selected: Cell,
    /// The stones that [`Action::Ten`] has put in the selected count.
    tens: u8,
    line: Line,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self { draft, selected: cell_at(0), tens: 0, line: line_of(draft) }
    }

    fn index(&self) -> usize {
        self.selected.index(Side::Bottom)
    }

    fn select(&mut self, cell: Cell, entered: Option<(Cell, u8)>) -> Response {
        (self.selected, self.tens) = (cell, 0);
        Event::CountAsked { entered, next: cell }.into()
    }

    /// Sets the selected count, and gives the last store the stones that are left.
    fn enter(&mut self, count: u8) -> (Cell, u8) {
        let index = self.index();
        let counts = &mut self.draft.counts;
        counts[index] = count.min(STONES);
        if index != LAST {
            counts[LAST] = counts[..LAST].iter().fold(STONES, |left, &it| left.saturating_sub(it));
        }
        self.line = line_of(self.draft);
        (self.selected, self.draft.counts[index])
    }
}

impl Screen for Editor {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = ();

    fn panel(&self, (): ()) -> Panel {
        Panel { draft: self.draft, selected: self.selected }
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        let mover = self.draft.mover;
        let response = match action {
            Action::Select(cell) => self.select(cell, None),
            Action::Digit(digit) => {
                let entered = self.enter(self.tens.saturating_add(digit));
                self.select(cell_at(self.index() + 1), Some(entered))
            }
            Action::Ten => {
                // Past forty, the tens start again.
                self.tens = (self.tens + 10) % 50;
                let entered = Some(self.enter(self.tens));
                Event::CountAsked { entered, next: self.selected }.into()
            }
            Action::Previous if self.tens > 0 => {
                let entered = self.enter(0);
                self.select(self.selected, Some(entered))
            }
            Action::Previous => self.select(cell_at(self.index().saturating_sub(1)), None),
            Action::Mover(mover) => {
                self.draft.mover = mover;
                self.line = line_of(self.draft);
                Event::Turn(Board::new(Position::START, mover)).into()
            }
            Action::Submit => {
                let stones = Position::new(self.draft.counts).map_err(Refusal::from);
                return analyse(stones.map(|stones| Board::from_bottom(stones, mover)));
            }
            Action::Paste(text) => {
                let read = reader::position_for(&text, mover);
                return analyse(read.map(|(position, mover)| Board::new(position, mover)));
            }
        };
        Response::of(Happening::NoticeDismissed).and(response)
    }

    fn arrive(&mut self, (): ()) -> Response {
        self.select(self.selected, None)
    }
}

impl Shows for Editor {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Neither, ..Table::new(&self.line, Seats::Rows) }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Editor(self.draft))
    }

    fn marks(&self, _: &coach::Facts) -> Vec<Mark> {
        vec![Mark::new(self.selected, MarkKind::Selected)]
    }
}

/// Past the end, it is the last store.
fn cell_at(index: usize) -> Cell {
    Cell::all().nth(index).unwrap_or(Cell::Store(Side::Top))
}

fn line_of(draft: Draft) -> Line {
    let position = Position::new(draft.counts).unwrap_or(Position::START);
    Line::new(Board::from_bottom(position, draft.mover))
}

fn analyse(read: Result<Board, Refusal>) -> Response {
    match read {
        Ok(board) => Study::Begin(Route::analysis_of(board).into()).into(),
        Err(refusal) => Notice::NotAPosition(refusal).into(),
    }
}
