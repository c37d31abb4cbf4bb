//! A tab's own copy of its game, which a reload starts from whatever other tabs have done.

use kalah::GameRecord;

use crate::services::{library::Stamp, storage::Storage};

const KEY: &str = "mancala.tab";

pub fn remember(storage: &dyn Storage, stamp: Stamp, record: &GameRecord) {
    // A stale copy would be worse than none: without one, a reload opens the newest game.
    if storage.set(KEY, &format!("{}\n{}", stamp.key(), record.to_json())).is_err() {
        storage.remove(KEY);
    }
}

pub fn recall(storage: &dyn Storage) -> Option<(Stamp, GameRecord)> {
    let text = storage.get(KEY)?;
    let (key, json) = text.split_once('\n')?;
    Some((Stamp::of_key(key)?, GameRecord::from_json(json).ok()?))
}
