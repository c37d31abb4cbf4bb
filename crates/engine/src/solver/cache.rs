//! The transposition table: the bounds that searches have proven, by board.
//!
//! An entry is one atomic word that holds the board's whole index. So it cannot be mistaken for
//! another board's, and threads need no locks: a race can lose an entry but never falsify one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use zerocopy::{FromBytes, IntoBytes, KnownLayout};

use super::{
    index,
    memory::{Memory, MemoryError},
};

/// Of the stones in the pits, how many each side is proven to collect at least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shares {
    pub mover: u8,
    pub other: u8,
}

/// From the high bits down: the board's index, the logarithm of the nodes searched, and the two
/// shares.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    const INDEX_SHIFT: u32 = u64::BITS - index::BITS;
    const EFFORT_MASK: u8 = (1 << (Self::INDEX_SHIFT - 16)) - 1;

    #[inline]
    fn new(index: u64, effort: u8, shares: Shares) -> Self {
        let low = u32::from_le_bytes([shares.mover, shares.other, effort, 0]);
        Self(index << Self::INDEX_SHIFT | u64::from(low))
    }

    #[inline]
    fn index(self) -> u64 {
        self.0 >> Self::INDEX_SHIFT
    }

    #[inline]
    fn effort(self) -> u8 {
        self.0.to_le_bytes()[2] & Self::EFFORT_MASK
    }

    #[inline]
    fn shares(self) -> Shares {
        let [mover, other, ..] = self.0.to_le_bytes();
        Shares { mover, other }
    }
}

/// The entries that a board may use. They lie in one cache line.
#[derive(FromBytes, IntoBytes, KnownLayout)]
#[repr(C, align(32))]
pub struct Bucket([AtomicU64; 4]);

impl Bucket {
    /// The proven shares of a board; both are zero if it has no entry.
    #[inline]
    pub fn get(&self, index: u64) -> Shares {
        let found = self.0.iter().fold(0, |found, slot| {
            let word = slot.load(Relaxed);
            std::hint::select_unpredictable(Entry(word).index() == index, word, found)
        });
        Entry(found).shares()
    }

    /// Adds to what is known of a board, if need be in place of the entry that cost least.
    #[inline]
    pub fn put(&self, index: u64, shares: Shares, nodes: u64) {
        let mut effort = (u64::BITS - nodes.leading_zeros()).to_le_bytes()[0];
        let mut shares = shares;
        let entries = self.0.each_ref().map(|slot| Entry(slot.load(Relaxed)));
        // With the slot's number in the low bits, one `min` finds the slot without a branch.
        let worth = |slot: usize| {
            let entry = entries[slot];
            let kept = usize::from(entry.effort() + 1) * usize::from(entry.index() != index);
            kept * entries.len() + slot
        };
        let slot = (0..entries.len()).map(worth).fold(usize::MAX, usize::min) % entries.len();
        let old = entries[slot];
        if old.index() == index {
            effort = effort.max(old.effort());
            shares.mover = shares.mover.max(old.shares().mover);
            shares.other = shares.other.max(old.shares().other);
        }
        self.0[slot].store(Entry::new(index, effort, shares).0, Relaxed);
    }

    /// Any word of the bucket: reading it loads the bucket into the processor's cache.
    #[inline]
    pub fn head(&self) -> &AtomicU64 {
        &self.0[0]
    }
}

/// The cache's memory.
pub struct Cache(Memory);

impl Cache {
    /// A cache of this size, rounded down to whole cache lines, but at least one line.
    pub fn new(bytes: u64) -> Result<Self, MemoryError> {
        Memory::zeroed((bytes / 64).max(1) * 64).map(Self)
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// The view that threads share.
    pub fn buckets(&mut self) -> Buckets<'_> {
        Buckets(<[Bucket]>::mut_from_bytes(&mut self.0).expect("memory is whole cache lines"))
    }
}

/// A [`Cache`] in use.
#[derive(Clone, Copy)]
pub struct Buckets<'a>(&'a [Bucket]);

impl<'a> Buckets<'a> {
    /// The bucket of a board.
    #[inline]
    pub fn of(self, index: u64) -> &'a Bucket {
        let slot = u64::from(scatter(index)).wrapping_mul(self.0.len() as u64) >> u32::BITS;
        &self.0[slot as usize]
    }
}

/// Spreads neighbouring indexes evenly (Fibonacci hashing).
#[inline]
pub fn scatter(index: u64) -> u32 {
    (index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> u32::BITS) as u32
}
