//! The part of a backup that is not games: preferences, results and progress with puzzles.

use kalah::GameRecord;

use super::{Fallback, library::Stamp, progress, results::Results};

/// Other apps may share the origin, and so the storage.
const OUR_KEYS: &str = "mancala.";

pub fn entries(storage: &Fallback) -> impl Iterator<Item = (String, String)> {
    storage.under(OUR_KEYS).into_iter().filter(|(key, text)| !is_game(key, text))
}

/// Where both devices have a value, this device's stays, unless the other shows more progress.
pub fn merge(entries: &[(String, String)], storage: &Fallback, results: &mut Results) {
    for (key, theirs) in entries {
        let is_wanted = |ours: String| ours.is_empty() || progress::is_ahead(key, theirs, &ours);
        if key.starts_with(OUR_KEYS)
            && !is_game(key, theirs)
            && !results.merge(key, theirs)
            && storage.get(key).is_none_or(is_wanted)
        {
            storage.set(key, theirs);
        }
    }
}

/// A stored game that cannot be read is carried over like any other value.
fn is_game(key: &str, text: &str) -> bool {
    Stamp::of_key(key).is_some() && GameRecord::from_json(text).is_ok()
}
