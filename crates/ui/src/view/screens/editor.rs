//! Setting up a position, on the board itself.

use std::cmp::Ordering;

use app::{
    model::Piles,
    screens::editor::{Action, Panel},
};
use kalah::{Cell, STONES, Side};
use maud::{Markup, html};
use words::{key, t};

use crate::view::{
    Content, View,
    controls::{Look, TEXT},
};
use crate::{board::Picture, drawn::Handler, pictures::Icon};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, editor)
    }

    fn headline(&self, view: &View) -> Option<String> {
        let (who, place) = (view.wording.name(self.selected.side()), self.selected);
        // Until the last count, the total is of a position that is only half entered.
        let fault = wrong_total(self, view).filter(|_| place == Cell::Store(Side::Top));
        Some(fault.unwrap_or_else(|| t!(view.wording, editor_asks, who, place)))
    }

    fn messages(&self, view: &View) -> Markup {
        let wording = view.wording;
        let digit = |digit: u8| {
            view.button_of(
                &html! { (wording.number(digit.into())) },
                Look::Plain,
                Action::Digit(digit).into(),
            )
        };
        html! {
            div #keypad role="group" aria-label=(t!(wording, editor_keypad)) {
                @for it in 0..5 { (digit(it)) }
                button type="button" data-on=(view.on(Action::Previous.into())) { (Icon::BACK) span .unseen { (t!(wording, editor_previous)) } }
                @for it in 5..10 { (digit(it)) }
                (view.button_of(&html! { "+" (wording.number(10)) }, Look::Plain, Action::Ten.into()))
            }
            p #editor-help .note {
                (t!(wording, editor_help))
                @if let Some(fault) = wrong_total(self, view) { " " (fault) }
            }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        let mover = self.draft.mover;
        let label = html! { span { small { (t!(view.wording, editor_mover)) } " " (view.wording.name(mover)) } };
        html! {
            (view.button_of(&label, Look::Plain, Action::Mover(mover.other()).into()))
            (view.action(Icon::ANALYSIS, key!(editor_submit), Look::Primary, Action::Submit.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        let paste = Handler::Form(|field| Action::Paste(field(TEXT)).into());
        html! { div #notation .card { (view.text_form(None, key!(editor_notation), key!(editor_paste), paste)) } }
    }
}

fn wrong_total(panel: &Panel, view: &View) -> Option<String> {
    let total: u32 = panel.draft.counts.into_iter().map(u32::from).sum();
    let difference = total.abs_diff(STONES.into());
    match total.cmp(&STONES.into()) {
        Ordering::Equal => None,
        Ordering::Less => Some(t!(view.wording, editor_total_short, total, difference)),
        Ordering::Greater => Some(t!(view.wording, editor_total_over, total, difference)),
    }
}

impl View<'_> {
    /// Each count is a button that selects it.
    pub fn editable_board(&self, panel: &Panel) -> Markup {
        let piles = Piles::of_counts(panel.draft.counts);
        let picture = Picture {
            piles: &piles,
            marks: &self.model.table.marks,
            wording: self.wording,
            near: Side::Bottom,
            controls: None,
        };
        html! {
            div #board .board.(self.wording.orientation) {
                (picture.field(None))
                @for side in Side::BOTH {
                    div .rim.(picture.end(side)) {
                        span .direction {}
                        @for cell in Cell::all().filter(|it| it.side() == side) { (self.count_button(panel, cell)) }
                    }
                }
            }
        }
    }

    fn count_button(&self, panel: &Panel, cell: Cell) -> Markup {
        let index = cell.index(Side::Bottom);
        let count = panel.draft.counts[index];
        html! {
            button type="button" id={ "count-" (index) } .plate.total[matches!(cell, Cell::Store(_))]
                aria-label=(self.wording.cell_name(cell, count.into())) aria-pressed=(cell == panel.selected)
                data-on=(self.on(Action::Select(cell).into())) { (count) }
        }
    }
}
