//! The list of games on this device: those in the library, and those that storage refused.

use std::mem;

use engine::Seeds;
use kalah::{GameId, GameRecord};

use super::library::{Library, Stamp};
use crate::model::{RecentGame, Slot, has_begun};

/// How many games are kept besides the one on the board and the unfinished ones by link.
pub const RECENT_GAMES: usize = 20;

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
            self.record.id = Some(GameId::from_entropy(entropy.draw().0));
        }
    }
}

/// A game in the list.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub record: &'a GameRecord,
    pub stamp: Stamp,
    pub is_stored: bool,
}

pub struct GameList {
    pub library: Library,
    /// Games that left the board while storage was refusing them, newest first.
    refused: Vec<Version>,
}

impl GameList {
    pub const fn new(library: Library) -> Self {
        Self { library, refused: Vec::new() }
    }

    /// Every game but the one in `current`, newest first.
    pub fn others(&self, current: Slot) -> Vec<Listed<'_>> {
        let refused = self.refused.iter().map(|it| Listed {
            record: &it.record,
            stamp: it.stamp,
            is_stored: false,
        });
        let stored = self.library.games().into_iter().filter(|(stamp, _)| {
            stamp.slot != current && self.refused.iter().all(|it| it.stamp.slot != stamp.slot)
        });
        refused
            .chain(stored.map(|(stamp, record)| Listed { record, stamp, is_stored: true }))
            .collect()
    }

    /// As [`others`](Self::others), without the games that never began.
    pub fn recent(&self, current: Slot) -> Vec<RecentGame> {
        let begun = self.others(current).into_iter().filter(|it| has_begun(it.record));
        // A date in the future is from a clock that has since been set right.
        let date = |it: Listed| it.is_stored.then(|| it.stamp.date.min(self.library.now()));
        begun.map(|it| RecentGame::of(it.stamp.slot, it.record, date(it))).collect()
    }

    /// Notes that `left` has made way on the board for the game in `current`.
    pub fn swap(&mut self, left: Version, current: Slot) {
        if !left.is_stored && has_begun(&left.record) {
            self.refused.insert(0, left);
        }
        self.refused.retain(|version| version.stamp.slot != current);
    }

    /// Adds another device's game under its own date. Returns whether storage took the game; if
    /// not, it lasts for this visit.
    pub fn import(&mut self, stamp: Stamp, record: &GameRecord) -> bool {
        self.refused.retain(|version| version.stamp.slot != stamp.slot);
        let is_stored = self.library.write_as(stamp, record).is_ok();
        if !is_stored {
            let stamp = self.library.latest_in(stamp.slot).map_or(stamp, |stored| stored.0);
            self.refused.push(Version { record: record.clone(), stamp, is_stored });
        }
        is_stored
    }

    /// Writes what storage refused earlier, in case there is room now. Returns whether any was written.
    pub fn retry_refused(&mut self, entropy: &mut Seeds) -> bool {
        let mut has_written = false;
        for mut version in mem::take(&mut self.refused).into_iter().rev() {
            if let Some((stamp, stored)) = self.library.latest_in(version.stamp.slot)
                && stamp != version.stamp
            {
                // Another tab has played on in this game.
                if stored.game.sowings().starts_with(version.record.game.sowings()) {
                    continue;
                }
                version.set_apart(entropy);
            }
            match self.library.write(version.stamp.slot, &version.record) {
                Ok(_) => has_written = true,
                Err(_) => self.refused.insert(0, version),
            }
        }
        has_written
    }

    /// Drops games that never began, and the oldest past the limit. A friend may answer a link
    /// after any time, so unfinished games by link stay.
    pub fn trim(&mut self, current: Slot) {
        let mut room = 0..RECENT_GAMES.max(self.library.room());
        self.remove_where(current, |record| {
            let is_waiting =
                record.players.link_seat().is_some() && record.game.board().winner().is_none();
            !has_begun(record) || (!is_waiting && room.next().is_none())
        });
    }

    pub fn clear(&mut self, current: Slot) {
        self.remove_where(current, |_| true);
        self.library.give_up_room();
    }

    fn remove_where(&mut self, current: Slot, mut is_unwanted: impl FnMut(&GameRecord) -> bool) {
        let unwanted = self.others(current).into_iter().filter(|it| is_unwanted(it.record));
        for slot in unwanted.map(|it| it.stamp.slot).collect::<Vec<_>>() {
            self.refused.retain(|version| version.stamp.slot != slot);
            self.library.remove(slot);
        }
    }
}
