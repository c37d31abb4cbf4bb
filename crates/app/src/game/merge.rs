//! The games' part in a backup: writing them out, and taking in another device's.

use kalah::GameRecord;

use super::CurrentGame;
use crate::{
    model::{Identity, Slot, has_begun},
    storage::library::Stamp,
};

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

/// Every game that has begun, by its key in storage. Games that storage refused are included.
pub fn entries(current: &CurrentGame) -> Vec<(String, String)> {
    let begun = current.all().into_iter().filter(|it| has_begun(it.record));
    begun.map(|it| (it.key(), it.record.to_json())).collect()
}

/// Takes in the games among a backup's entries. No line of play on either side is lost, and doing
/// it again changes nothing. The latest game takes the board, unless a game has begun there;
/// the level that was chosen here stays.
pub fn merge(current: &mut CurrentGame, entries: &[(String, String)]) -> Merged {
    let mut merged = Merged::default();
    let chosen = (!current.is_first_visit()).then_some(current.record().next.strength);
    let mut latest: Option<(Stamp, GameRecord)> = None;
    for (key, text) in entries {
        if let (Some(stamp), Ok(mut record)) = (Stamp::of_key(key), GameRecord::from_json(text))
            && let Some(slot) = slot_for(current, stamp.slot, &mut record)
        {
            let stamp = stamp.moved_to(slot);
            merged.games += 1;
            merged.is_short_of_room |= !current.import(stamp, &record);
            latest = latest.filter(|it| it.0 > stamp).or(Some((stamp, record)));
        }
    }
    match latest.filter(|_| !has_begun(current.record())) {
        Some((stamp, mut record)) => {
            record.next.strength = chosen.unwrap_or(record.next.strength);
            current.replace(record, Some(stamp.slot));
        }
        // Written again, the game on the board stays the one that a new tab opens.
        None => current.store(),
    }
    merged
}

/// Where another device's game belongs; `None` if this device has all its moves already.
///
/// A game keeps its slot from device to device, so that it is known again even with no id. A line
/// that has branched off takes the next free slot, and an id of its own.
fn slot_for(current: &mut CurrentGame, mut slot: Slot, record: &mut GameRecord) -> Option<Slot> {
    let (all, mut has_id_of_another) = (current.all(), false);
    let (mut earlier, moves) = (None, record.game.sowings());
    for (place, old) in all.iter().map(|it| (it.stamp.slot, it.record)) {
        let has_same_id = Identity::of(old).shared().is_some() && old.id == record.id;
        let has_same_seats = (old.players.kind(), old.players.link_seat())
            == (record.players.kind(), record.players.link_seat());
        if has_same_seats && (has_same_id || place.0.abs_diff(slot.0) < BRANCH_SLOTS) {
            if old.game.sowings().starts_with(moves) {
                return None;
            }
            earlier = earlier.or(moves.starts_with(old.game.sowings()).then_some((place, old.id)));
            has_id_of_another |= has_same_id;
        }
    }
    if let Some((place, id)) = earlier {
        record.id = id.or(record.id);
        return Some(place);
    }
    while all.iter().any(|it| it.stamp.slot == slot) {
        slot.0 = slot.0.wrapping_add(1);
    }
    if has_id_of_another {
        record.id = Some(current.new_id());
    }
    Some(slot)
}
