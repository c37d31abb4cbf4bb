//! The board. It draws what it is given, and knows no rules.

mod geometry;
mod stones;
mod trails;

use app::model::{Landing, Mark, MarkKind, Piles, Target};
use kalah::{Cell, Pit, Side};
use maud::{Markup, html};
use words::t;

use crate::{
    drawn::{HandlerId, Patch},
    ids::element_id,
    text::Wording,
};

pub struct Picture<'a> {
    pub piles: &'a Piles,
    pub marks: &'a [Mark],
    pub wording: Wording<'a>,
    /// The side whose row is nearest the player.
    pub near: Side,
    /// Makes a hollow a button. `None` for a picture that is only looked at.
    pub controls: Option<&'a dyn Fn(Cell) -> Option<Control>>,
}

pub struct Control {
    pub handler: HandlerId,
    pub available: bool,
    pub is_tab_stop: bool,
}

/// The CSS that is worked out rather than written.
pub fn styles() -> String {
    geometry::styles() + &stones::styles()
}

/// All that a landing changes on the board in play: a few stones, and one count.
pub fn patches(Landing { before, after, near }: &Landing) -> Vec<Patch> {
    let pairs = stones::spots(before).into_iter().zip(stones::spots(after)).enumerate();
    let moved = pairs.filter(|(_, (old, new))| old != new).map(|(stone, (_, spot))| {
        let id = stones::id(stone);
        Patch { html: spot.draw(Some(&id), *near).into_string(), id }
    });
    let changed =
        Cell::all().filter(|&it| before.resting_in(it).len() != after.resting_in(it).len());
    let counts = changed.flat_map(|cell| {
        [Counter::Rim, Counter::Button].map(|counter| {
            let id = counter.id(cell);
            Patch { html: count(Some(&id), after.resting_in(cell).len()).into_string(), id }
        })
    });
    moved.chain(counts).collect()
}

/// The two places where a pit's count can stand.
#[derive(Clone, Copy)]
pub enum Counter {
    Rim,
    Button,
}

impl Counter {
    fn id(self, cell: Cell) -> String {
        let place = if matches!(self, Self::Rim) { "rim" } else { "button" };
        format!("{place}-count-{}", cell.index(Side::Bottom))
    }
}

fn count(id: Option<&str>, stones: usize) -> Markup {
    html! { b id=[id] .count.empty[stones == 0] { (stones) } }
}

impl Picture<'_> {
    /// A whole board with nothing to press.
    pub fn still(&self) -> Markup {
        html! {
            div .board.(self.wording.orientation) {
                (self.field(None))
                @for side in Side::BOTH { (self.rim(side, None)) }
            }
        }
    }

    /// The hollows, with their stones, numbers and arrows.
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
                div .stones {
                    // Always in the same order, so that each stone keeps its element.
                    @for (stone, spot) in stones::spots(self.piles).into_iter().enumerate() {
                        (spot.draw(id.map(|_| stones::id(stone)).as_deref(), self.near))
                    }
                }
                (trails::draw(self.marks, self.near, self.wording.orientation))
                div .numbers aria-hidden="true" {
                    @for side in Side::BOTH { @for pit in Pit::ALL {
                        span .chip.(self.end(side)) data-at=(Cell::Pit(side, pit).index(self.near)) { (pit) }
                    } }
                }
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
                @for pit in Pit::ALL { span .plate { (self.counter(Cell::Pit(side, pit), Counter::Rim)) } }
                span .plate.total { (self.counter(store, Counter::Rim)) }
            }
        }
    }

    pub fn counter(&self, cell: Cell, counter: Counter) -> Markup {
        count(self.controls.map(|_| counter.id(cell)).as_deref(), self.count(cell))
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

    fn control(&self, cell: Cell) -> Option<Control> {
        self.controls?(cell)
    }

    fn store(&self, side: Side) -> Markup {
        let cell = Cell::Store(side);
        if let Some(control) = self.control(cell) {
            return html! {
                button type="button" .cell.store.(self.end(side)).(self.ring(cell)) aria-disabled=(!control.available)
                    data-at=(cell.index(self.near)) data-on=(control.handler) {
                    span .unseen { (self.name(cell)) " " }
                    (self.labels(cell))
                }
            };
        }
        html! { div .cell.store.(self.end(side)).(self.ring(cell)) data-at=(cell.index(self.near)) role="img" aria-label=(self.name(cell)) { (self.labels(cell)) } }
    }

    fn pit(&self, side: Side, pit: Pit) -> Markup {
        let cell = Cell::Pit(side, pit);
        let Some(control) = self.control(cell) else {
            return html! { div { div .cell.pit.(self.ring(cell)) data-at=(cell.index(self.near)) { (self.labels(cell)) } } };
        };
        html! {
            div role="gridcell" {
                button type="button" .cell.pit.(self.ring(cell)) id=(element_id(Target::Cell(cell)))
                    aria-disabled=(!control.available) tabindex=(if control.is_tab_stop { "0" } else { "-1" })
                    data-at=(cell.index(self.near)) data-cell=(cell.index(Side::Bottom)) data-on=(control.handler) {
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
        let tone =
            self.marks_on(cell).map(tone).rfind(|&tone| ["good", "bad", "lit"].contains(&tone));
        tone.unwrap_or("plain")
    }

    fn labels(&self, cell: Cell) -> Markup {
        let labels =
            self.marks_on(cell).filter_map(|kind| Some((tone(kind), self.wording.mark(kind)?)));
        html! {
            @for kind in self.marks_on(cell) {
                @if matches!(kind, MarkKind::Began | MarkKind::Ended) { span .(tone(kind)) {} }
            }
            span .marks { @for (tone, label) in labels { b .(tone) { (label) } } }
        }
    }
}

const fn tone(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Trail(..) | MarkKind::Sown(_) => "past",
        MarkKind::Began => "began",
        MarkKind::Ended => "ended",
        MarkKind::Played => "played",
        MarkKind::Lit => "lit",
        MarkKind::Taken | MarkKind::AtRisk | MarkKind::Wrong => "bad",
        MarkKind::Lost(_) => "lost",
        MarkKind::Gained(_) => "gained",
        MarkKind::Value { is_best: false, .. } => "value",
        _ => "good",
    }
}
