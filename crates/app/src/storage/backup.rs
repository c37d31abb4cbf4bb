//! A backup's values that are not games, results or puzzles: preferences, lessons, practice and the rating.

use kalah::GameRecord;

use super::{Fallback, analysis, library::Stamp, practice, preferences, progress};
use crate::model::Switch;

/// Other apps may share the origin, and so the storage.
const OUR_KEYS: &str = "mancala.";

/// Whether a key is ours, and means the same in another browser.
pub fn travels(key: &str) -> bool {
    key.starts_with(OUR_KEYS)
        && key != analysis::KEY
        && key != preferences::key(&Switch::WipeWarning.to_string())
}

/// All that storage holds or has refused, but for the games that can be read.
pub fn entries(storage: &Fallback) -> impl Iterator<Item = (String, String)> {
    let keys = storage.keys().into_iter().filter(|key| travels(key));
    let entries = keys.filter_map(|key| storage.get(&key).map(|text| (key, text)));
    entries
        .filter(|(key, text)| Stamp::of_key(key).is_none() || GameRecord::from_json(text).is_err())
}

/// Where both devices have a value, this device's stays, unless the other shows more progress.
pub fn is_wanted(storage: &Fallback, key: &str, theirs: &str) -> bool {
    storage.get(key).is_none_or(|ours| {
        let is_further = progress::is_firmer_rating(key, theirs, &ours)
            || practice::is_later(key, theirs, &ours);
        ours != theirs && (ours.is_empty() || is_further)
    })
}
