//! A tab's own copy of its game, which a reload starts from whatever other tabs have done.

use engine::Seeds;
use kalah::{GameId, GameRecord};

use crate::{
    model::Slot,
    services::{library::Stamp, storage::Storage},
};

const KEY: &str = "mancala.tab";
/// Ends the first line if the copy has changes that the shared storage refused.
const UNSTORED: &str = " unstored";

/// A game as this tab has it.
#[derive(Clone, Debug)]
pub struct Version {
    pub record: GameRecord,
    /// The write that it stems from.
    pub stamp: Stamp,
    /// Whether that write holds all of it.
    pub is_stored: bool,
}

impl Version {
    /// Makes it a game of its own. A game by link keeps its id, which the friend's reply will have.
    pub fn set_apart(&mut self, entropy: &mut Seeds) {
        self.stamp = Stamp::unwritten(Slot(entropy.draw().0));
        if self.record.players.link_seat().is_none() {
            self.record.id = Some(GameId::from_entropy(entropy.draw().0));
        }
    }
}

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
