//! The work that the archive calls for: reading it when it is wanted, running the errands that
//! waited for that, and moving older things into it.

use super::{App, errands::Errand};
use crate::{
    model::{ArchiveReply, ArchiveState, Notice, Overlay},
    screens::{Input, News},
    services::archive::{Added, Purpose, Step},
    storage::archive::overflow::Overflow,
    view_model::Chore,
};

/// Work of fewer steps is over before its progress could be read.
const MIN_STEPS_SHOWN: usize = 12;

impl App {
    /// `may_overflow` says that storage may have gained keys since it was last looked at.
    pub(super) fn drive_archive(&mut self, may_overflow: bool) {
        loop {
            let (is_wanted, sources) = (self.wants_archive(), &mut self.sources);
            match sources.archive.advance(is_wanted, &mut sources.records, &mut self.outbox) {
                Step::CaughtUp => self.follow_archive(),
                Step::Idle if let Some(errand) = self.errands.waiting.pop_front() => {
                    self.run(errand);
                    self.navigate();
                }
                Step::Idle if may_overflow && !sources.archive.is_refusing() => {
                    break self.archive_overflow();
                }
                Step::Idle | Step::Waiting => break,
            }
        }
        if self.wants_archive() && self.sources.archive.state() != ArchiveState::Unread {
            self.tally();
        }
    }

    pub(super) fn hear_archive(&mut self, reply: ArchiveReply) {
        let was = self.sources.archive.state();
        match self.sources.archive.hear(reply, &mut self.sources.records) {
            Some(Added::Stored(Purpose::Overflow(overflow))) => {
                overflow.remove_from(self.sources.storage.beneath());
                self.follow_storage(false);
            }
            Some(Added::Stored(Purpose::Import(additions))) => {
                self.errands.waiting.push_front(Errand::FinishImport(additions));
            }
            Some(Added::Refused(Purpose::Import(_))) => self.apply(Notice::NotImported),
            None if self.sources.archive.state() != was => self.follow_archive(),
            _ => {}
        }
    }

    pub(super) fn chore(&self) -> Option<Chore> {
        let (read, pages) = self.sources.archive.progress();
        // An import is checked, then stored, and then read like the rest of the archive.
        let (is_import, done, steps) =
            match (self.errands.waiting.front(), self.sources.archive.adding()) {
                (Some(Errand::Import(import)), _) if read == pages => {
                    let (checked, parts) = import.progress();
                    (true, checked, 2 * parts)
                }
                (Some(Errand::FinishImport(_)), _) => (true, pages + read, 2 * pages),
                (_, Some(Purpose::Import(additions))) => {
                    (true, additions.pages, 2 * additions.pages)
                }
                _ if self.wants_archive() && read < pages => (false, read, pages),
                _ => return None,
            };
        (steps >= MIN_STEPS_SHOWN).then_some(Chore { is_import, done, steps })
    }

    pub(super) fn awaits_archive(&self) -> bool {
        self.wants_archive() && self.sources.archive.state() == ArchiveState::Unread
            || !self.errands.waiting.is_empty()
            || matches!(self.sources.archive.adding(), Some(Purpose::Import(_)))
    }

    fn wants_archive(&self) -> bool {
        !self.errands.waiting.is_empty()
            || self.stack.top().reads_archive()
            || self.stack.overlay() == Some(Overlay::Opponent)
    }

    fn follow_archive(&mut self) {
        self.tallied.is_stale = true;
        self.reconcile_slots();
        // An import's own values are taken in as it finishes, to say what they changed.
        if !matches!(self.errands.waiting.front(), Some(Errand::FinishImport(_))) {
            self.take_in_settings();
        }
        self.give(Input::Hear(News::Archive));
    }

    fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Resume(slot) => {
                self.take_out(slot);
                self.resume_at_hand(slot);
            }
            Errand::Open(record, how) => {
                self.take_out_version_of(&record);
                self.bring_to_board(record, how);
            }
            Errand::SaveBackup(entries) => self.finish_backup(entries),
            Errand::Import(import) => self.go_on_importing(import),
            Errand::FinishImport(additions) => self.finish_import(additions),
        }
    }

    fn archive_overflow(&mut self) {
        let (games, storage) = (self.stack.play.games(), self.sources.storage.beneath());
        let found =
            Overflow::find(storage, &games.list().library, games.slot(), !self.is_all_stored());
        if let Some((overflow, pages)) = found {
            self.sources.archive.add(pages, Purpose::Overflow(overflow), &mut self.outbox);
        }
    }
}
