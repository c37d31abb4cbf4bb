//! The browser shell: it turns events into messages, draws the views and carries out the effects.

mod archive;
mod audio;
mod colour_scheme;
mod dom;
mod effects;
mod events;
mod failure;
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
    model::{ColourScheme, Event, Target},
};
use gloo_timers::callback::Timeout;
use kalah::Pit;
use storage::{DeviceClock, WebStorage};
use ui::{Drawn, Handler, InputRules, Patch};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;
use words::{Words, t};

const PROOF_DRAWING_MILLIS: u32 = 100;

/// The running page.
struct Shell {
    app: App,
    words: Words,
    /// The results of updates that have not yet been drawn, announced and carried out.
    outputs: Vec<Output>,
    drawn: Drawn,
    /// The timer for a drawing that was put off while the solver's results stream in.
    redraw: Option<Timeout>,
    colour_scheme: Option<ColourScheme>,
}

thread_local! {
    static SHELL: OnceCell<RefCell<Shell>> = const { OnceCell::new() };
    static INBOX: RefCell<VecDeque<Message>> = const { RefCell::new(VecDeque::new()) };
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    match web_sys::window() {
        Some(_) => language::load(open),
        None => levels::serve(),
    }
}

fn open(words: Words) {
    failure::listen();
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
        wipes_weekly: storage::is_wiped_weekly(),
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
        // Drawing can fire DOM events. Their messages are left to the loop that is already running.
        let Some(mut shell) = cell.get().and_then(|shell| shell.try_borrow_mut().ok()) else {
            return;
        };
        while !failure::has_failed() && !INBOX.with_borrow(VecDeque::is_empty) {
            shell.update();
            if shell.outputs.iter().all(|output| matches!(output.redraw, Redraw::Later)) {
                shell.present_soon();
            } else if matches!(shell.outputs[..], [Output { redraw: Redraw::Stones(_), .. }]) {
                shell.present_landing();
            } else {
                shell.present();
            }
        }
    });
}

fn language_in_use() -> &'static str {
    SHELL.with(|cell| cell.get().unwrap_throw().borrow().words.language())
}

/// Switches to a newly fetched language. `None` means that its file could not be fetched.
fn receive_language(words: Option<Words>) {
    if failure::has_failed() {
        return;
    }
    let tag = words.as_ref().map(Words::language);
    if let Some(words) = words {
        // Announcing the language also clears the live region of the old language.
        live_region::say(t!(words, said_language));
        SHELL.with(|cell| cell.get().unwrap_throw().borrow_mut().words = words);
        offline::install();
    }
    send(Message::LanguageFetched(tag));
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
            // Sounds start before the drawing, as a sound takes longer to leave the device than a picture.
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
        self.perform_effects();
        self.redraw
            .get_or_insert_with(|| Timeout::new(PROOF_DRAWING_MILLIS, || send(Message::Redraw)));
    }

    fn present_landing(&mut self) {
        let [Output { redraw: Redraw::Stones(landing), .. }] = &self.outputs[..] else { return };
        for Patch { id, html } in ui::patches(landing) {
            if let Some(element) = dom::document().get_element_by_id(&id) {
                morph::element(&element, &html);
            }
        }
        self.drawn.note_patches();
        self.perform_effects();
    }

    /// Speaks, draws and then carries out the effects.
    fn present(&mut self) {
        let view = self.app.view();
        self.redraw = None;
        let drawn = ui::draw(&view, &self.words);
        let speech = self.outputs.iter().flat_map(|output| ui::speech(output, &self.words));
        speech.for_each(live_region::say);
        self.show(drawn, view.preferences.colour_scheme);
        self.perform_effects();
    }

    fn perform_effects(&mut self) {
        for effect in self.outputs.drain(..).flat_map(|output| output.effects) {
            effects::perform(effect, &self.words);
        }
    }

    fn show(&mut self, drawn: Drawn, colour_scheme: ColourScheme) {
        if self.drawn.handlers.is_empty() {
            // Clear the document's static board, or its stones would fly to a resumed game's pits.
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
        for (state, is_so) in [("inert", drawn.input.has_sheet), ("hidden", !drawn.has_guide)] {
            let _ = dom::element("guide").toggle_attribute_with_force(state, is_so);
        }
        if self.colour_scheme.replace(colour_scheme) != Some(colour_scheme) {
            colour_scheme::apply(colour_scheme);
        }
        if focused.is_some_and(|element| !element.is_connected()) {
            dom::focus_quietly(Target::Status);
        }
        self.drawn = drawn;
    }
}
