//! Setting up a position, on the board itself.

use std::{array, cmp::Ordering};

use app::{
    model::Piles,
    screens::editor::{Action, Fields, Panel},
};
use kalah::{Cell, STONES, Side};
use maud::{Markup, html};
use words::{key, t};

use crate::view::{
    Content, View,
    controls::{Radio, TEXT},
};
use crate::{
    board::Picture,
    drawn::{Handler, ReadField},
    pictures::Icon,
    text::place,
};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, editor)
    }

    fn headline(&self, view: &View) -> Option<String> {
        let total: u32 = self.counts.into_iter().map(u32::from).sum();
        let difference = total.abs_diff(STONES.into());
        Some(match total.cmp(&STONES.into()) {
            Ordering::Equal => t!(view.wording, editor_total, total),
            Ordering::Less => t!(view.wording, editor_total_short, total, difference),
            Ordering::Greater => t!(view.wording, editor_total_over, total, difference),
        })
    }

    fn messages(&self, view: &View) -> Markup {
        let movers = Side::BOTH.map(|side| Radio {
            label: html! { (view.wording.name(side)) },
            chosen: side == self.mover,
            message: Action::Mover(side).into(),
        });
        html! { (view.radios("mover", key!(editor_mover), movers.into())) p #editor-help .note { (t!(view.wording, editor_help)) } }
    }

    fn actions(&self, view: &View) -> Markup {
        html! { button .primary form="board" { (Icon::ANALYSIS) span { (t!(view.wording, editor_submit)) } } }
    }

    fn more(&self, view: &View) -> Markup {
        let paste = Handler::Form(|field| Action::Paste(field(TEXT)).into());
        html! { div #notation .card { (view.text_form(None, key!(editor_notation), key!(editor_paste), paste)) } }
    }
}

impl View<'_> {
    /// The fields stand where the counts do, and in the order in which they are seen.
    pub fn editable_board(&self, draft: &Panel) -> Markup {
        let piles = Piles::of_counts(draft.counts);
        let picture = Picture {
            piles: &piles,
            marks: &[],
            wording: self.wording,
            near: Side::Bottom,
            controls: None,
        };
        let submit = self.handle(Handler::Form(|field| Action::Submit(fields(field)).into()));
        let input = self.handle(Handler::Form(|field| Action::Typed(fields(field)).into()));
        let cells: Vec<_> = Cell::all().zip(draft.counts).collect();
        html! {
            form #board .board data-on=(submit) data-input=(input) {
                div .rim.far.fields { @for &(cell, count) in cells[7..].iter().rev() { (self.field(cell, count)) } }
                (picture.field(None))
                div .rim.near.fields { @for &(cell, count) in &cells[..7] { (self.field(cell, count)) } }
            }
        }
    }

    fn field(&self, cell: Cell, count: u8) -> Markup {
        html! {
            input .plate.total[matches!(cell, Cell::Store(_))] name=(field_name(cell.index(Side::Bottom))) value=(count)
                inputmode="numeric" maxlength="2" autocomplete="off"
                aria-label=(t!(self.wording, editor_field, side = cell.side().word(), place = place(cell)));
        }
    }
}

fn field_name(index: usize) -> String {
    format!("count-{index}")
}

fn fields(field: &ReadField) -> Fields {
    Box::new(array::from_fn(|index| field(&field_name(index))))
}
