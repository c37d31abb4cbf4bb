//! Sound and vibration. Either may be missing or refuse, and play goes on.

use std::cell::RefCell;

use app::model::{Cue, Preferences, Switch};
use js_sys::{Array, Date, Promise};
use ui::sound;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use crate::{dom, random_bits};

/// How long a context is given to start. Sounds sent to a stopped one would all come out later.
const WAKING_MILLIS: f64 = 250.0;

struct Audio {
    is_sound_on: bool,
    is_vibration_on: bool,
    /// When the last gesture was.
    woken: Option<f64>,
    context: Option<AudioContext>,
}

thread_local! {
    static AUDIO: RefCell<Audio> = const {
        RefCell::new(Audio { is_sound_on: false, is_vibration_on: false, woken: None, context: None })
    };
}

/// Browsers differ in which of these they let start a sound.
pub fn listen() {
    for name in ["pointerup", "keydown", "click"] {
        dom::before(name, wake);
    }
    // Again once the click is handled, for the one that unmutes.
    dom::on(&dom::document(), "click", wake);
}

/// Desktop browsers have the function too, but nothing to shake.
pub fn can_vibrate() -> bool {
    let navigator = navigator();
    navigator.vibrator().is_truthy() && navigator.touch_points().is_truthy()
}

pub fn follow(preferences: &Preferences) {
    AUDIO.with_borrow_mut(|audio| {
        audio.is_sound_on = preferences.is_on(Switch::Sound);
        audio.is_vibration_on = preferences.is_on(Switch::Vibration);
        if let Some(context) = audio.context.take_if(|_| !audio.is_sound_on) {
            ignore(context.close());
        }
    });
}

pub fn play(cue: Cue) {
    AUDIO.with_borrow(|audio| {
        let Some(woken) = audio.woken.filter(|_| !dom::document().hidden()) else { return };
        if let Some(context) = &audio.context
            && (context.is_running() || Date::now() - woken < WAKING_MILLIS)
        {
            let _ = context.play(cue);
        }
        let pattern = sound::vibration(cue);
        if audio.is_vibration_on && !pattern.is_empty() {
            let _ = navigator().vibrate(&pattern.iter().map(|&it| JsValue::from(it)).collect());
        }
    });
}

fn wake(event: &Event) {
    // Escape and the modifier keys, for instance, do not count as gestures.
    if !event.is_trusted() || navigator().user_activation().is_some_and(|it| !it.is_active()) {
        return;
    }
    AUDIO.with_borrow_mut(|audio| {
        audio.woken = Some(Date::now());
        match &audio.context {
            // A phone stops it for a call, or while the page is away.
            Some(context) if !context.is_running() => ignore(context.resume()),
            None if audio.is_sound_on => audio.context = AudioContext::new().ok(),
            _ => {}
        }
    });
}

/// A rejection that nothing awaits would be reported as an error of the page's.
fn ignore(outcome: Result<Promise, JsValue>) {
    if let Ok(promise) = outcome {
        spawn_local(async { drop(promise.await) });
    }
}

fn navigator() -> Navigator {
    dom::window().navigator().unchecked_into()
}

impl AudioContext {
    fn is_running(&self) -> bool {
        self.state() == "running"
    }

    #[expect(clippy::cast_possible_truncation, reason = "any of the bits will do")]
    fn play(&self, cue: Cue) -> Result<(), JsValue> {
        let samples = sound::render(cue, random_bits() as u32);
        let buffer = self.create_buffer(1, samples.len(), sound::RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = self.create_source()?;
        source.set_buffer(&buffer);
        source.connect(&self.destination())?;
        source.start()
    }
}

// Bound here, as `web_sys` has no `catch` on some of these.
#[wasm_bindgen]
extern "C" {
    type AudioContext;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<AudioContext, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn state(this: &AudioContext) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn destination(this: &AudioContext) -> JsValue;
    #[wasm_bindgen(method, catch)]
    fn resume(this: &AudioContext) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn close(this: &AudioContext) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = createBuffer)]
    fn create_buffer(
        this: &AudioContext,
        channels: u32,
        length: usize,
        rate: f32,
    ) -> Result<Buffer, JsValue>;
    #[wasm_bindgen(method, catch, js_name = createBufferSource)]
    fn create_source(this: &AudioContext) -> Result<Source, JsValue>;

    type Buffer;
    #[wasm_bindgen(method, catch, js_name = copyToChannel)]
    fn copy_to_channel(this: &Buffer, samples: &[f32], channel: u32) -> Result<(), JsValue>;

    type Source;
    #[wasm_bindgen(method, setter)]
    fn set_buffer(this: &Source, buffer: &Buffer);
    #[wasm_bindgen(method, catch)]
    fn connect(this: &Source, destination: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn start(this: &Source) -> Result<(), JsValue>;

    type Navigator;
    #[wasm_bindgen(method, getter = vibrate)]
    fn vibrator(this: &Navigator) -> JsValue;
    #[wasm_bindgen(method, getter = maxTouchPoints)]
    fn touch_points(this: &Navigator) -> JsValue;
    #[wasm_bindgen(method, catch)]
    fn vibrate(this: &Navigator, pattern: &Array) -> Result<(), JsValue>;
    #[wasm_bindgen(method, getter = userActivation)]
    fn user_activation(this: &Navigator) -> Option<UserActivation>;

    type UserActivation;
    #[wasm_bindgen(method, getter = isActive)]
    fn is_active(this: &UserActivation) -> bool;
}
