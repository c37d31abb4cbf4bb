//! A tab's own copy of its game, which a reload starts from, whatever other tabs have done.

use kalah::GameRecord;

use super::{device::Storage, games::Version, library::Stamp};

const KEY: &str = "mancala.tab";
/// Ends the first line if the copy has changes that the shared storage refused.
const UNSTORED: &str = " unstored";

pub fn remember(storage: &dyn Storage, Version { record, stamp, is_stored }: &Version) {
    let state = if *is_stored { "" } else { UNSTORED };
    // A stale copy would be worse than none: without one, a reload opens the newest game.
    if storage.set(KEY, &format!("{}{state}\n{}", stamp.key(), record.to_json())).is_err() {
        storage.remove(KEY);
    }
}

pub fn recall(storage: &dyn Storage) -> Option<Version> {
    let text = storage.get(KEY)?;
    let (head, json) = text.split_once('\n')?;
    let key = head.strip_suffix(UNSTORED).unwrap_or(head);
    let record = GameRecord::from_json(json).ok()?;
    Some(Version { record, stamp: Stamp::of_key(key)?, is_stored: key == head })
}
