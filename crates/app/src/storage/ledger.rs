//! Small values of one kind, which may be in storage, in the archive or in both.

use std::{collections::BTreeMap, rc::Rc};

use super::Fallback;

/// A value that only ever moves forward, so that any two copies of it can be merged.
pub trait Entry: Clone + PartialEq {
    type Id: Copy + Ord;

    fn id_of(key: &str) -> Option<Self::Id>;
    /// The keys that the entry may be under. It is written under the first.
    fn keys(id: Self::Id) -> Vec<String>;
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
    /// All that two copies know. Their order makes no difference.
    fn merged(self, other: Self) -> Self;

    /// As [`merged`](Self::merged), for a copy in storage, which is the later one.
    fn over(self, archived: Self) -> Self {
        self.merged(archived)
    }
}

pub struct Ledger<E: Entry> {
    /// Read afresh each time, so that tabs cannot undo each other's writes.
    storage: Rc<Fallback>,
    archived: BTreeMap<E::Id, E>,
}

impl<E: Entry> Ledger<E> {
    pub const fn over(storage: Rc<Fallback>) -> Self {
        Self { storage, archived: BTreeMap::new() }
    }

    pub fn get(&self, id: E::Id) -> Option<E> {
        let copies = E::keys(id).into_iter().filter_map(|key| E::read(&self.storage.get(&key)?));
        match (copies.reduce(E::merged), self.archived.get(&id).cloned()) {
            (Some(stored), Some(archived)) => Some(stored.over(archived)),
            (stored, archived) => stored.or(archived),
        }
    }

    /// In no particular order.
    pub fn all(&self) -> impl Iterator<Item = (E::Id, E)> {
        let ids = self.storage.keys().into_iter().filter_map(|key| E::id_of(&key));
        let mut stored = BTreeMap::new();
        for id in ids {
            stored.extend(self.get(id).map(|entry| (id, entry)));
        }
        let first = stored.clone();
        let archived = self.archived.iter().filter(move |it| !stored.contains_key(it.0));
        first.into_iter().chain(archived.map(|(&id, entry)| (id, entry.clone())))
    }

    pub fn put(&self, id: E::Id, entry: &E) {
        self.storage.set(&E::keys(id)[0], &entry.write());
    }

    /// Forgets an entry, and returns the keys that it may have in the archive.
    pub fn remove(&mut self, id: E::Id) -> Vec<String> {
        let keys = E::keys(id);
        for key in &keys {
            self.storage.remove(key);
        }
        self.archived.remove(&id);
        keys
    }

    /// Adds a line of the archive, if it is of this kind.
    pub fn add_archived(&mut self, key: &str, text: &str) {
        if let Some(id) = E::id_of(key)
            && let Some(entry) = E::read(text)
        {
            let known = self.archived.get(&id).cloned();
            self.archived.insert(id, known.into_iter().fold(entry, E::merged));
        }
    }

    pub fn forget_archive(&mut self) {
        self.archived.clear();
    }

    /// Whether another device's line adds anything; `None` if it is not of this kind.
    pub fn is_news(&self, key: &str, text: &str) -> Option<bool> {
        let (id, theirs) = (E::id_of(key)?, E::read(text)?);
        Some(self.get(id).is_none_or(|ours| ours.clone().merged(theirs) != ours))
    }
}
