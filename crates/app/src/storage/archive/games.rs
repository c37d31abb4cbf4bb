//! The games in the archive, by slot and by id. Each stays as text until it is asked for.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use kalah::{GameId, GameRecord};

use super::page;
use crate::{
    model::{Identity, Outcome, Slot},
    storage::library::Stamp,
};

struct ArchivedGame {
    stamp: Stamp,
    text: Box<str>,
    id: Option<GameId>,
    outcome: Option<Outcome>,
    /// The key of every line that holds this game, or an earlier state of it.
    keys: Vec<String>,
}

impl ArchivedGame {
    fn record(&self) -> GameRecord {
        page::read_game(&self.text).expect("the text was read when it was added")
    }
}

#[derive(Default)]
pub struct ArchivedGames {
    by_slot: BTreeMap<Slot, ArchivedGame>,
    by_id: BTreeSet<(Option<GameId>, Slot)>,
}

impl ArchivedGames {
    /// Adds a line of the archive, if it holds a game. Tabs that knew nothing of each other can have
    /// archived one slot twice. Then the longer game stays or, if they differ, both do.
    pub fn add(&mut self, key: &str, text: &str) {
        let Some(mut stamp) = Stamp::of_key(key) else { return };
        let Some(record) = page::read_game(text) else { return };
        let (moves, mut keys) = (record.game.sowings(), vec![key.to_owned()]);
        while let Some(known) = self.by_slot.get_mut(&stamp.slot) {
            let old = known.record();
            let old_moves = old.game.sowings();
            if !moves.starts_with(old_moves) && !old_moves.starts_with(moves) {
                stamp.slot = stamp.slot.next();
            } else if (old_moves.len(), known.stamp) >= (moves.len(), stamp) {
                return known.keys.append(&mut keys);
            } else {
                keys.extend(self.remove(stamp.slot));
            }
        }
        let (id, outcome) = (Identity::of(&record).shared(), Outcome::of(&record));
        self.by_id.insert((id, stamp.slot));
        self.by_slot
            .insert(stamp.slot, ArchivedGame { stamp, text: text.into(), id, outcome, keys });
    }

    /// Gives a game the next free slot, as another line of it has taken its own.
    pub fn move_aside(&mut self, slot: Slot) {
        let Some(mut game) = self.by_slot.remove(&slot) else { return };
        self.by_id.remove(&(game.id, slot));
        while game.stamp.slot == slot || self.has(game.stamp.slot) {
            game.stamp.slot = game.stamp.slot.next();
        }
        self.by_id.insert((game.id, game.stamp.slot));
        self.by_slot.insert(game.stamp.slot, game);
    }

    /// Forgets a game, and returns the keys that it has in the archive.
    pub fn remove(&mut self, slot: Slot) -> Vec<String> {
        let Some(game) = self.by_slot.remove(&slot) else { return Vec::new() };
        self.by_id.remove(&(game.id, slot));
        game.keys
    }

    pub fn count(&self) -> usize {
        self.by_slot.len()
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.by_slot.contains_key(&slot)
    }

    pub fn get(&self, slot: Slot) -> Option<(Stamp, GameRecord)> {
        self.by_slot.get(&slot).map(|game| (game.stamp, game.record()))
    }

    /// Every game's slot, with its id if it has one.
    pub fn ids(&self) -> impl Iterator<Item = (Option<GameId>, Slot)> {
        self.by_id.iter().copied()
    }

    /// The games with this id, or those with none.
    pub fn with_id(&self, id: Option<GameId>) -> impl Iterator<Item = Slot> {
        self.by_id.range((id, Slot(0))..=(id, Slot(u64::MAX))).map(|it| it.1)
    }

    pub fn in_match(&self, id: GameId) -> impl Iterator<Item = Slot> {
        let first = Some(id.first_of_match());
        let from_first = self.by_id.range((first, Slot(0))..);
        from_first.take_while(move |it| it.0.map(GameId::first_of_match) == first).map(|it| it.1)
    }

    pub fn within(&self, slots: RangeInclusive<Slot>) -> impl Iterator<Item = Slot> {
        self.by_slot.range(slots).map(|it| *it.0)
    }

    pub fn stamp(&self, slot: Slot) -> Option<Stamp> {
        Some(self.by_slot.get(&slot)?.stamp)
    }

    pub fn outcome(&self, slot: Slot) -> Option<Outcome> {
        self.by_slot.get(&slot)?.outcome
    }

    /// The stamps of the newest games, newest first.
    pub fn newest(&self, most: usize) -> Vec<Stamp> {
        let mut newest: Vec<Stamp> = Vec::new();
        for stamp in self.by_slot.values().map(|it| it.stamp) {
            if newest.len() < most || newest.last() < Some(&stamp) {
                newest.insert(newest.partition_point(|it| *it > stamp), stamp);
                newest.truncate(most);
            }
        }
        newest
    }
}
