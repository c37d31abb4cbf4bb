//! The form for setting up a position.

use std::{array, cmp::Ordering};

use app::{
    Message,
    screens::editor::{Action, Fields, Panel},
};
use kalah::{Cell, STONES, Side};
use maud::{Markup, html};
use words::{key, t};

use super::{
    View,
    controls::{Look, Radio, TEXT},
};
use crate::{drawn::Handler, text::place};

impl View<'_> {
    pub fn editor(&self, Panel { mover, counts }: Panel) -> Markup {
        let total: u32 = counts.into_iter().map(u32::from).sum();
        let voice = self.voice;
        let movers = Side::BOTH.map(|side| Radio {
            label: voice.name(side).label,
            chosen: side == mover,
            message: Action::Mover(side).into(),
        });
        let submit = self.handle(Handler::Form(|field| Action::Submit(fields(field)).into()));
        let input = self.handle(Handler::Form(|field| Action::Typed(fields(field)).into()));
        let paste = Handler::Form(|field| Action::Paste(field(TEXT)).into());
        let difference = total.abs_diff(STONES.into());
        let total = match total.cmp(&STONES.into()) {
            Ordering::Equal => t!(voice, editor_total, total),
            Ordering::Less => t!(voice, editor_total_short, total, difference),
            Ordering::Greater => t!(voice, editor_total_over, total, difference),
        };
        let body = html! {
            p .note { (t!(voice, editor_help)) }
            form #editor data-on=(submit) data-input=(input) {
                (self.radios("mover", key!(editor_mover), movers.into(), None))
                @for side in [Side::Top, Side::Bottom] {
                    fieldset {
                        legend { (t!(voice, editor_row, who = voice.name(side))) }
                        div .counts.top[side == Side::Top].bottom[side == Side::Bottom] { @for cell in Cell::all().filter(|cell| cell.side() == side) { (self.field(cell, counts[cell.index(Side::Bottom)])) } }
                    }
                }
                p #total { (total) }
                button .primary { (t!(voice, editor_submit)) }
            }
            (self.notice())
            div #notation { (self.text_form(None, key!(editor_notation), key!(editor_paste), paste)) }
            div #cancel { (self.button(key!(cancel), Look::Quiet, Message::Back)) }
        };
        Self::panel(&t!(voice, editor), &body)
    }

    fn field(&self, cell: Cell, count: u8) -> Markup {
        let voice = self.voice;
        html! {
            label {
                @match cell { Cell::Pit(_, pit) => (t!(voice, pit_label, pit)), Cell::Store(_) => (t!(voice, editor_store)) }
                input name=(field_name(cell.index(Side::Bottom))) inputmode="numeric" maxlength="2" autocomplete="off"
                    aria-label=(t!(voice, editor_field, side = cell.side().word(), place = place(cell)))
                    value=(count);
            }
        }
    }
}

fn field_name(index: usize) -> String {
    format!("count-{index}")
}

fn fields(field: &dyn Fn(&str) -> String) -> Fields {
    Box::new(array::from_fn(|index| field(&field_name(index))))
}
