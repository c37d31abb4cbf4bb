//! The board. It draws what it is given, and knows no rules.

use kalah::{Board, Cell, Pit, Side, Sowing};
use maud::{Markup, html};

use super::{
    marks::{self, Kind, Mark},
    stones,
};
use crate::{
    app::{Seats, Spot},
    piles::Piles,
    text::{self, Name},
};

pub struct Picture<'a> {
    pub piles: &'a Piles,
    pub marks: &'a [Mark],
    pub seats: Seats,
    /// The side drawn at the bottom.
    pub near: Side,
    /// The side that is lit: the one to move, or the winner.
    pub lit: Option<(Side, &'a str)>,
    /// The words between the rows.
    pub band: &'a str,
    /// Makes each pit a button; `None` for a picture in the guide.
    pub controls: Option<&'a dyn Fn(Side, Pit) -> Control>,
}

pub struct Control {
    pub name: String,
    pub handler: super::HandlerId,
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
                div .rows role=[role("grid")] aria-label=[role("Board")] {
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
        let lit = self.lit.filter(|&(lit, _)| lit == side);
        html! {
            p .plate.(self.end(side)).lit[lit.is_some()] aria-hidden="true" {
                span { (Name::of(side, self.seats)) @if let Some((_, why)) = lit { " · " (why) } }
            }
        }
    }

    fn store(&self, side: Side) -> Markup {
        let cell = Cell::Store(side);
        let name = text::play::cell_name(cell, self.piles.resting_in(cell).len(), self.seats);
        html! { div .cell.store.(self.end(side)) role="img" aria-label=(name) { (self.contents(cell)) } }
    }

    fn pit(&self, side: Side, pit: Pit) -> Markup {
        let cell = Cell::Pit(side, pit);
        let contents = html! { (self.contents(cell)) span .number aria-hidden="true" { (pit) } };
        let Some(control) = self.controls.map(|controls| controls(side, pit)) else {
            return html! { div { div .cell.pit { (contents) } } };
        };
        html! {
            div role="gridcell" {
                button type="button" .cell.pit id=(Spot::Cell(cell).id())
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
            span .bowl.(marks.last().map_or("plain", |mark| mark.kind.class())) {
                span .marks { @for mark in marks { b .(mark.kind.class()) { (mark.label) } } }
            }
        }
    }
}

/// An example in the guide: one sowing as two boards.
pub fn before_and_after(sowing: Sowing) -> Markup {
    let figure = |caption: &str, board: Board, piles: &Piles, marks: &[Mark]| {
        let seats = Seats::Lesson;
        let picture = Picture {
            piles,
            marks,
            seats,
            near: Side::Bottom,
            lit: None,
            band: caption,
            controls: None,
        };
        let name = format!("{caption}. {}", text::play::whole_board(board, seats));
        html! { div .frame role="img" aria-label=(name) { (picture.draw()) } }
    };
    let before = Piles::on(sowing.before());
    let mut after = before.clone();
    after.sow(sowing, &mut |_, _| {});
    html! {
        (figure("Before", sowing.before(), &before, &[Mark::new(sowing.origin(), Kind::Preview, "sow")]))
        (figure("After", sowing.after(), &after, &marks::of_turn(&[sowing])))
    }
}
