//! The browser shell: it turns events into messages, draws the views and carries out the effects.

mod dom;
mod effects;
mod events;
mod flight;
mod history;
mod live_region;
mod local_storage;
mod morph;
mod offline;
mod transfer;
mod workers;

use std::{
    cell::{OnceCell, RefCell},
    collections::VecDeque,
};

use web::{
    app::{App, Message, Visit},
    view::{self, Handler},
};
use web_sys::UrlSearchParams;

/// The running page.
struct Shell {
    app: App,
    drawn: view::Drawn,
}

thread_local! {
    static SHELL: OnceCell<RefCell<Shell>> = const { OnceCell::new() };
    static INBOX: RefCell<VecDeque<Message>> = const { RefCell::new(VecDeque::new()) };
}

fn main() {
    let location = dom::window().location();
    let visit = Visit {
        stored: local_storage::with_shelf(web::shelf::Shelf::open),
        seed: seed(&location.search().unwrap_or_default()),
        address: location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default(),
    };
    let shell = Shell { app: App::new(visit), drawn: view::Drawn::default() };
    SHELL.with(|cell| drop(cell.set(RefCell::new(shell))));
    events::listen();
    history::listen();
    local_storage::listen();
    offline::install_later();
    let _ = dom::element("game").remove_attribute("inert");
}

/// `?seed=N` repeats the choices of `mancala move --seed N`.
fn seed(query: &str) -> u64 {
    let given = UrlSearchParams::new_with_str(query).ok().and_then(|query| query.get("seed"));
    given.and_then(|seed| seed.parse().ok()).unwrap_or_else(|| js_sys::Math::random().to_bits())
}

/// Sends a message once round the loop: update, draw, then the effects.
fn send(message: Message) {
    INBOX.with_borrow_mut(|inbox| inbox.push_back(message));
    SHELL.with(|cell| {
        // Drawing and effects fire events of their own. Those wait for the loop that is running.
        let Some(mut shell) = cell.get().and_then(|shell| shell.try_borrow_mut().ok()) else {
            return;
        };
        while let Some(message) = INBOX.with_borrow_mut(VecDeque::pop_front) {
            let effects = shell.app.update(message);
            shell.draw();
            effects.into_iter().for_each(effects::perform);
        }
    });
}

/// What the element with this `data-on` does.
fn handler(index: usize) -> Option<Handler> {
    SHELL.with(|cell| cell.get()?.try_borrow().ok()?.drawn.handlers.get(index).cloned())
}

impl Shell {
    fn draw(&mut self) {
        let drawn = view::draw(&self.app);
        if drawn.html != self.drawn.html {
            let focused = dom::document().active_element();
            // The first drawing replaces a picture of the start position; nothing was moved.
            let millis = if self.drawn.html.is_empty() { 0 } else { self.app.flight_millis() };
            flight::around(millis, || morph::into(&dom::element("game"), &drawn.html));
            if focused.is_some_and(|element| !element.is_connected()) {
                dom::focus_quietly(web::app::Spot::Status);
            }
        }
        self.drawn = drawn;
    }
}
