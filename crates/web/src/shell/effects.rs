//! Carrying out what `update` asks for.

use gloo_timers::callback::Timeout;
use web::app::{Effect, Message};

use crate::{dom, history, live_region, local_storage, send, transfer, workers};

pub fn perform(effect: Effect) {
    match effect {
        Effect::Wait { ticket, millis } => {
            Timeout::new(millis, move || send(Message::Elapsed(ticket))).forget();
        }
        Effect::Ask(module, request) => workers::ask(module, request),
        Effect::Announce(sentence) => live_region::say(sentence),
        Effect::Store(change) => local_storage::apply(&change),
        Effect::Download(text) => transfer::download(&text),
        Effect::Copy(export) => transfer::copy(export),
        Effect::Share(export) => transfer::share(export),
        Effect::PickFile => transfer::pick_file(),
        Effect::Focus(spot) => dom::focus(spot),
        Effect::Reveal(spot) => dom::reveal(spot),
        Effect::Empty(spot) => dom::empty(spot),
        Effect::MarkAway => history::mark_away(),
        Effect::MarkBack => history::mark_back(),
        Effect::Reload => drop(dom::window().location().reload()),
    }
}
