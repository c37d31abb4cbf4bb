//! The board. It draws what it is given, and knows no rules.

mod stones;

use app::model::{Mark, MarkKind, Piles, Target};
use kalah::{Cell, Pit, Side};
use maud::{Markup, html};
pub use stones::{speed_name, stone_styles};
use words::t;

use crate::{drawn::HandlerId, ids::element_id, text::Voice};

pub struct Picture<'a> {
    pub piles: &'a Piles,
    pub marks: &'a [Mark],
    pub voice: Voice<'a>,
    /// The side drawn at the bottom.
    pub near: Side,
    /// The side that is lit, being the one to move or the winner, and the words on its plate.
    pub lit: Option<(Side, String)>,
    /// The words between the rows.
    pub band: &'a str,
    /// Makes each pit a button; `None` for a picture in the guide.
    pub controls: Option<&'a dyn Fn(Side, Pit) -> Control>,
}

pub struct Control {
    pub name: String,
    pub handler: HandlerId,
    pub available: bool,
    pub is_tab_stop: bool,
}

impl Picture<'_> {
    pub fn draw(&self) -> Markup {
        let live = self.controls.is_some();
        let role = |role| live.then_some(role);
        let far = self.near.other();
        html! {
            div .board id=[role("board")] {
                (self.plate(far))
                (self.store(far))
                div .rows role=[role("grid")] aria-label=[live.then(|| t!(self.voice.words, board))] {
                    div .far role=[role("row")] { @for pit in Pit::ALL.into_iter().rev() { (self.pit(far, pit)) } }
                    div .near role=[role("row")] { @for pit in Pit::ALL { (self.pit(self.near, pit)) } }
                }
                p .band { @if !self.band.is_empty() { span { (self.band) } } }
                (self.store(self.near))
                (self.plate(self.near))
                (stones::draw(self.piles, self.near))
            }
        }
    }

    fn end(&self, side: Side) -> &'static str {
        if side == self.near { "near" } else { "far" }
    }

    /// The player's name, with an arrow along their row to their store.
    fn plate(&self, side: Side) -> Markup {
        let lit = self.lit.as_ref().filter(|(lit, _)| *lit == side);
        html! {
            p .plate.(self.end(side)).lit[lit.is_some()] aria-hidden="true" {
                span { @match lit { Some((_, words)) => (words), None => (self.voice.name(side)) } }
            }
        }
    }

    fn store(&self, side: Side) -> Markup {
        let cell = Cell::Store(side);
        let name = self.voice.cell_name(cell, self.piles.resting_in(cell).len());
        html! { div .cell.store.(self.end(side)) role="img" aria-label=(name) { (self.contents(cell)) } }
    }

    fn pit(&self, side: Side, pit: Pit) -> Markup {
        let cell = Cell::Pit(side, pit);
        let contents = html! { (self.contents(cell)) span .number aria-hidden="true" { (t!(self.voice.words, pit_label, pit)) } };
        let Some(control) = self.controls.map(|controls| controls(side, pit)) else {
            return html! { div { div .cell.pit { (contents) } } };
        };
        html! {
            div role="gridcell" {
                button type="button" .cell.pit id=(element_id(Target::Cell(cell)))
                    aria-disabled=(!control.available) tabindex=(if control.is_tab_stop { "0" } else { "-1" })
                    data-cell=(cell.index(Side::Bottom)) data-on=(control.handler) {
                    span .unseen { (control.name) }
                    (contents)
                }
            }
        }
    }

    fn contents(&self, cell: Cell) -> Markup {
        let mut marks: Vec<_> = self.marks.iter().filter(|mark| mark.cell == cell).collect();
        marks.dedup();
        html! {
            span .count aria-hidden="true" { (self.piles.resting_in(cell).len()) }
            span .bowl.(marks.last().map_or("plain", |mark| class(mark.kind))) {
                span .marks { @for mark in marks { b .(class(mark.kind)) { (self.voice.mark(mark.kind)) } } }
            }
        }
    }
}

const fn class(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Sown | MarkKind::Played => "sown",
        MarkKind::Landed => "landed",
        MarkKind::Lost(_) | MarkKind::Gained(_) => "taken",
        MarkKind::Hint | MarkKind::Best | MarkKind::Value { is_best: true, .. } => "advice",
        MarkKind::Value { .. } => "value",
        _ => "preview",
    }
}
