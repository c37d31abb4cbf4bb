//! Saving everything as one file, and bringing such a file in.

use std::mem;

use reader::Backup;

use super::{App, errands::Errand};
use crate::{
    game::import::{Additions, Import, Ours},
    model::{ArchiveState, Download, Effect, FileKind, Imported, Notice, Slot, has_begun},
    services::archive::Purpose,
    storage::{backup, records::INCOMING},
};

impl App {
    /// The file includes whatever storage has refused.
    pub(super) fn save_backup(&mut self) {
        let mut entries: Vec<_> = self.stack.play.edit_games(|games| {
            let begun = games.all().into_iter().filter(|it| has_begun(it.record));
            begun.map(|it| (it.dated_stamp().key(), it.record.to_json())).collect()
        });
        entries.extend(backup::entries(&self.sources.storage));
        self.errands.push(Errand::SaveBackup(entries), &mut self.sources.archive);
    }

    pub(super) fn finish_backup(&mut self, entries: Vec<(String, String)>) {
        let text = Backup { entries, pages: self.sources.archive.pages() }.to_json().into();
        let file = Download { kind: FileKind::Backup, text };
        if self.sources.archive.state() == ArchiveState::Read {
            self.apply(file);
        } else {
            self.apply(Effect::Download(file.clone()));
            self.apply(Notice::PartlyBackedUp(file));
        }
    }

    pub(super) fn go_on_importing(&mut self, mut import: Box<Import>) {
        if self.sources.archive.state() != ArchiveState::Read {
            return self.apply(Notice::NotImported);
        }
        let (at_hand, sources) = (self.stack.play.games().all(), &mut self.sources);
        let ours = Ours { at_hand: &at_hand, records: &sources.records, storage: &sources.storage };
        if let Some((pages, additions)) = import.step(ours) {
            sources.archive.add(pages, Purpose::Import(additions), &mut self.outbox);
        } else {
            self.errands.waiting.push_front(Errand::Import(import));
            sources.archive.pause(&mut self.outbox);
        }
    }

    pub(super) fn finish_import(&mut self, Additions { imported, latest, .. }: Additions) {
        if let Some(latest) = latest.filter(|_| !has_begun(self.game())) {
            self.fill_empty_board(latest.slot);
        }
        let rating = self.sources.records.progress.earned_rating();
        self.take_in_settings();
        let ratings = rating.zip(self.sources.records.progress.earned_rating());
        let ratings =
            ratings.map(|(old, new)| [old.points, new.points]).filter(|[old, new]| old != new);
        self.apply(Notice::Imported(Imported { ratings, ..imported }));
        self.ask_to_keep_storage();
    }

    /// Moves a backup's preferences, lessons and rating on from the archive to storage.
    pub(super) fn take_in_settings(&mut self) {
        let (records, storage) = (&mut self.sources.records, &self.sources.storage);
        let incoming = mem::take(&mut records.incoming);
        if incoming.is_empty() {
            return;
        }
        records.progress.set_unreadable_rating_aside();
        for (key, value) in &incoming {
            if backup::is_wanted(storage, key, value) {
                storage.set(key, value);
            }
        }
        if storage.is_all_stored() {
            self.sources.archive.remove(incoming.iter().map(|(key, _)| format!("{INCOMING}{key}")));
        }
        self.follow_stored_preferences();
    }

    /// The level that was chosen on this device stays.
    fn fill_empty_board(&mut self, slot: Slot) {
        let games = self.stack.play.games();
        let chosen = (!games.is_first_visit()).then_some(games.record().next.strength);
        self.take_out(slot);
        self.stack.play.edit_games(|games| {
            if let Some(mut record) = games.find(slot).cloned() {
                record.next.strength =
                    chosen.or(record.players.strength()).unwrap_or(games.record().next.strength);
                games.replace(record, Some(slot));
            }
        });
    }
}
