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
    model::{ArchiveReply, ArchiveRequest, ArchiveState, Effect, PageId},
    storage::{archive::page, records::Records},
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
    Addition(Vec<Rc<str>>),
    Removal { keys: BTreeSet<String>, old: Vec<PageId>, new: Vec<Rc<str>> },
}

/// What came of [`Archive::add`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Added {
    Stored,
    Refused,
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

    pub const fn is_busy(&self) -> bool {
        self.awaited.is_some()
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

    pub fn add(&mut self, pages: Vec<String>, outbox: &mut Outbox) {
        let add: Vec<Rc<str>> = pages.into_iter().map(Rc::from).collect();
        let request = ArchiveRequest::Change { remove: Vec::new(), add: add.clone() };
        self.ask(request, Awaited::Addition(add), outbox);
    }

    /// Lets the browser draw and take input before the next step.
    pub fn pause(&mut self, outbox: &mut Outbox) {
        self.awaited = Some(Awaited::Pause(outbox.wait(0)));
    }

    pub fn end_pause(&mut self, ticket: Ticket) {
        self.awaited.take_if(|it| matches!(it, Awaited::Pause(awaited) if *awaited == ticket));
    }

    /// Takes the next step of reading or removing, if there is one. The archive is read only if it
    /// `is_wanted`. Returns whether the records have just taken in the last page that is known of.
    pub fn advance(&mut self, is_wanted: bool, records: &mut Records, outbox: &mut Outbox) -> bool {
        let has_removals = !self.removed.is_empty() && !self.is_refusing;
        if self.is_busy() || !(is_wanted || has_removals) {
            return false;
        }
        if !self.unread.is_empty() {
            self.read_slice(records);
            if self.unread.is_empty() && self.unfetched.is_empty() {
                self.note_if_read();
                return true;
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
        false
    }

    /// Returns what came of an addition, if that is what the reply is to.
    pub fn hear(&mut self, reply: ArchiveReply, records: &mut Records) -> Option<Added> {
        match (self.awaited.take()?, reply) {
            (Awaited::Addition(texts), ArchiveReply::Changed(ids)) => {
                self.unread.extend(texts.iter().cloned());
                self.pages.extend(ids.into_iter().zip(texts));
                return Some(Added::Stored);
            }
            (Awaited::Addition(_), _) => {
                self.is_refusing = true;
                return Some(Added::Refused);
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
