//! Carrying out what `update` asks for.

use app::{Message, model::Effect};
use gloo_timers::callback::Timeout;
use words::Words;

use crate::{archive, dom, history, language, send, storage, transfer, workers};

pub fn perform(effect: Effect, words: &Words) {
    match effect {
        Effect::Wait { ticket, millis } => {
            Timeout::new(millis, move || send(Message::Elapsed(ticket))).forget();
        }
        Effect::Ask(kind, request) => workers::ask(kind, request),
        Effect::Watch(kind, millis) => workers::watch(kind, millis),
        Effect::History(step) => history::change(step),
        Effect::Archive(request) => archive::ask(request),
        Effect::Download(file) => transfer::download(&file),
        Effect::KeepStorage => storage::ask_to_keep(),
        Effect::Copy(export) => transfer::copy(export),
        Effect::Share { url, turn } => {
            transfer::share(&url, turn.map(|turn| ui::sentence_to_send(&turn, words)).as_deref());
        }
        Effect::PickFile => transfer::pick_file(),
        Effect::FetchPuzzles => transfer::fetch_puzzles(),
        Effect::UseLanguage(tag) => language::change(&tag),
        Effect::Focus(target) => dom::focus(target),
        Effect::ScrollTo(target) => dom::scroll_to(target),
        Effect::Empty(target) => dom::empty(target),
        Effect::Reload => drop(dom::window().location().reload()),
    }
}
