//! Pointer, keyboard and form events, turned into messages.

use std::{cell, rc::Rc};

use app::{Message, model::Arrow};
use js_sys::Reflect;
use kalah::{Cell, Pit};
use ui::Handler;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

use crate::{dom, handler, send, transfer};

/// A touch this long asks for the preview, not for a move.
const HOLD_MILLIS: f64 = 450.0;
const TEXT_FIELDS: &str = "textarea, [inputmode]";

pub fn listen() {
    let game = dom::element("game");
    listen_for_clicks(&game);
    listen_for_attention(&game);
    dom::on(&game, "submit", |event: &Event| {
        event.prevent_default();
        send_form(event, "data-on");
    });
    dom::on(&game, "input", |event: &Event| send_form(event, "data-input"));
    dom::on(&dom::document(), "keydown", key);
    dom::on(&dom::element("file"), "change", |_: &Event| transfer::read_picked_file());

    let query =
        dom::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().unwrap_throw();
    send(Message::ReduceMotion(query.matches()));
    dom::on(&query.clone(), "change", move |_: &Event| {
        send(Message::ReduceMotion(query.matches()));
    });
}

fn listen_for_clicks(game: &Element) {
    let touched_at = Rc::new(cell::Cell::new(None));
    let touch = Rc::clone(&touched_at);
    dom::on(game, "pointerdown", move |event: &PointerEvent| {
        let previewable =
            event.pointer_type() != "mouse" && closest(event, ".previews [data-cell]").is_some();
        touch.set(previewable.then(|| event.time_stamp()));
    });
    let touch = Rc::clone(&touched_at);
    dom::on(game, "contextmenu", move |event: &Event| {
        if touch.get().is_some() {
            event.prevent_default();
        }
    });
    dom::on(game, "click", move |event: &PointerEvent| {
        // A click with no count comes from a key or a screen reader, whatever was touched earlier.
        let touched_at = touched_at.take().filter(|_| event.detail() > 0);
        let held = touched_at.is_some_and(|start| event.time_stamp() - start > HOLD_MILLIS);
        if let (false, Some(Handler::Click(message))) = (held, handler_of(event, "data-on")) {
            send(message);
        }
    });
}

/// Hover, press and keyboard focus: what the landing preview follows.
fn listen_for_attention(game: &Element) {
    dom::on(game, "pointerover", |event: &Event| send(Message::Point(cell_of(event))));
    dom::on(game, "pointerleave", |_: &Event| send(Message::Point(None)));
    dom::on(game, "focusin", |event: &Event| {
        let by_keyboard = closest(event, ":focus-visible").is_some();
        send(Message::Focus(cell_of(event).filter(|_| by_keyboard)));
    });
    dom::on(game, "focusout", |_: &Event| send(Message::Focus(None)));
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

fn key(event: &KeyboardEvent) {
    if event.ctrl_key()
        || event.alt_key()
        || event.meta_key()
        || closest(event, TEXT_FIELDS).is_some()
    {
        return;
    }
    let key = event.key();
    let arrow = match key.as_str() {
        "ArrowLeft" => Some(Arrow::Left),
        "ArrowRight" => Some(Arrow::Right),
        "ArrowUp" => Some(Arrow::Up),
        "ArrowDown" => Some(Arrow::Down),
        _ => None,
    };
    if let (Some(arrow), Some(from)) = (arrow, closest(event, ".board").and(cell_of(event))) {
        event.prevent_default();
        send(Message::Arrow(from, arrow));
    } else if event.repeat() {
        // A key held down is one intent.
        if key == "Enter" && cell_of(event).is_some() {
            event.prevent_default();
        }
    } else if let Some(pit) = key.parse().ok().and_then(Pit::new)
        && closest(event, "#guide").is_none()
    {
        send(Message::Digit(pit));
    }
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

fn inherited(event: &Event, attribute: &str) -> Option<String> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)
}

fn handler_of(event: &Event, attribute: &str) -> Option<Handler> {
    handler(&inherited(event, attribute)?)
}

fn cell_of(event: &Event) -> Option<Cell> {
    Cell::all().nth(inherited(event, "data-cell")?.parse().ok()?)
}
