//! The player's results against the computer. Each game has a key of its own, so it counts once whatever is undone or
//! reloaded, and tabs cannot undo each other's counts.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use coach::Theme;
use kalah::{GameId, Strength};

use super::Fallback;
use crate::model::{GameResult, Standing, Tally};

const PREFIX: &str = "mancala.record.";
const RESULTS: [(Option<GameResult>, &str); 4] = [
    (None, "playing"),
    (Some(GameResult::Won), "won"),
    (Some(GameResult::Drawn), "drawn"),
    (Some(GameResult::Lost), "lost"),
];
/// Ends the key of a result that its game can no longer change.
const SEALED: &str = ".sealed";
const HELPED: &str = "helped";
const THEMES_SHOWN: usize = 3;

/// A game that was begun on this device, against the computer.
#[derive(Clone, PartialEq, Eq)]
struct Entry {
    level: Strength,
    result: Option<GameResult>,
    is_helped: bool,
    /// The kinds of error that the game's review found.
    themes: Vec<Theme>,
}

impl Entry {
    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (level, result) = (Strength::named(words.next()?)?, words.next()?);
        Some(Self {
            level,
            result: RESULTS.iter().find(|it| it.1 == result)?.0,
            is_helped: words.next()? == HELPED,
            themes: words.filter_map(Theme::named).collect(),
        })
    }

    fn write(&self) -> String {
        let result = RESULTS.iter().find(|it| it.0 == self.result).map_or("", |it| it.1);
        let mut words =
            vec![self.level.word(), result, if self.is_helped { HELPED } else { "alone" }];
        words.extend(self.themes.iter().map(|it| it.word()));
        words.join(" ")
    }
}

pub struct Results {
    storage: Rc<Fallback>,
    /// By key.
    entries: BTreeMap<String, Entry>,
}

impl Results {
    pub fn open(storage: Rc<Fallback>) -> Self {
        let mut results = Self { storage, entries: BTreeMap::new() };
        results.refresh();
        results
    }

    /// Takes in what other tabs have written.
    pub fn refresh(&mut self) {
        self.entries.clear();
        for (key, text) in self.storage.under(PREFIX) {
            self.entries.extend(Entry::read(&text).map(|entry| (key, entry)));
        }
    }

    /// Enters a game in which the player is about to make their first choice.
    pub fn begin(&mut self, id: GameId, level: Strength) {
        if self.find(&key_of(id)).or_else(|| self.find(&(key_of(id) + SEALED))).is_none() {
            self.put(
                key_of(id),
                Entry { level, result: None, is_helped: false, themes: Vec::new() },
            );
        }
    }

    /// Notes help in a game that is unfinished, or is about to be so again.
    pub fn note_help(&mut self, id: GameId) {
        self.change(id, |entry| entry.is_helped = true);
    }

    /// A game that ends again, after an undo, counts by its last result.
    pub fn finish(&mut self, id: GameId, result: GameResult) {
        self.change(id, |entry| (entry.result, entry.themes) = (Some(result), Vec::new()));
    }

    /// Notes what a finished game's review has found so far.
    pub fn note_themes(&mut self, id: GameId, themes: &[Theme]) {
        self.change(id, |entry| {
            if entry.result.is_some() && entry.themes.len() < themes.len() {
                entry.themes = themes.to_vec();
            }
        });
    }

    /// Nothing that happens in this game from now on counts. A result that the game already had still stands.
    pub fn seal(&mut self, id: GameId) {
        let key = key_of(id);
        let Some(entry) = self.find(&key) else { return };
        self.storage.remove(&key);
        self.entries.remove(&key);
        if entry.result.is_some() {
            self.put(key + SEALED, entry);
        }
    }

    /// Leaves every unfinished game but these out of the record for good.
    pub fn keep_unfinished(&mut self, ids: &[GameId]) {
        self.refresh();
        self.remove_where(|key, entry| {
            entry.result.is_none() && ids.iter().all(|&id| key_of(id) != key)
        });
    }

    /// Takes in an entry from another device, and returns whether the key is one of the record's.
    /// A game that both devices know still counts once, and by this device's result if it has one.
    pub fn merge(&mut self, key: &str, text: &str) -> bool {
        let Some(theirs) = Entry::read(text).filter(|_| key.starts_with(PREFIX)) else {
            return false;
        };
        let open = key.trim_end_matches(SEALED);
        let ours = self.find(&(open.to_owned() + SEALED)).or_else(|| self.find(open));
        if ours.as_ref().is_none_or(|ours| ours.result.is_none()) {
            // The line that is being played here must not overwrite the other device's result.
            let seals = ours.is_some() && theirs.result.is_some();
            let is_helped = theirs.is_helped || ours.is_some_and(|it| it.is_helped);
            self.remove_where(|key, _| key == open);
            let key = if seals { open.to_owned() + SEALED } else { key.to_owned() };
            self.put(key, Entry { is_helped, ..theirs });
        }
        true
    }

    pub fn clear(&mut self) {
        self.refresh();
        self.remove_where(|_, entry| entry.result.is_some());
    }

    pub fn standing(&self) -> Standing {
        let mut standing = Standing::default();
        for &level in Strength::ALL {
            let mut tally = Tally::default();
            for entry in self.entries.values().filter(|it| it.level == level) {
                match entry.result {
                    Some(GameResult::Won) if entry.is_helped => tally.won_with_help += 1,
                    Some(GameResult::Won) => tally.won += 1,
                    Some(GameResult::Drawn) => tally.drawn += 1,
                    Some(GameResult::Lost) => tally.lost += 1,
                    None => {}
                }
            }
            standing.tallies.extend((tally != Tally::default()).then_some((level, tally)));
        }
        for theme in Theme::ALL {
            let found = self.entries.values().flat_map(|it| &it.themes);
            let count = found.filter(|&&it| it == theme).count();
            standing.themes.extend((count > 0).then_some((theme, count)));
        }
        standing.themes.sort_by_key(|&(_, count)| Reverse(count));
        standing.themes.truncate(THEMES_SHOWN);
        standing
    }

    fn find(&self, key: &str) -> Option<Entry> {
        Entry::read(&self.storage.get(key)?)
    }

    fn change(&mut self, id: GameId, edit: impl FnOnce(&mut Entry)) {
        let Some(old) = self.find(&key_of(id)) else { return };
        let mut entry = old.clone();
        edit(&mut entry);
        if entry != old {
            self.put(key_of(id), entry);
        }
    }

    fn put(&mut self, key: String, entry: Entry) {
        self.storage.set(&key, &entry.write());
        self.entries.insert(key, entry);
    }

    fn remove_where(&mut self, is_unwanted: impl Fn(&str, &Entry) -> bool) {
        self.entries.retain(|key, entry| {
            let is_kept = !is_unwanted(key, entry);
            if !is_kept {
                self.storage.remove(key);
            }
            is_kept
        });
    }
}

fn key_of(id: GameId) -> String {
    format!("{PREFIX}{id}")
}
