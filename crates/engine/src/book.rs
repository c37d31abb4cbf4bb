//! The opening book: positions whose exact margin and best pits were proven ahead of time.
//!
//! Its file is `MAGIC`, the entries in order of position, and an xxHash32 of all that. An entry is
//! the fourteen counts, the margin, and a byte with a bit for each of its pits.

use std::collections::BTreeMap;

use kalah::{Pit, Position};
use xxhash_rust::xxh32::xxh32;

use crate::{Bounds, Margin};

/// Ends in the format's version.
const MAGIC: &[u8; 8] = b"KALAHBK1";
const ENTRY_BYTES: usize = 16;

/// Why bytes are not a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// They start as something else, such as a server's error page or another version.
    #[error("this is not an opening book that this version can read")]
    Unknown,
    /// They were cut short or altered.
    #[error("the opening book is damaged")]
    Damaged,
}

/// What the book knows of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookEntry {
    position: Position,
    margin: Margin,
    pits: u8,
}

impl BookEntry {
    /// An entry; `None` if it has no pit, an illegal one, or a margin that the stores rule out.
    pub fn new(position: Position, margin: Margin, pits: &[Pit]) -> Option<Self> {
        Bounds::of(position).intersect(margin.into())?;
        let legal = !pits.is_empty() && pits.iter().all(|&pit| position.play(pit).is_some());
        let pits = pits.iter().fold(0, |bits, pit| bits | 1 << pit.index());
        legal.then_some(Self { position, margin, pits })
    }

    /// The position.
    pub const fn position(self) -> Position {
        self.position
    }

    /// Its exact margin.
    pub const fn margin(self) -> Margin {
        self.margin
    }

    /// One or more of its best pits, in ascending order. There may be others.
    pub fn pits(self) -> impl Iterator<Item = Pit> {
        pits_in(self.pits)
    }

    fn read([counts @ .., margin, pits]: [u8; ENTRY_BYTES]) -> Option<Self> {
        let pits: Vec<_> = pits_in(pits).collect();
        Self::new(Position::new(counts).ok()?, Margin::new(margin.cast_signed())?, &pits)
    }

    fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend(self.position.counts());
        bytes.extend([self.margin.get().cast_unsigned(), self.pits]);
    }
}

fn pits_in(bits: u8) -> impl Iterator<Item = Pit> {
    Pit::ALL.into_iter().filter(move |pit| bits & 1 << pit.index() != 0)
}

/// An opening book. The default one is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(BTreeMap<Position, BookEntry>);

impl Book {
    /// The project's book has every position that is at most this many sowings from the start.
    pub const FULL_SOWINGS: usize = 4;

    /// Reads and checks a book's file.
    ///
    /// # Errors
    /// If the bytes are anything but a whole book of this version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(BookError::Unknown)?;
        let (entries, checksum) = rest.split_last_chunk::<4>().ok_or(BookError::Damaged)?;
        let (entries, stray) = entries.as_chunks();
        let sound = stray.is_empty() && *checksum == checksum_of(&bytes[..bytes.len() - 4]);
        let book = sound.then(|| entries.iter().copied().map(BookEntry::read).collect());
        book.flatten().ok_or(BookError::Damaged)
    }

    /// The book's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        self.entries().for_each(|entry| entry.write(&mut bytes));
        bytes.extend(checksum_of(&bytes));
        bytes
    }

    /// The entry for a position, if it has one.
    pub fn get(&self, position: Position) -> Option<BookEntry> {
        self.0.get(&position).copied()
    }

    /// Every entry, in order of position.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = BookEntry> {
        self.0.values().copied()
    }

    /// Adds an entry, in place of any other for its position.
    pub fn insert(&mut self, entry: BookEntry) {
        self.0.insert(entry.position, entry);
    }
}

impl FromIterator<BookEntry> for Book {
    fn from_iter<I: IntoIterator<Item = BookEntry>>(entries: I) -> Self {
        let mut book = Self::default();
        entries.into_iter().for_each(|entry| book.insert(entry));
        book
    }
}

fn checksum_of(bytes: &[u8]) -> [u8; 4] {
    xxh32(bytes, 0).to_le_bytes()
}
