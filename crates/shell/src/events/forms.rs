//! Forms and their fields.

use js_sys::Reflect;
use ui::Handler;
use web_sys::{Element, Event};

use super::{closest, handler_of};
use crate::{dom, send, transfer};

pub fn listen(game: &Element) {
    dom::on(game, "submit", |event: &Event| {
        event.prevent_default();
        send_form(event, "data-on");
    });
    dom::on(game, "input", |event: &Event| send_form(event, "data-input"));
    dom::on(&dom::element("file"), "change", |_: &Event| transfer::read_picked_file());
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
