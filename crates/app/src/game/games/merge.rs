//! The games' part in a backup: writing them out, and taking in another device's.

use kalah::GameRecord;

use super::{Games, Version, has_begun};
use crate::{game::arrivals::shared_id, model::Slot, services::library::Stamp};

/// Slots are random, so two that are this close belong to branches of one game.
const BRANCH_SLOTS: u64 = 16;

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
                && let Some(slot) = self.slot_for(stamp.slot, &mut record)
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
    ///
    /// A game keeps its slot from device to device, so that it is known again even with no id. A line
    /// that has branched off takes the next free slot, and an id of its own.
    fn slot_for(&mut self, mut slot: Slot, record: &mut GameRecord) -> Option<Slot> {
        let (all, mut has_id_of_another) = (self.all(), false);
        let (mut earlier, moves) = (None, record.game.sowings());
        for &(place, old) in &all {
            let has_same_id = shared_id(old).is_some() && old.id == record.id;
            let has_same_seats = (old.players.kind(), old.players.link_seat())
                == (record.players.kind(), record.players.link_seat());
            if has_same_seats && (has_same_id || place.0.abs_diff(slot.0) < BRANCH_SLOTS) {
                if old.game.sowings().starts_with(moves) {
                    return None;
                }
                earlier =
                    earlier.or(moves.starts_with(old.game.sowings()).then_some((place, old.id)));
                has_id_of_another |= has_same_id;
            }
        }
        if let Some((place, id)) = earlier {
            record.id = id.or(record.id);
            return Some(place);
        }
        while all.iter().any(|it| it.0 == slot) {
            slot.0 = slot.0.wrapping_add(1);
        }
        if has_id_of_another {
            record.id = Some(self.new_id());
        }
        Some(slot)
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
