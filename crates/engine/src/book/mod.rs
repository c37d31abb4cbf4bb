//! The opening book: positions whose exact margin and best pits were proven ahead of time.

mod file;

use kalah::{Pit, Position};

pub use self::file::BookError;
use crate::{Bounds, Margin};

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
        Self::with_bits(position, margin, pits.iter().fold(0, |bits, pit| bits | 1 << pit.index()))
    }

    fn with_bits(position: Position, margin: Margin, pits: u8) -> Option<Self> {
        Bounds::of(position).intersect(margin.into())?;
        let legal = position.legal_pits().fold(0, |bits, pit| bits | 1 << pit.index());
        (pits != 0 && pits & !legal == 0).then_some(Self { position, margin, pits })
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
}

fn pits_in(bits: u8) -> impl Iterator<Item = Pit> {
    Pit::ALL.into_iter().filter(move |pit| bits & 1 << pit.index() != 0)
}

/// An opening book. The default one is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// Sorted by position. A map would take twice the memory, and the page's worker has little to
    /// spare.
    entries: Vec<BookEntry>,
}

impl Book {
    /// The project's book has every position that is at most this many sowings from the start.
    pub const FULL_SOWINGS: usize = 6;

    /// The entry for a position, if it has one.
    pub fn get(&self, position: Position) -> Option<BookEntry> {
        self.place_of(position).ok().map(|place| self.entries[place])
    }

    /// Every entry, in order of position.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = BookEntry> {
        self.entries.iter().copied()
    }

    /// Adds an entry, in place of any other for its position.
    pub fn insert(&mut self, entry: BookEntry) {
        match self.place_of(entry.position) {
            Ok(place) => self.entries[place] = entry,
            Err(place) => self.entries.insert(place, entry),
        }
    }

    fn place_of(&self, position: Position) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&sort_key(position), |it| sort_key(it.position))
    }
}

/// Orders positions as their counts do, but faster than comparing bytes, which wasm does one by one.
fn sort_key(position: Position) -> u128 {
    let mut bytes = [0; 16];
    bytes[..14].copy_from_slice(&position.counts());
    u128::from_be_bytes(bytes)
}
