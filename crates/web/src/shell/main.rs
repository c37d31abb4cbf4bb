//! The browser shell: it turns events into messages, draws the views and carries out the effects.

mod dom;
mod effects;
mod events;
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

use kalah::Pit;
use web::{
    app::{App, Effect, Message, Visit},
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
    // The picture of the start position goes, or its stones would fly to those of a resumed game.
    dom::element("game").set_text_content(None);
    // Before a link is opened, as nothing inert can take focus.
    let _ = dom::element("game").remove_attribute("inert");
    events::listen();
    history::listen();
    local_storage::listen();
    offline::install_later();
    rehearse();
}

/// Plays a move out of sight. Browsers compile each function when it is first called, which would
/// otherwise make the player's first move the slowest.
fn rehearse() {
    let (mut app, stage) = (App::new(Visit::default()), dom::create("div"));
    morph::contents(&stage, &view::draw(&app).html());
    app.update(Message::Digit(Pit::ALL[0]));
    morph::contents(&stage, &view::draw(&app).html());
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
        while !INBOX.with_borrow(VecDeque::is_empty) {
            let effects = shell.update();
            shell.draw();
            effects.into_iter().for_each(effects::perform);
        }
    });
}

/// What the element with this `data-on` does.
fn handler(data_on: &str) -> Option<Handler> {
    SHELL.with(|cell| cell.get()?.try_borrow().ok()?.drawn.handler(data_on).cloned())
}

impl Shell {
    /// Takes in every waiting message, and returns the effects that must wait for the drawing.
    fn update(&mut self) -> Vec<Effect> {
        let mut waiting = Vec::new();
        while let Some(message) = INBOX.with_borrow_mut(VecDeque::pop_front) {
            for effect in self.app.update(message) {
                // A write answers at once, so one drawing shows both the move and that it was kept.
                match effect {
                    Effect::Store(_) => effects::perform(effect),
                    _ => waiting.push(effect),
                }
            }
        }
        waiting
    }

    fn draw(&mut self) {
        let (drawn, focused) = (view::draw(&self.app), dom::document().active_element());
        match drawn.changed_parts(&self.drawn) {
            Some(parts) => {
                parts.for_each(|part| morph::element(&dom::element(part.id), &part.html));
            }
            None => morph::contents(&dom::element("game"), &drawn.html()),
        }
        if focused.is_some_and(|element| !element.is_connected()) {
            dom::focus_quietly(web::app::Spot::Status);
        }
        self.drawn = drawn;
    }
}
