//! Shutting down after a panic. `boot.js` notices the panic and tells the player, because the wasm
//! may no longer be able to.

use std::cell::Cell;

use gloo_events::EventListener;

use crate::{dom, workers};

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    let shut_down = |_: &_| {
        HAS_FAILED.set(true);
        workers::stop_all();
    };
    EventListener::once(&dom::window(), "mancala-stopped", shut_down).forget();
}

/// After a failure no event or message is handled, so a half-updated game is never stored.
pub fn has_failed() -> bool {
    HAS_FAILED.get()
}
