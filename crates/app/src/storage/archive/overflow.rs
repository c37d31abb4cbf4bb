//! What is due to move from storage to the archive.
//!
//! Releases before the archive kept everything in storage under the same keys, so this is also how
//! their data is migrated, even while one of their tabs goes on writing.

use kalah::GameRecord;

use super::page;
use crate::{
    model::{Slot, has_begun},
    storage::{device::Storage, library::Library, progress, results},
};

/// Enough for every tab's game, and fewer than the 20 past which release 0.1 deletes the oldest.
const GAMES_THAT_STAY: usize = 10;
/// Unfinished games by link stay too, so that a friend's reply opens at once.
const OPEN_LINK_GAMES_THAT_STAY: usize = 50;
/// Fewer keys are not worth a page, unless storage is full.
const MIN_LINES: usize = 8;

/// Keys that are being copied to the archive.
pub struct Overflow {
    /// Each key, with its value in storage at the time.
    copied: Vec<(String, String)>,
}

impl Overflow {
    /// The next page to archive, if there is enough for one.
    pub fn find(
        storage: &dyn Storage,
        library: &Library,
        current: Slot,
        is_short_of_room: bool,
    ) -> Option<(Self, Vec<String>)> {
        let is_open_by_link = |it: &GameRecord| {
            it.players.link_seat().is_some() && it.game.board().winner().is_none()
        };
        let open = library.games().filter(|it| is_open_by_link(it.1));
        let newest = library.games().filter(|it| has_begun(it.1)).take(GAMES_THAT_STAY);
        let staying: Vec<_> = (newest.chain(open.take(OPEN_LINK_GAMES_THAT_STAY)))
            .chain(library.latest_in(current))
            .map(|(stamp, record)| (stamp.slot, record.id))
            .collect();

        let leaving = library.writes().filter(|(_, stamp, record)| {
            has_begun(record) && staying.iter().all(|it| it.0 != stamp.slot)
        });
        let games = leaving.map(|(key, _, record)| (key.to_owned(), Some(record)));
        let others = storage.keys().into_iter().filter_map(|key| {
            let is_leaving = match results::id_of(&key) {
                Some(id) => staying.iter().all(|it| it.1 != Some(id)),
                None => progress::id_of(&key).is_some(),
            };
            is_leaving.then_some((key, None))
        });
        let due: Vec<_> = games.chain(others).take(page::MAX_LINES).collect();
        if due.len() < if is_short_of_room { 1 } else { MIN_LINES } {
            return None;
        }

        let (mut copied, mut writer) = (Vec::new(), page::Writer::default());
        for (key, record) in due {
            let Some(value) = storage.get(&key) else { continue };
            writer.push(&key, record.map(page::write_game).as_ref().unwrap_or(&value));
            copied.push((key, value));
        }
        Some((Self { copied }, writer.into_pages()))
    }

    /// Call this once the page is stored. A value that has changed since stays, for the next page.
    pub fn remove_from(self, storage: &dyn Storage) {
        for (key, value) in self.copied {
            if storage.get(&key) == Some(value) {
                storage.remove(&key);
            }
        }
    }
}
