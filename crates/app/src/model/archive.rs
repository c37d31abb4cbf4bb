//! Talking to the archive, which answers later. A page in it is never changed, only replaced.

use std::rc::Rc;

/// The archive numbers its pages as they are added, and never uses a number twice.
pub type PageId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArchiveRequest {
    List,
    Fetch(Vec<PageId>),
    /// All or nothing. It is refused if a page to be removed is gone already.
    Change {
        remove: Vec<PageId>,
        add: Vec<Rc<str>>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArchiveReply {
    Listed(Vec<PageId>),
    /// Those of the pages that are still there.
    Fetched(Vec<(PageId, String)>),
    /// The change is stored, and the new pages have these numbers.
    Changed(Vec<PageId>),
    Refused,
}

/// How much of the archive the page knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveState {
    Unread,
    /// All of it has been read, though other tabs may have added to it since.
    Read,
    /// The browser would not open it.
    Unreadable,
}
