//! The player's choices in storage. Each has a key of its own, so tabs cannot undo each other's.

use std::rc::Rc;

use super::storage::Storage;
use crate::model::{Preference, Preferences, Speed, lessons::LESSONS};

pub struct StoredPreferences {
    storage: Rc<dyn Storage>,
    current: Preferences,
}

impl StoredPreferences {
    pub fn open(storage: Rc<dyn Storage>) -> Self {
        let mut current = Preferences::default();
        for preference in every_choice() {
            let (key, value) = entry(preference);
            if storage.get(&key).as_deref() == Some(value) {
                current.set(preference);
            }
        }
        Self { storage, current }
    }

    pub const fn get(&self) -> &Preferences {
        &self.current
    }

    pub fn set(&mut self, preference: Preference) {
        self.current.set(preference);
        let (key, value) = entry(preference);
        // A choice that cannot be stored still holds for this visit.
        let _ = self.storage.set(&key, value);
    }
}

fn every_choice() -> Vec<Preference> {
    let mut choices = Speed::ALL.map(Preference::Speed).to_vec();
    for switch in [Preference::Preview, Preference::Shortcuts, Preference::Welcome] {
        choices.extend([true, false].map(switch));
    }
    choices.extend((0..LESSONS.len()).map(Preference::LessonDone));
    choices
}

fn entry(preference: Preference) -> (String, &'static str) {
    let switch = |on| if on { "on" } else { "off" };
    let (name, value) = match preference {
        Preference::Speed(Speed::Slow) => ("speed", "slow"),
        Preference::Speed(Speed::Normal) => ("speed", "normal"),
        Preference::Speed(Speed::Fast) => ("speed", "fast"),
        Preference::Speed(Speed::Instant) => ("speed", "instant"),
        Preference::Preview(on) => ("preview", switch(on)),
        Preference::Shortcuts(on) => ("shortcuts", switch(on)),
        Preference::Welcome(on) => ("welcome", switch(on)),
        Preference::LessonDone(lesson) => {
            return (format!("mancala.lesson.{}", LESSONS[lesson].name), "done");
        }
    };
    (format!("mancala.{name}"), value)
}
