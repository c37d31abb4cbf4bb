//! The games that are at hand without the archive: those in the library, and those that storage refused.

use std::mem;

use engine::Seeds;
use kalah::{GameId, GameRecord};

use super::library::{Library, Stamp};
use crate::model::{Slot, has_begun};

/// An id that begins a match of its own.
pub fn new_id(entropy: &mut Seeds) -> GameId {
    GameId::from_entropy(entropy.draw().0).first_of_match()
}

/// A game as this tab has it.
#[derive(Clone, Debug)]
pub struct Version {
    pub record: GameRecord,
    /// The write that the game stems from.
    pub stamp: Stamp,
    /// Whether storage has the game as it stands.
    pub is_stored: bool,
}

impl Version {
    /// Makes this a game of its own. A game by link keeps its id, which the friend's reply will have.
    pub fn set_apart(&mut self, entropy: &mut Seeds) {
        self.stamp = Stamp::unwritten(Slot(entropy.draw().0));
        if self.record.players.link_seat().is_none() {
            self.record.id = Some(new_id(entropy));
        }
    }
}

/// A game that is off the board and out of storage.
struct Loose {
    version: Version,
    /// When it was last played.
    date: u64,
}

impl Loose {
    const fn slot(&self) -> Slot {
        self.version.stamp.slot
    }
}

/// A game in the list.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub record: &'a GameRecord,
    pub stamp: Stamp,
    /// When it was last played.
    pub date: u64,
    pub is_stored: bool,
}

impl Listed<'_> {
    /// The stamp that the game has in storage, or would have had.
    pub fn dated_stamp(&self) -> Stamp {
        if self.is_stored { self.stamp } else { self.stamp.followed_at(self.date) }
    }
}

pub struct GameList {
    pub library: Library,
    /// Games that left the board while storage was refusing them, newest first.
    refused: Vec<Loose>,
}

impl GameList {
    pub const fn new(library: Library) -> Self {
        Self { library, refused: Vec::new() }
    }

    /// Every game but the one in `current`, newest first.
    pub fn others(&self, current: Slot) -> Vec<Listed<'_>> {
        let refused = self.refused.iter().map(|Loose { version, date }| Listed {
            record: &version.record,
            stamp: version.stamp,
            date: *date,
            is_stored: false,
        });
        let stored = self.library.games().filter(|(stamp, _)| {
            stamp.slot != current && self.refused.iter().all(|it| it.slot() != stamp.slot)
        });
        let stored = stored.map(|(stamp, record)| Listed {
            record,
            stamp,
            date: stamp.date,
            is_stored: true,
        });
        refused.chain(stored).collect()
    }

    pub const fn is_all_stored(&self) -> bool {
        self.refused.is_empty()
    }

    /// Notes that `left` has made way on the board for the game in `current`.
    pub fn swap(&mut self, left: Version, current: Slot) {
        if !left.is_stored && has_begun(&left.record) {
            self.refused.insert(0, Loose { version: left, date: self.library.now() });
        }
        self.refused.retain(|it| it.slot() != current);
    }

    /// Adds a game under its own date, and returns whether storage took it. If not, it is tried again.
    pub fn add(&mut self, stamp: Stamp, record: &GameRecord) -> bool {
        self.refused.retain(|it| it.slot() != stamp.slot);
        let is_stored = self.library.write_as(stamp, record).is_ok();
        if !is_stored {
            let date = stamp.date;
            let stamp = self.library.latest_in(stamp.slot).map_or(stamp, |stored| stored.0);
            let version = Version { record: record.clone(), stamp, is_stored };
            self.refused.push(Loose { version, date });
        }
        is_stored
    }

    /// Writes what storage refused earlier, in case there is room now. Returns whether any was written.
    pub fn retry_refused(&mut self, entropy: &mut Seeds) -> bool {
        let mut has_written = false;
        for Loose { mut version, date } in mem::take(&mut self.refused).into_iter().rev() {
            if let Some((stamp, stored)) = self.library.latest_in(version.stamp.slot)
                && stamp != version.stamp
            {
                // Another tab has played on in this game.
                if stored.game.sowings().starts_with(version.record.game.sowings()) {
                    continue;
                }
                version.set_apart(entropy);
            }
            match self.library.write_dated(version.stamp.slot, &version.record, date) {
                Ok(_) => has_written = true,
                Err(_) => self.refused.insert(0, Loose { version, date }),
            }
        }
        has_written
    }

    pub fn drop_unplayed(&mut self, current: Slot) {
        self.remove_where(current, |it| !has_begun(it.record));
    }

    /// Removes games, but never the one in `current`.
    pub fn remove_where(&mut self, current: Slot, is_unwanted: impl Fn(&Listed) -> bool) {
        let unwanted = self.others(current).into_iter().filter(is_unwanted);
        for slot in unwanted.map(|it| it.stamp.slot).collect::<Vec<_>>() {
            self.refused.retain(|it| it.slot() != slot);
            self.library.remove(slot);
        }
    }
}
