//! The player's choices in storage. Each has a key of its own, so tabs cannot undo each other's.

use std::rc::Rc;

use kalah::PlayerName;

use super::storage::Fallback;
use crate::model::{ColourScheme, Names, Preference, Preferences, Speed, Switch, lessons::LESSONS};

/// `boot.js` reads this too, as the first paint cannot wait for the app.
const LANGUAGE_KEY: &str = "mancala.language";
const NAME_KEYS: [&str; 2] = ["mancala.name.bottom", "mancala.name.top"];
const SWITCHES: [(Switch, &str); 10] = [
    (Switch::Preview, "preview"),
    (Switch::Shortcuts, "shortcuts"),
    (Switch::Welcome, "welcome"),
    (Switch::Sound, "sound"),
    (Switch::Vibration, "vibration"),
    (Switch::FaceToFace, "face-to-face"),
    (Switch::FriendHints, "friend-hints"),
    (Switch::TakeTurns, "take-turns"),
    (Switch::Warn, "warn"),
    (Switch::FairStart, "fair-start"),
];
const CHOICES: [(Preference, &str, &str); 7] = [
    (Preference::Speed(Speed::Slow), "speed", "slow"),
    (Preference::Speed(Speed::Normal), "speed", "normal"),
    (Preference::Speed(Speed::Fast), "speed", "fast"),
    (Preference::Speed(Speed::Instant), "speed", "instant"),
    (Preference::ColourScheme(ColourScheme::System), "theme", "system"),
    (Preference::ColourScheme(ColourScheme::Light), "theme", "light"),
    (Preference::ColourScheme(ColourScheme::Dark), "theme", "dark"),
];

pub struct StoredPreferences {
    storage: Rc<Fallback>,
    current: Preferences,
}

impl StoredPreferences {
    pub fn open(storage: Rc<Fallback>) -> Self {
        let mut current = Preferences::default();
        for (preference, key, value) in entries() {
            if storage.get(&key).as_deref() == Some(value) {
                current.set(preference);
            }
        }
        current.names = NAME_KEYS.map(|key| PlayerName::new(&storage.get(key)?));
        Self { storage, current }
    }

    pub const fn get(&self) -> &Preferences {
        &self.current
    }

    /// A choice that cannot be stored still holds for this visit.
    pub fn set(&mut self, preference: Preference) {
        self.current.set(preference);
        if let Some((_, key, value)) = entries().iter().find(|entry| entry.0 == preference) {
            self.storage.set(key, value);
        }
    }

    /// The tag of the language that was picked, if one was.
    pub fn language(&self) -> Option<String> {
        self.storage.get(LANGUAGE_KEY)
    }

    pub fn set_language(&self, tag: &str) {
        self.storage.set(LANGUAGE_KEY, tag);
    }

    pub fn set_names(&mut self, names: Names) {
        for (key, name) in NAME_KEYS.into_iter().zip(&names) {
            self.storage.set(key, name.as_ref().map_or("", PlayerName::as_str));
        }
        self.current.names = names;
    }
}

/// Every choice that can be stored, with its key and its value.
fn entries() -> Vec<(Preference, String, &'static str)> {
    let mut entries = Vec::new();
    let mut add =
        |choice, name: &str, value| entries.push((choice, format!("mancala.{name}"), value));
    for (choice, name, value) in CHOICES {
        add(choice, name, value);
    }
    for (switch, name) in SWITCHES {
        add(Preference::Switch(switch, true), name, "on");
        add(Preference::Switch(switch, false), name, "off");
    }
    for (index, lesson) in LESSONS.iter().enumerate() {
        add(Preference::LessonDone(index), &format!("lesson.{}", lesson.name), "done");
    }
    entries
}
