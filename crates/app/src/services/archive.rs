//! This tab's copy of the archive's pages, and its requests to read and change them.
//!
//! There is one request at a time. Reading is done a slice at a time, so that the page never freezes.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    mem,
    rc::Rc,
};

use worker::Ticket;

use super::outbox::Outbox;
use crate::{
    game::import::Additions,
    model::{ArchiveReply, ArchiveRequest, ArchiveState, Effect, PageId},
    storage::{
        archive::{overflow::Overflow, page},
        records::Records,
    },
};

const PAGES_FETCHED_AT_A_TIME: usize = 16;
const LINES_READ_AT_A_TIME: usize = 2 * page::MAX_LINES;

pub struct Archive {
    state: ArchiveState,
    /// Whether other tabs may have changed the archive since its pages were listed.
    is_stale: bool,
    /// Whether a change was refused, so that none is tried unasked for now.
    is_refusing: bool,
    unfetched: Vec<PageId>,
    pages: BTreeMap<PageId, Rc<str>>,
    unread: VecDeque<Rc<str>>,
    /// Keys that the player has removed, and that the pages still have.
    removed: BTreeSet<String>,
    awaited: Option<Awaited>,
}

enum Awaited {
    Pause(Ticket),
    Reading,
    Addition(Vec<Rc<str>>, Purpose),
    Removal { keys: BTreeSet<String>, old: Vec<PageId>, new: Vec<Rc<str>> },
}

/// Why pages are being added.
pub enum Purpose {
    Overflow(Overflow),
    Import(Additions),
}

/// What came of [`Archive::add`].
pub enum Added {
    Stored(Purpose),
    Refused(Purpose),
}

/// Where [`Archive::advance`] has got to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// For a reply, or for the end of a pause.
    Waiting,
    /// The records have just taken in the last page that is known of.
    CaughtUp,
    /// There is nothing to do. If the archive is wanted, it is up to date or unreadable.
    Idle,
}

impl Archive {
    pub const fn new() -> Self {
        Self {
            state: ArchiveState::Unread,
            is_stale: true,
            is_refusing: false,
            unfetched: Vec::new(),
            pages: BTreeMap::new(),
            unread: VecDeque::new(),
            removed: BTreeSet::new(),
            awaited: None,
        }
    }

    pub const fn state(&self) -> ArchiveState {
        self.state
    }

    pub const fn adding(&self) -> Option<&Purpose> {
        if let Some(Awaited::Addition(_, purpose)) = &self.awaited { Some(purpose) } else { None }
    }

    /// Whether the archive has refused to remove something, and still has it.
    pub fn has_refused_removal(&self) -> bool {
        self.is_refusing && self.state == ArchiveState::Read && !self.removed.is_empty()
    }

    pub const fn is_refusing(&self) -> bool {
        self.is_refusing
    }

    /// How many pages have been read, and how many are known of.
    pub fn progress(&self) -> (usize, usize) {
        (
            self.pages.len().saturating_sub(self.unread.len()),
            self.pages.len() + self.unfetched.len(),
        )
    }

    /// Has the pages listed again before they are next used, and refused changes tried again.
    pub const fn renew(&mut self) {
        (self.is_stale, self.is_refusing) = (true, false);
    }

    /// The pages as they will be once every removal is stored.
    pub fn pages(&self) -> Vec<String> {
        let as_removed =
            |text: &Rc<str>| self.without_removed(text).unwrap_or_else(|| (**text).into());
        self.pages.values().map(as_removed).collect()
    }

    pub fn remove(&mut self, keys: impl IntoIterator<Item = String>) {
        self.removed.extend(keys);
    }

    /// Calls off the removal of these keys, if it has not been stored yet.
    pub fn keep(&mut self, keys: &[String]) {
        self.removed.retain(|key| !keys.contains(key));
    }

    pub fn add(&mut self, pages: Vec<String>, purpose: Purpose, outbox: &mut Outbox) {
        let add: Vec<Rc<str>> = pages.into_iter().map(Rc::from).collect();
        let request = ArchiveRequest::Change { remove: Vec::new(), add: add.clone() };
        self.ask(request, Awaited::Addition(add, purpose), outbox);
    }

    /// Lets the browser draw and take input before the next step.
    pub fn pause(&mut self, outbox: &mut Outbox) {
        self.awaited = Some(Awaited::Pause(outbox.wait(0)));
    }

    pub fn end_pause(&mut self, ticket: Ticket) {
        self.awaited.take_if(|it| matches!(it, Awaited::Pause(awaited) if *awaited == ticket));
    }

    /// Takes the next step of reading or removing, if there is one. The archive is read only if it
    /// `is_wanted`.
    pub fn advance(&mut self, is_wanted: bool, records: &mut Records, outbox: &mut Outbox) -> Step {
        let has_removals = !self.removed.is_empty() && !self.is_refusing;
        if self.awaited.is_some() || !(is_wanted || has_removals) {
            // There is nothing to start.
        } else if !self.unread.is_empty() {
            self.read_slice(records);
            if self.unread.is_empty() && self.unfetched.is_empty() {
                self.note_if_read();
                return Step::CaughtUp;
            }
            self.pause(outbox);
        } else if mem::take(&mut self.is_stale) {
            self.ask(ArchiveRequest::List, Awaited::Reading, outbox);
        } else if !self.unfetched.is_empty() {
            let ids = self.unfetched.iter().copied().take(PAGES_FETCHED_AT_A_TIME).collect();
            self.ask(ArchiveRequest::Fetch(ids), Awaited::Reading, outbox);
        } else if has_removals && self.state == ArchiveState::Read {
            self.store_removals(outbox);
        }
        if self.awaited.is_some() { Step::Waiting } else { Step::Idle }
    }

    /// Returns what came of an addition, if that is what the reply is to.
    pub fn hear(&mut self, reply: ArchiveReply, records: &mut Records) -> Option<Added> {
        match (self.awaited.take()?, reply) {
            (Awaited::Addition(texts, purpose), ArchiveReply::Changed(ids)) => {
                self.unread.extend(texts.iter().cloned());
                self.pages.extend(ids.into_iter().zip(texts));
                return Some(Added::Stored(purpose));
            }
            (Awaited::Addition(_, purpose), _) => {
                (self.is_stale, self.is_refusing) = (true, true);
                return Some(Added::Refused(purpose));
            }
            (Awaited::Removal { keys, old, new }, ArchiveReply::Changed(ids)) => {
                self.removed.retain(|key| !keys.contains(key));
                self.pages.retain(|id, _| old.binary_search(id).is_err());
                self.pages.extend(ids.into_iter().zip(new));
            }
            (Awaited::Removal { .. }, _) => (self.is_stale, self.is_refusing) = (true, true),
            (_, ArchiveReply::Listed(ids)) => self.follow_list(&ids, records),
            (_, ArchiveReply::Fetched(pages)) => {
                let asked = self.unfetched.len().min(PAGES_FETCHED_AT_A_TIME);
                // Another tab has replaced any page that is missing.
                self.is_stale |= self.unfetched.drain(..asked).count() != pages.len();
                for (id, text) in pages {
                    self.unread.push_back(Rc::clone(self.pages.entry(id).or_insert(text.into())));
                }
            }
            _ => {
                self.unfetched.clear();
                (self.state, self.is_refusing) = (ArchiveState::Unreadable, true);
            }
        }
        None
    }

    fn follow_list(&mut self, ids: &[PageId], records: &mut Records) {
        // Another tab has removed something. That is rare, and lines cannot be taken back one by one.
        if self.pages.keys().any(|id| ids.binary_search(id).is_err()) {
            (self.pages, self.unread) = Default::default();
            // If that is why a removal of this tab's was refused, it can now be tried again.
            (self.state, self.is_refusing) = (ArchiveState::Unread, false);
            records.forget_archive();
        }
        self.unfetched = ids.iter().copied().filter(|id| !self.pages.contains_key(id)).collect();
        if self.state == ArchiveState::Unreadable {
            self.state = ArchiveState::Unread;
        }
        self.note_if_read();
    }

    fn note_if_read(&mut self) {
        let is_whole = !self.is_stale && self.unfetched.is_empty() && self.unread.is_empty();
        if is_whole && self.state == ArchiveState::Unread {
            self.state = ArchiveState::Read;
        }
    }

    fn read_slice(&mut self, records: &mut Records) {
        let mut lines = 0;
        while lines < LINES_READ_AT_A_TIME
            && let Some(text) = self.unread.pop_front()
        {
            lines += records.add_page(self.without_removed(&text).as_deref().unwrap_or(&text));
        }
    }

    fn store_removals(&mut self, outbox: &mut Outbox) {
        let (mut old, mut new) = (Vec::new(), Vec::new());
        for (&id, text) in &self.pages {
            if let Some(rest) = self.without_removed(text) {
                old.push(id);
                new.extend((!rest.is_empty()).then(|| Rc::from(rest)));
            }
        }
        if old.is_empty() {
            return self.removed.clear();
        }
        let request = ArchiveRequest::Change { remove: old.clone(), add: new.clone() };
        self.ask(request, Awaited::Removal { keys: self.removed.clone(), old, new }, outbox);
    }

    fn without_removed(&self, text: &str) -> Option<String> {
        (!self.removed.is_empty()).then(|| page::without(text, |key| self.removed.contains(key)))?
    }

    fn ask(&mut self, request: ArchiveRequest, awaited: Awaited, outbox: &mut Outbox) {
        outbox.effects.push(Effect::Archive(request));
        self.awaited = Some(awaited);
    }
}
