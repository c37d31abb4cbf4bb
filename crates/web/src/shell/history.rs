//! The address bar and the Back button.

use wasm_bindgen::JsValue;
use web::app::Message;
use web_sys::Event;

use crate::{dom, send};

pub fn listen() {
    // A reload always opens on the game.
    if is_away() {
        mark_back();
    }
    open_fragment();
    dom::on(&dom::window(), "popstate", |_: &Event| {
        if !is_away() {
            send(Message::Leave);
        }
    });
    dom::on(&dom::window(), "hashchange", |_: &Event| open_fragment());
}

/// Gives the Back button a step that leads back to the game.
pub fn mark_away() {
    if !is_away() {
        let _ = dom::window().history().and_then(|history| history.push_state(&JsValue::TRUE, ""));
    }
}

/// Takes that step away again.
pub fn mark_back() {
    if is_away() {
        let _ = dom::window().history().and_then(|history| history.back());
    }
}

fn is_away() -> bool {
    dom::window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

/// Opens the link in the address and removes it, so that a reload does not open it again.
fn open_fragment() {
    let address = dom::window().location().href().unwrap_or_default();
    if let Some((page, fragment)) = address.split_once('#') {
        let history = dom::window().history();
        let _ = history
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(page)));
        send(Message::OpenFragment(format!("#{fragment}")));
    }
}
