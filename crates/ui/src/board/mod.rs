//! The board. It draws what it is given, and knows no rules.

mod geometry;
mod stones;
mod trails;

use app::model::{Mark, MarkKind, Piles, Target};
use kalah::{Cell, Pit, Side};
use maud::{Markup, html};
pub use stones::stone_styles;
use words::t;

use crate::{drawn::HandlerId, ids::element_id, text::Wording};

pub struct Picture<'a> {
    pub piles: &'a Piles,
    pub marks: &'a [Mark],
    pub wording: Wording<'a>,
    /// The side drawn at the bottom.
    pub near: Side,
    /// Makes each pit a button; `None` for a picture that is only looked at.
    pub controls: Option<&'a dyn Fn(Side, Pit) -> Control>,
}

pub struct Control {
    pub handler: HandlerId,
    pub available: bool,
    pub is_tab_stop: bool,
}

impl Picture<'_> {
    /// A whole board with nothing to press.
    pub fn still(&self) -> Markup {
        html! {
            div .board {
                (self.field(None))
                @for side in Side::BOTH { (self.rim(side, None)) }
            }
        }
    }

    /// The hollows, with their stones and arrows.
    pub fn field(&self, id: Option<&str>) -> Markup {
        let role = |role| self.controls.is_some().then_some(role);
        let far = self.near.other();
        html! {
            div .field id=[id] {
                (self.store(far))
                div .rows role=[role("grid")] aria-label=[self.controls.map(|_| t!(self.wording, board))] {
                    div .far role=[role("row")] { @for pit in Pit::ALL.into_iter().rev() { (self.pit(far, pit)) } }
                    div .near role=[role("row")] { @for pit in Pit::ALL { (self.pit(self.near, pit)) } }
                }
                (self.store(self.near))
                (stones::draw(self.piles, self.near))
                (trails::draw(self.marks, self.near))
            }
        }
    }

    /// A side's counts, each in line with its hollow, and the way that its row is sown.
    /// The six buttons are laid over one rim, and look like it.
    pub fn rim(&self, side: Side, id: Option<&str>) -> Markup {
        let store = Cell::Store(side);
        html! {
            div .rim.(self.end(side)) id=[id] aria-hidden="true" {
                span .direction {}
                @for pit in Pit::ALL { span .plate.empty[self.count(Cell::Pit(side, pit)) == 0] { (self.plate(side, pit)) } }
                span .plate.total { b .count { (self.count(store)) } }
            }
        }
    }

    /// A pit's number and its count, in the order of its accessible name.
    pub fn plate(&self, side: Side, pit: Pit) -> Markup {
        html! {
            small data-number=(pit) { span { (t!(self.wording, pit_label, pit)) } } " "
            b .count { (self.count(Cell::Pit(side, pit))) }
        }
    }

    pub fn name(&self, cell: Cell) -> String {
        self.wording.cell_name(cell, self.count(cell))
    }

    pub fn end(&self, side: Side) -> &'static str {
        if side == self.near { "near" } else { "far" }
    }

    pub fn count(&self, cell: Cell) -> usize {
        self.piles.resting_in(cell).len()
    }

    fn store(&self, side: Side) -> Markup {
        let cell = Cell::Store(side);
        html! { div .cell.store.(self.end(side)).(self.ring(cell)) role="img" aria-label=(self.name(cell)) { (self.labels(cell)) } }
    }

    fn pit(&self, side: Side, pit: Pit) -> Markup {
        let cell = Cell::Pit(side, pit);
        let Some(control) = self.controls.map(|controls| controls(side, pit)) else {
            return html! { div { div .cell.pit.(self.ring(cell)) { (self.labels(cell)) } } };
        };
        html! {
            div role="gridcell" {
                button type="button" .cell.pit.(self.ring(cell)) id=(element_id(Target::Cell(cell)))
                    aria-disabled=(!control.available) tabindex=(if control.is_tab_stop { "0" } else { "-1" })
                    data-cell=(cell.index(Side::Bottom)) data-on=(control.handler) {
                    span .unseen { (self.name(cell)) " " }
                    (self.labels(cell))
                }
            }
        }
    }

    fn marks_on(&self, cell: Cell) -> impl DoubleEndedIterator<Item = MarkKind> {
        self.marks.iter().filter(move |mark| mark.cell == cell).map(|mark| mark.kind)
    }

    /// The class of the ring around a hollow.
    fn ring(&self, cell: Cell) -> &'static str {
        let tone = self.marks_on(cell).map(tone).rfind(|&tone| tone == "good" || tone == "bad");
        tone.unwrap_or("plain")
    }

    fn labels(&self, cell: Cell) -> Markup {
        let labels =
            self.marks_on(cell).filter_map(|kind| Some((tone(kind), self.wording.mark(kind)?)));
        html! { span .marks { @for (tone, label) in labels { b .(tone) { (label) } } } }
    }
}

const fn tone(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Trail(..) | MarkKind::Sown(_) => "past",
        MarkKind::Played => "played",
        MarkKind::Taken | MarkKind::AtRisk => "bad",
        MarkKind::Lost(_) => "lost",
        MarkKind::Gained(_) => "gained",
        MarkKind::Value { is_best: false, .. } => "value",
        _ => "good",
    }
}
