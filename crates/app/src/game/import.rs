//! Working out what a backup adds to this device, a page at a time. Nothing is written here.
//!
//! No line of play on either side is lost, and a second import of the same backup adds nothing.

use std::{collections::BTreeSet, mem};

use engine::Seeds;
use kalah::GameRecord;
use reader::Backup;

use crate::{
    model::{Identity, Imported, Slot},
    storage::{
        Fallback,
        archive::page::{self, Writer},
        backup,
        games::{Listed, new_id},
        library::Stamp,
        records::{INCOMING, Records},
    },
};

/// Slots are random, so two that are this close belong to branches of one game.
const BRANCH_SLOTS: u64 = 16;

/// What this device has.
#[derive(Clone, Copy)]
pub struct Ours<'a> {
    pub at_hand: &'a [Listed<'a>],
    pub records: &'a Records,
    pub storage: &'a Fallback,
}

/// What is left to do once the new pages are stored.
#[derive(Default)]
pub struct Additions {
    pub imported: Imported,
    /// How many pages the additions fill.
    pub pages: usize,
    /// The newest game that was added.
    pub latest: Option<Stamp>,
}

pub struct Import {
    /// The part of the backup that has yet to be looked at.
    rest: Backup,
    steps: usize,
    /// Two tabs can have archived the same key.
    counted: BTreeSet<String>,
    writer: Writer,
    additions: Additions,
    entropy: Seeds,
}

impl Import {
    pub fn new(backup: Backup, entropy: Seeds) -> Self {
        let (counted, writer, additions) = Default::default();
        Self { steps: steps_in(&backup), rest: backup, counted, writer, additions, entropy }
    }

    /// How many steps are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.steps - steps_in(&self.rest), self.steps)
    }

    /// Looks at the next part of the backup. After the last, returns the pages to be archived.
    pub fn step(&mut self, ours: Ours) -> Option<(Vec<String>, Additions)> {
        if let Some(text) = self.rest.pages.pop() {
            for (key, value) in page::lines(&text).filter(|it| !it.0.is_empty()) {
                if let Some(key) = key.strip_prefix(INCOMING) {
                    self.add_setting(key, &value, ours);
                } else if !self.add_archivable(key, &value, ours) {
                    self.additions.imported.unreadable += 1;
                }
            }
        } else {
            let first = self.rest.entries.len().saturating_sub(page::MAX_LINES);
            for (key, value) in self.rest.entries.split_off(first) {
                if !self.add_archivable(&key, &value, ours) {
                    self.add_setting(&key, &value, ours);
                }
            }
        }
        (steps_in(&self.rest) == 0).then(|| {
            let pages = mem::take(&mut self.writer).into_pages();
            self.additions.pages = pages.len();
            (pages, mem::take(&mut self.additions))
        })
    }

    /// Returns whether the value is a game, a game's notes or a puzzle.
    fn add_archivable(&mut self, key: &str, value: &str, ours: Ours) -> bool {
        if let Some(stamp) = Stamp::of_key(key) {
            return page::read_game(value).map(|it| self.add_game(stamp, it, ours)).is_some();
        }
        let Records { progress, results, .. } = ours.records;
        let is_news =
            progress.tried.is_news(key, value).or_else(|| results.notes.is_news(key, value));
        if is_news == Some(true) {
            self.additions.imported.results += usize::from(self.counted.insert(key.to_owned()));
            self.writer.push(key, value);
        }
        is_news.is_some()
    }

    /// A value that this release cannot read is carried over too, as a later one may.
    fn add_setting(&mut self, key: &str, value: &str, ours: Ours) {
        if key.contains(char::is_whitespace) {
            self.additions.imported.unreadable += 1;
        } else if backup::travels(key) && backup::is_wanted(ours.storage, key, value) {
            self.additions.imported.unreadable += usize::from(Stamp::of_key(key).is_some());
            self.writer.push(&format!("{INCOMING}{key}"), value);
        }
    }

    /// A game keeps its slot from device to device, so that it is known again even with no id. A line
    /// that has branched off takes the next free slot, and an id of its own.
    fn add_game(&mut self, stamp: Stamp, mut record: GameRecord, ours: Ours) {
        let (relatives, moves) = (relatives(stamp.slot, &record, ours), record.game.sowings());
        if relatives.iter().any(|it| it.1.game.sowings().starts_with(moves)) {
            return;
        }
        let is_at_hand = |slot| ours.at_hand.iter().any(|it| it.stamp.slot == slot);
        let earlier = relatives.iter().find(|it| moves.starts_with(it.1.game.sowings()));
        let mut slot = earlier.map_or(stamp.slot, |it| it.0);
        if earlier.is_none() {
            while is_at_hand(slot) || ours.records.archived_games.has(slot) {
                slot = slot.next();
            }
        }
        if let Some((_, old)) = earlier {
            record.id = old.id.or(record.id);
        } else if relatives.iter().any(|it| has_same_id(&it.1, &record)) {
            record.id = Some(new_id(&mut self.entropy));
        }
        let stamp = stamp.moved_to(slot);
        self.writer.push(&stamp.key(), &page::write_game(&record));
        self.additions.imported.games += usize::from(self.counted.insert(stamp.key()));
        self.additions.latest = self.additions.latest.max(Some(stamp));
    }
}

fn steps_in(backup: &Backup) -> usize {
    backup.pages.len() + backup.entries.len().div_ceil(page::MAX_LINES)
}

fn has_same_id(one: &GameRecord, other: &GameRecord) -> bool {
    Identity::of(one).shared().is_some() && one.id == other.id
}

/// This device's versions and branches of a game.
fn relatives(slot: Slot, record: &GameRecord, ours: Ours) -> Vec<(Slot, GameRecord)> {
    let near =
        Slot(slot.0.saturating_sub(BRANCH_SLOTS))..=Slot(slot.0.saturating_add(BRANCH_SLOTS));
    let at_hand = ours.at_hand.iter().map(|it| (it.stamp.slot, it.record));
    let at_hand = at_hand.filter(|(slot, old)| near.contains(slot) || has_same_id(old, record));
    let mut relatives: Vec<_> = at_hand.map(|(slot, old)| (slot, old.clone())).collect();

    let archived = &ours.records.archived_games;
    let same_id =
        Identity::of(record).shared().into_iter().flat_map(|id| archived.with_id(Some(id)));
    let slots = same_id.filter(|slot| !near.contains(slot)).chain(archived.within(near.clone()));
    relatives.extend(slots.filter_map(|slot| Some((slot, archived.get(slot)?.1))));

    let seats = |it: &GameRecord| (it.players.kind(), it.players.link_seat());
    relatives.retain(|it| seats(&it.1) == seats(record));
    relatives
}
