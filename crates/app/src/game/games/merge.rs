//! The games' part in a backup: writing them out, and taking in another device's.

use kalah::GameRecord;

use super::{Games, Reception, Version, has_begun};
use crate::{model::Slot, services::library::Stamp};

/// What came of a merge.
#[derive(Clone, Copy, Default)]
pub struct Merged {
    /// The games that were added, or taken further.
    pub games: usize,
    /// Whether storage refused any of them.
    pub is_short_of_room: bool,
}

impl Games {
    /// Every game that has begun, by its key in storage. Those that storage refused are included.
    pub fn entries(&self) -> Vec<(String, String)> {
        let others = self.others().into_iter().map(|(stamp, _, record)| (stamp, record));
        let all = [(self.current.stamp, self.record())].into_iter().chain(others);
        all.filter(|it| has_begun(it.1)).map(|(stamp, it)| (stamp.key(), it.to_json())).collect()
    }

    /// Takes in the games among a backup's entries. No line of play on either side is lost, and
    /// doing it again changes nothing.
    pub fn merge(&mut self, entries: &[(String, String)]) -> Merged {
        let mut merged = Merged::default();
        let mut latest: Option<(Stamp, GameRecord)> = None;
        for (key, text) in entries {
            if let (Some(stamp), Ok(mut record)) = (Stamp::of_key(key), GameRecord::from_json(text))
                && let Some(slot) = self.slot_for(&mut record)
            {
                let stamp = stamp.moved_to(slot);
                merged.games += 1;
                merged.is_short_of_room |= !self.keep(stamp, &record);
                latest = latest.filter(|it| it.0 > stamp).or(Some((stamp, record)));
            }
        }
        self.library.make_room(self.others().len());
        match latest.filter(|_| !self.has_begun()) {
            Some((stamp, record)) => self.adopt(record, Some(stamp.slot)),
            // It must stay the one that a new tab opens.
            None => self.store(),
        }
        merged
    }

    /// Where another device's game belongs; `None` if this device has all its moves already.
    fn slot_for(&mut self, record: &mut GameRecord) -> Option<Slot> {
        // An earlier merge may have kept this line under a new id.
        let is_kept = |old: &GameRecord| {
            old.players == record.players
                && old.game.first() == record.game.first()
                && old.game.sowings().starts_with(record.game.sowings())
        };
        match self.recognise(record) {
            Some((Reception::Same | Reception::Earlier, _)) => return None,
            Some((Reception::Later, slot)) => return Some(slot),
            Some(_) if self.all().iter().any(|it| is_kept(it.1)) => return None,
            Some((Reception::Diverged, _)) => record.id = Some(self.new_id()),
            _ => {}
        }
        Some(Slot(self.entropy.draw().0))
    }

    /// Returns whether storage took the game. If not, it lasts for this visit.
    fn keep(&mut self, stamp: Stamp, record: &GameRecord) -> bool {
        if stamp.slot == self.slot() {
            self.current.record = record.clone();
            self.store();
            return self.is_stored();
        }
        self.unstored.retain(|version| version.stamp.slot != stamp.slot);
        let is_stored = self.library.write_as(stamp, record).is_ok();
        if !is_stored {
            let stamp = self.library.latest_in(stamp.slot).map_or(stamp, |stored| stored.0);
            self.unstored.push(Version { record: record.clone(), stamp, is_stored });
        }
        is_stored
    }
}
