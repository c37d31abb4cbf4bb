//! The player's choices in storage. Each has a key of its own, so tabs cannot undo each other's.

use kalah::{PlayerName, Side};

use super::Fallback;
use crate::model::{Preference, Preferences, Switch, lessons::LessonId};

/// `boot.js` reads the language and the colour scheme too, as the first paint cannot wait for the app.
const LANGUAGE: &str = "language";
const COLOUR_SCHEME: &str = "theme";
const SPEED: &str = "speed";
const DONE: &str = "done";

/// A value that is not understood gives the default.
pub fn read(storage: &Fallback) -> Preferences {
    let get = |name: &str| storage.get(&key(name));
    let is_flipped = |switch: &Switch| {
        get(&switch.to_string()).as_deref() == Some(on_or_off(!switch.is_on_by_default()))
    };
    let is_done = |&lesson: &LessonId| get(&lesson_name(lesson)).as_deref() == Some(DONE);
    Preferences {
        speed: get(SPEED).and_then(|it| it.parse().ok()).unwrap_or_default(),
        colour_scheme: get(COLOUR_SCHEME).and_then(|it| it.parse().ok()).unwrap_or_default(),
        language: get(LANGUAGE),
        names: Side::BOTH.map(|side| PlayerName::new(&get(&player_name(side))?)),
        lessons_done: LessonId::ALL.iter().copied().filter(is_done).collect(),
        flipped: Switch::ALL.iter().copied().filter(is_flipped).collect(),
    }
}

pub fn write(storage: &Fallback, preference: &Preference) {
    let set = |name: &str, value: &str| storage.set(&key(name), value);
    match preference {
        Preference::Speed(speed) => set(SPEED, &speed.to_string()),
        Preference::ColourScheme(scheme) => set(COLOUR_SCHEME, &scheme.to_string()),
        Preference::Switch(switch, is_on) => set(&switch.to_string(), on_or_off(*is_on)),
        Preference::Language(tag) => set(LANGUAGE, tag),
        Preference::LessonDone(lesson) => set(&lesson_name(*lesson), DONE),
        Preference::Names(names) => {
            for (side, name) in Side::BOTH.into_iter().zip(names) {
                set(&player_name(side), name.as_ref().map_or("", PlayerName::as_str));
            }
        }
    }
}

pub(super) fn key(name: &str) -> String {
    format!("mancala.{name}")
}

fn player_name(side: Side) -> String {
    format!("name.{side}")
}

fn lesson_name(lesson: LessonId) -> String {
    format!("lesson.{lesson}")
}

const fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
