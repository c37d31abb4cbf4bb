//! The newest games, in the storage that all tabs share, as described in `docs/formats.md`.
//!
//! A stored value is never changed. Each write goes under a new key and then removes the game's
//! earlier keys, so a tab can tell from the keys alone whether another has played on.

use std::{cmp::Reverse, collections::BTreeSet, rc::Rc};

use kalah::{GameRecord, LoadError};

use super::device::{Clock, Refused, Storage};
use crate::model::Slot;

const PREFIX: &str = "mancala.game.";

/// One write of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    /// Greater than that of every earlier write, whatever the clock has done.
    order: u64,
    pub slot: Slot,
    /// When the game was last played, in milliseconds since 1970.
    pub date: u64,
}

impl Stamp {
    /// For a game that has not been written yet.
    pub const fn unwritten(slot: Slot) -> Self {
        Self { order: 0, slot, date: 0 }
    }

    pub fn of_key(key: &str) -> Option<Self> {
        let mut parts = key.strip_prefix(PREFIX)?.splitn(3, '.').map(|part| part.parse().ok());
        let (order, slot) = (parts.next()??, Slot(parts.next()??));
        // In version 1 the order stood for the date too.
        Some(Self { order, slot, date: parts.next().unwrap_or(Some(order))? })
    }

    /// The same write, of the game in another slot.
    pub const fn moved_to(self, slot: Slot) -> Self {
        Self { slot, ..self }
    }

    /// The same game in the same place in the list, under a key of its own.
    pub const fn renewed(self) -> Self {
        Self { order: self.order.wrapping_add(1), ..self }
    }

    /// A later write of the same game.
    pub fn followed_at(self, date: u64) -> Self {
        Self { order: self.order.max(date), date, ..self }
    }

    pub fn key(self) -> String {
        format!("{PREFIX}{}.{}.{}", self.order, self.slot.0, self.date)
    }
}

struct Entry {
    key: String,
    stamp: Stamp,
    record: Result<GameRecord, LoadError>,
}

pub struct Library {
    storage: Rc<dyn Storage>,
    clock: Rc<dyn Clock>,
    /// Newest first.
    entries: Vec<Entry>,
}

impl Library {
    pub fn open(storage: Rc<dyn Storage>, clock: Rc<dyn Clock>) -> Self {
        let mut library = Self { storage, clock, entries: Vec::new() };
        library.refresh();
        library
    }

    /// Takes in what other tabs have written. Only new keys are parsed.
    pub fn refresh(&mut self) {
        let mut unseen: BTreeSet<_> = self.storage.keys().into_iter().collect();
        self.entries.retain(|entry| unseen.remove(&entry.key));
        for key in unseen {
            if let Some(stamp) = Stamp::of_key(&key)
                && let Some(text) = self.storage.get(&key)
            {
                self.entries.push(Entry { key, stamp, record: GameRecord::from_json(&text) });
            }
        }
        self.entries.sort_by_key(|entry| Reverse(entry.stamp));
    }

    /// The latest write of every readable game, newest first.
    pub fn games(&self) -> impl Iterator<Item = (Stamp, &GameRecord)> {
        let mut seen = BTreeSet::new();
        self.readable().filter(move |(stamp, _)| seen.insert(stamp.slot))
    }

    /// Every readable write with its key, newest first.
    pub fn writes(&self) -> impl Iterator<Item = (&str, Stamp, &GameRecord)> {
        self.entries.iter().filter_map(|it| Some((&*it.key, it.stamp, it.record.as_ref().ok()?)))
    }

    fn readable(&self) -> impl Iterator<Item = (Stamp, &GameRecord)> {
        self.writes().map(|(_, stamp, record)| (stamp, record))
    }

    pub fn latest_in(&self, slot: Slot) -> Option<(Stamp, &GameRecord)> {
        self.readable().find(|(stamp, _)| stamp.slot == slot)
    }

    /// Why the very last write cannot be read, if it cannot.
    pub fn newest_fault(&self) -> Option<&LoadError> {
        self.entries.first()?.record.as_ref().err()
    }

    /// Writes a game, and only then removes its earlier writes. Its date changes only with its moves.
    pub fn write(&mut self, slot: Slot, record: &GameRecord) -> Result<Stamp, Refused> {
        let unchanged = self.latest_in(slot).filter(|it| it.1.game == record.game);
        self.write_dated(slot, record, unchanged.map_or_else(|| self.now(), |it| it.0.date))
    }

    /// As [`write`](Self::write), for a game that was last played at `date`.
    pub fn write_dated(
        &mut self,
        slot: Slot,
        record: &GameRecord,
        date: u64,
    ) -> Result<Stamp, Refused> {
        let after_newest = self.entries.first().map_or(0, |it| it.stamp.order.saturating_add(1));
        self.write_as(Stamp { order: self.now().max(after_newest), slot, date }, record)
    }

    /// As [`write`](Self::write), for a game that keeps its own date and its place among the others.
    pub fn write_as(&mut self, stamp: Stamp, record: &GameRecord) -> Result<Stamp, Refused> {
        let key = stamp.key();
        self.storage.set(&key, &record.to_json())?;
        self.entries.retain(|entry| entry.key != key);
        self.remove(stamp.slot);
        self.insert(Entry { key, stamp, record: Ok(record.clone()) });
        Ok(stamp)
    }

    fn insert(&mut self, entry: Entry) {
        let place = self.entries.partition_point(|other| other.stamp > entry.stamp);
        self.entries.insert(place, entry);
    }

    pub fn remove(&mut self, slot: Slot) {
        self.remove_where(|entry| entry.stamp.slot == slot && entry.record.is_ok());
    }

    pub fn unreadable_count(&self) -> usize {
        self.entries.iter().filter(|entry| entry.record.is_err()).count()
    }

    /// Every value that is not a saved game, newest first, with a blank line between.
    pub fn unreadable_text(&self) -> String {
        let unreadable = self.entries.iter().filter(|entry| entry.record.is_err());
        unreadable.filter_map(|entry| self.storage.get(&entry.key)).collect::<Vec<_>>().join("\n\n")
    }

    pub fn remove_unreadable(&mut self) {
        self.remove_where(|entry| entry.record.is_err());
    }

    pub fn now(&self) -> u64 {
        self.clock.now()
    }

    fn remove_where(&mut self, is_unwanted: impl Fn(&Entry) -> bool) {
        for entry in self.entries.extract_if(.., |entry| is_unwanted(entry)) {
            self.storage.remove(&entry.key);
        }
    }
}
