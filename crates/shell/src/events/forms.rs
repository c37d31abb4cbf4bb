//! Forms and their fields.

use js_sys::Reflect;
use ui::Handler;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use super::{closest, handler_of};
use crate::{dom, send, transfer};

pub fn listen(game: &Element) {
    dom::on(game, "submit", |event: &Event| {
        event.prevent_default();
        send_form(event, "data-on");
    });
    dom::on(game, "input", |event: &Event| send_form(event, "data-input"));
    // A tap focuses the field and then puts the caret in it, so the click must select again.
    for name in ["focusin", "click"] {
        dom::on(game, name, select_count);
    }
    dom::on(&dom::element("file"), "change", |_: &Event| transfer::read_picked_file());
}

/// So that typing replaces the count.
fn select_count(event: &Event) {
    if let Some(field) = closest(event, "input[inputmode=numeric]") {
        field.unchecked_ref::<HtmlInputElement>().select();
    }
}

fn send_form(event: &Event, attribute: &str) {
    if let (Some(form), Some(Handler::Form(message))) =
        (closest(event, "form"), handler_of(event, attribute))
    {
        send(message(&|name| field_value(&form, name).unwrap_or_default()));
    }
}

fn field_value(form: &Element, name: &str) -> Option<String> {
    let field = form.query_selector(&format!("[name='{name}']")).ok()??;
    Reflect::get(&field, &"value".into()).ok()?.as_string()
}
