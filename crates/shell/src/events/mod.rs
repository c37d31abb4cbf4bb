//! Pointer, keyboard and form events, turned into messages.

mod forms;
mod keys;
mod presses;

use app::Message;
use kalah::Cell;
use ui::Handler;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

use crate::{dom, handler, send};

const TEXT_FIELDS: &str = "textarea, input:not([type]), [type=text], [inputmode]";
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

/// Hover, press and keyboard focus: what the landing preview follows.
fn listen_for_attention(game: &Element) {
    dom::on(game, "pointerover", |event: &Event| send(Message::Point(cell_of(event))));
    dom::on(game, "pointerleave", |_: &Event| send(Message::Point(None)));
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
    Cell::all().nth(inherited(event, "data-cell")?.parse().ok()?)
}
