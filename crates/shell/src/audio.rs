//! Sound and vibration. Either may be missing or refuse, and play goes on.

use std::cell::RefCell;

use app::model::{Cue, Preferences, Switch};
use js_sys::{Array, Date, Promise};
use ui::sound;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode, Event};

use crate::{dom, random_bits};

/// How long after a gesture an audio context may still be starting. Later than that, a stopped
/// context is sent no sounds, because it would play them all at once on resuming.
const WAKING_MILLIS: f64 = 250.0;

struct Audio {
    is_sound_on: bool,
    is_vibration_on: bool,
    /// The time of the player's last click or key press.
    woken: Option<f64>,
    context: Option<AudioContext>,
    /// The page has been hidden since the last gesture.
    has_been_away: bool,
}

thread_local! {
    static AUDIO: RefCell<Audio> = const {
        RefCell::new(Audio { is_sound_on: false, is_vibration_on: false, woken: None, context: None, has_been_away: false })
    };
}

/// Sound may start only in a gesture, and browsers differ in which events count as gestures.
pub fn listen() {
    for name in ["pointerup", "keydown", "click"] {
        dom::before(name, wake);
    }
    // A click on "unmute" turns sound on only once it has been handled, so listen after it too.
    dom::on(&dom::document(), "click", wake);
    dom::on(&dom::document(), "visibilitychange", |_: &Event| {
        AUDIO.with_borrow_mut(|audio| audio.has_been_away = true);
    });
}

/// Desktop browsers have `navigator.vibrate` too, but no motor.
pub fn can_vibrate() -> bool {
    dom::navigator_has("vibrate") && dom::window().navigator().max_touch_points() > 0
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
            && (is_running(context) || Date::now() - woken < WAKING_MILLIS)
        {
            let _ = play_sound(context, cue);
        }
        let pattern = sound::vibration(cue);
        if audio.is_vibration_on && !pattern.is_empty() && dom::navigator_has("vibrate") {
            let pattern: Array = pattern.iter().map(|&millis| JsValue::from(millis)).collect();
            dom::window().navigator().vibrate_with_pattern(&pattern);
        }
    });
}

fn wake(event: &Event) {
    // Escape and the modifier keys, for instance, do not count as gestures.
    let is_gesture = !dom::navigator_has("userActivation")
        || dom::window().navigator().user_activation().is_active();
    if !event.is_trusted() || !is_gesture {
        return;
    }
    AUDIO.with_borrow_mut(|audio| {
        let now = Date::now();
        let may_be_starting = audio.woken.replace(now).is_some_and(|it| now - it < WAKING_MILLIS);
        // After a call or a spell in the background, iOS may leave a context that never resumes, or
        // one that claims to run and is silent. Only a new context is sure to sound.
        let has_been_away = std::mem::take(&mut audio.has_been_away);
        let is_suspect =
            |it: &mut AudioContext| has_been_away || !(is_running(it) || may_be_starting);
        if let Some(context) = audio.context.take_if(is_suspect) {
            ignore(context.close());
        }
        match &audio.context {
            // The browser may not have counted an earlier event of this press as a gesture.
            Some(context) if !is_running(context) => ignore(context.resume()),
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

fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

#[expect(clippy::cast_possible_truncation, reason = "any bits make a seed, and sounds are short")]
fn play_sound(context: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    let samples = sound::render(cue, random_bits() as u32);
    let buffer = context.create_buffer(1, samples.len() as u32, sound::RATE)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    AudioScheduledSourceNode::start(&source)
}
