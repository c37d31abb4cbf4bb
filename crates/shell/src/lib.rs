//! The browser shell: it turns events into messages, draws the views and carries out the effects.

mod audio;
mod colour_scheme;
mod dom;
mod effects;
mod events;
mod history;
mod intl;
mod language;
mod levels;
mod live_region;
mod morph;
mod offline;
mod storage;
mod transfer;
mod workers;

use std::{
    cell::{OnceCell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use app::{
    App, Message, Output, Redraw, Visit,
    model::{ColourScheme, Effect, Event, Target},
};
use gloo_timers::callback::Timeout;
use kalah::Pit;
use storage::{DeviceClock, WebStorage};
use ui::{Drawn, Handler, InputRules};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;
use words::{Words, t};

/// Smaller than the default allocator, and every first game downloads this module.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const PROOF_DRAWING_MILLIS: u32 = 100;

/// The running page.
struct Shell {
    app: App,
    words: Words,
    fetch: Fetch,
    /// What has yet to be drawn, said and done.
    outputs: Vec<Output>,
    drawn: Drawn,
    /// Set while the drawing lags behind the proofs.
    redraw: Option<Timeout>,
    colour_scheme: Option<ColourScheme>,
}

/// Of the words that a first game does without.
#[derive(PartialEq, Eq)]
enum Fetch {
    Unasked,
    /// Nothing is drawn and messages queue, so that no sentence is shown or said in part.
    Awaited,
    /// They have come, or have failed to.
    Over,
}

thread_local! {
    static SHELL: OnceCell<RefCell<Shell>> = const { OnceCell::new() };
    static INBOX: RefCell<VecDeque<Message>> = const { RefCell::new(VecDeque::new()) };
}

#[wasm_bindgen(start)]
fn start() {
    match web_sys::window() {
        Some(_) => language::load(open),
        None => levels::serve(),
    }
}

fn open(words: Words) {
    history::mend_address();
    let location = dom::window().location();
    let app = App::new(Visit {
        storage: Rc::new(WebStorage::Local),
        tab_storage: Rc::new(WebStorage::Session),
        clock: Rc::new(DeviceClock),
        seed: given_seed(&location.search().unwrap_or_default()).unwrap_or_else(random_bits),
        entropy: random_bits(),
        address: location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default(),
        hostname: location.hostname().unwrap_or_default(),
        can_vibrate: audio::can_vibrate(),
    });
    warm_up(&words);

    // Until there is a shell, messages only queue. So the first drawing is of the right screen.
    send(history::current_entry());
    audio::listen();
    events::listen();
    history::listen();
    storage::listen();
    offline::install_later();
    let shell = Shell {
        app,
        words,
        fetch: Fetch::Unasked,
        outputs: Vec::new(),
        drawn: Drawn::default(),
        redraw: None,
        colour_scheme: None,
    };
    SHELL.with(|cell| drop(cell.set(RefCell::new(shell))));
    empty_inbox();
}

/// Plays a move out of sight. Browsers compile each function when it is first called, which would
/// otherwise make the player's first move the slowest.
fn warm_up(words: &Words) {
    let (mut app, stage) = (App::new(Visit::default()), dom::create("div"));
    morph::contents(&stage, &ui::draw(&app.view(), words).html());
    ui::speech(&app.update(Message::Digit(Pit::ALL[0])), words);
    morph::contents(&stage, &ui::draw(&app.view(), words).html());
}

/// `?seed=N` repeats the choices of `mancala move --seed N`.
fn given_seed(query: &str) -> Option<u64> {
    UrlSearchParams::new_with_str(query).ok()?.get("seed")?.parse().ok()
}

fn random_bits() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Sends a message once round the loop: update, draw, then the effects.
fn send(message: Message) {
    INBOX.with_borrow_mut(|inbox| inbox.push_back(message));
    empty_inbox();
}

fn empty_inbox() {
    SHELL.with(|cell| {
        // Drawing and effects fire events of their own. Those wait for the loop that is running.
        let Some(mut shell) = cell.get().and_then(|shell| shell.try_borrow_mut().ok()) else {
            return;
        };
        while shell.fetch != Fetch::Awaited && !INBOX.with_borrow(VecDeque::is_empty) {
            shell.update();
            if shell.outputs.iter().all(|output| output.redraw == Redraw::Later) {
                shell.present_soon();
            } else {
                shell.present();
            }
        }
    });
}

fn language_in_use() -> &'static str {
    SHELL.with(|cell| cell.get().unwrap_throw().borrow().words.language())
}

/// The rest of a language's words. They are of no use if another has taken its place.
fn receive_words(tag: &str, words: Option<Words>) {
    if tag == language_in_use() {
        resume(words, Fetch::Over);
    }
}

fn receive_language(words: Option<Words>) {
    let tag = words.as_ref().map(Words::language);
    if let Some(words) = words {
        // This also replaces the last sentence in the old language.
        live_region::say(t!(words, said_language));
        resume(Some(words), Fetch::Unasked);
        offline::install();
    }
    send(Message::LanguageFetched(tag));
}

/// Ends any wait for words.
fn resume(words: Option<Words>, fetch: Fetch) {
    SHELL.with(|cell| {
        let mut shell = cell.get().unwrap_throw().borrow_mut();
        shell.fetch = fetch;
        if let Some(words) = words {
            shell.words = words;
        }
    });
    let _ = dom::element("game").remove_attribute("aria-busy");
}

/// What the element with this `data-on` does.
fn handler(data_on: &str) -> Option<Handler> {
    SHELL.with(|cell| cell.get()?.try_borrow().ok()?.drawn.handler(data_on).cloned())
}

fn input_rules() -> InputRules {
    SHELL.with(|cell| Some(cell.get()?.try_borrow().ok()?.drawn.input)).unwrap_or_default()
}

impl Shell {
    /// Takes in every waiting message.
    fn update(&mut self) {
        while let Some(message) = INBOX.with_borrow_mut(VecDeque::pop_front) {
            let output = self.app.update(message);
            audio::follow(&output.preferences);
            // Ahead of the drawing, as a sound takes longer to leave the device than a picture.
            for event in &output.events {
                if let Event::Cue(cue) = event {
                    audio::play(*cue);
                }
            }
            self.outputs.push(output);
        }
    }

    /// Most proofs take less time than a drawing, so a run of them is drawn only now and then.
    fn present_soon(&mut self) {
        self.outputs.drain(..).flat_map(|output| output.effects).for_each(effects::perform);
        self.redraw
            .get_or_insert_with(|| Timeout::new(PROOF_DRAWING_MILLIS, || send(Message::Redraw)));
    }

    /// Speaks, draws and then carries out the effects, unless words must be fetched first.
    fn present(&mut self) {
        let view = self.app.view();
        let is_up_to_date = self.redraw.take().is_none();
        let drawn =
            if is_up_to_date && self.outputs.iter().all(|output| output.redraw == Redraw::Board) {
                ui::draw_step(&view, &self.words, &self.drawn)
            } else {
                ui::draw(&view, &self.words)
            };
        let speech: Vec<_> =
            self.outputs.iter().flat_map(|output| ui::speech(output, &self.words)).collect();
        // After a failure, they are asked for again when another screen is opened.
        let has_moved = self
            .outputs
            .last()
            .is_some_and(|last| matches!(last.effects[..], [Effect::History(_), ..]));
        if self.words.take_lack() && (self.fetch == Fetch::Unasked || has_moved) {
            self.fetch = Fetch::Awaited;
            let _ = dom::element("game").set_attribute("aria-busy", "true");
            return language::complete(self.words.language());
        }
        speech.into_iter().for_each(live_region::say);
        self.show(drawn, view.preferences.colour_scheme);
        self.outputs.drain(..).flat_map(|output| output.effects).for_each(effects::perform);
    }

    fn show(&mut self, drawn: Drawn, colour_scheme: ColourScheme) {
        if self.drawn.handlers.is_empty() {
            // The picture of the start position goes, or its stones would fly to a resumed game's.
            dom::element("game").set_text_content(None);
            let _ = dom::element("game").remove_attribute("inert");
        }
        let focused = dom::document().active_element();
        match drawn.changed_parts(&self.drawn) {
            Some(parts) => {
                parts.for_each(|part| morph::element(&dom::element(part.id), &part.html));
            }
            None => morph::contents(&dom::element("game"), &drawn.html()),
        }
        let _ = dom::element("guide").toggle_attribute_with_force("inert", drawn.input.has_sheet);
        if self.colour_scheme.replace(colour_scheme) != Some(colour_scheme) {
            colour_scheme::apply(colour_scheme);
        }
        if focused.is_some_and(|element| !element.is_connected()) {
            dom::focus_quietly(Target::Status);
        }
        self.drawn = drawn;
    }
}
