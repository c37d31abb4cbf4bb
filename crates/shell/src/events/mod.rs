//! Pointer, keyboard and form events, turned into messages.

mod forms;
mod keys;
mod presses;

use std::rc::Rc;

use app::Message;
use kalah::Cell;
use ui::Handler;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

use crate::{dom, handler, send};

const TEXT_FIELDS: &str = "textarea, input:not([type]), [type=text]";
/// Six buttons of 44 px and two stores, with the bar, a few lines of text and the actions.
const ROOM_FOR_UPRIGHT: &str = "(height >= 41em)";

pub fn listen() {
    let game = dom::element("game");
    presses::listen(&game);
    forms::listen(&game);
    keys::listen();
    listen_for_attention(&game);

    let tell_visibility = || send(Message::Hidden(dom::document().hidden()));
    tell_visibility();
    dom::on(&dom::document(), "visibilitychange", move |_: &Event| tell_visibility());

    follow_media("(prefers-reduced-motion: reduce)", Message::ReduceMotion);
    follow_media(ROOM_FOR_UPRIGHT, Message::Tall);
}

fn follow_media(query: &str, message: fn(bool) -> Message) {
    let query = dom::window().match_media(query).ok().flatten().unwrap_throw();
    send(message(query.matches()));
    dom::on(&query.clone(), "change", move |_: &Event| send(message(query.matches())));
}

/// Hover, press and keyboard focus: what the landing preview and a lit pit follow.
fn listen_for_attention(game: &Element) {
    let is_on_chip = Rc::new(std::cell::Cell::new(false));
    let was_on_chip = Rc::clone(&is_on_chip);
    dom::on(game, "pointerover", move |event: &Event| {
        let lit = cell_in(event, "data-lights");
        is_on_chip.set(lit.is_some());
        send(lit.map_or_else(|| Message::Point(cell_of(event)), Message::Light));
    });
    dom::on(game, "pointerleave", move |event: &PointerEvent| {
        // A finger leaves as it lifts, which is just when the lit pit can be seen.
        if !was_on_chip.get() || event.pointer_type() == "mouse" {
            send(Message::Point(None));
        }
    });
    dom::on(game, "focusin", |event: &Event| {
        let by_keyboard = is_in(event, ":focus-visible");
        send(Message::Focus(cell_of(event).filter(|_| by_keyboard)));
    });
    dom::on(game, "focusout", |_: &Event| send(Message::Focus(None)));
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

fn is_in(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

fn inherited(event: &Event, attribute: &str) -> Option<String> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)
}

fn handler_of(event: &Event, attribute: &str) -> Option<Handler> {
    handler(&inherited(event, attribute)?)
}

fn cell_of(event: &Event) -> Option<Cell> {
    cell_in(event, "data-cell")
}

fn cell_in(event: &Event, attribute: &str) -> Option<Cell> {
    Cell::all().nth(inherited(event, attribute)?.parse().ok()?)
}
