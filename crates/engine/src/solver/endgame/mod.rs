//! The value of every board with few stones, in four bits each.
//!
//! A value is the mover's share of the stones in the pits. Above 15 stones it would not fit, so it
//! is clamped until neither side's share passes 15. Clamped values follow from clamped values, so
//! the table can be built from itself, and they decide all but the most lopsided questions.

mod block;

use std::{
    num::NonZeroUsize,
    ops::Range,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use zerocopy::FromBytes;

use self::block::BlockPair;
use super::{
    cache::Shares,
    index,
    memory::{Memory, MemoryError},
    threads,
};

/// The largest share that an entry tells apart from larger ones.
const MAX_SHARE: u8 = 15;

/// The endgame table. It is made in *layers*, one for each number of stones in the pits, from 0 up.
pub struct Endgame {
    memory: Memory,
    stones: u8,
    /// How many layers are complete.
    layers: u8,
    /// The pair of blocks that the last slice of building left part filled.
    unfinished: Option<BlockPair>,
}

impl Endgame {
    /// The most stones that a table can cover. Past this, clamping leaves too little of a value.
    pub const MAX_STONES: u8 = 24;
    /// Changes whenever the bytes of a layer do, so that stored layers can be told from stale ones.
    pub const FORMAT: u8 = 1;

    /// The size of the table for up to this many stones.
    pub(super) const fn bytes(stones: u8) -> u64 {
        index::layer_start(stones + 1) / 2
    }

    pub(super) fn new(stones: u8) -> Result<Self, MemoryError> {
        let stones = stones.min(Self::MAX_STONES);
        let memory = Memory::zeroed(Self::bytes(stones))?;
        Ok(Self { memory, stones, layers: 0, unfinished: None })
    }

    /// The most stones that the table covers once it is complete.
    pub const fn stones(&self) -> u8 {
        self.stones
    }

    /// The stones of the first layer that is still to be made; `None` if the table is complete.
    pub fn next_layer(&self) -> Option<u8> {
        (self.layers <= self.stones).then_some(self.layers)
    }

    /// Makes the next layer, if there is one, and gives its bytes for keeping.
    pub fn build_layer(&mut self, threads: NonZeroUsize) -> Option<&[u8]> {
        let stones = self.next_layer()?;
        let table = atomic(&mut self.memory);
        // The pairs are independent. The evenly split ones are largest, so they start first.
        let pairs = (0..=stones / 2).rev();
        threads::share(threads, pairs, |fewer| {
            BlockPair::new(stones, fewer).fill(table, &mut { u64::MAX });
        });
        self.complete_layer();
        Some(&self.memory[layer_bytes(stones)])
    }

    /// Lets `read` fill the next layer with bytes that [`Self::build_layer`] once gave.
    ///
    /// # Errors
    /// Those of `read`, which must check what it reads. The layer is then still to be made.
    pub fn restore_layer<E>(
        &mut self,
        read: impl FnOnce(&mut [u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Some(stones) = self.next_layer() {
            self.unfinished = None;
            read(&mut self.memory[layer_bytes(stones)])?;
            self.complete_layer();
        }
        Ok(())
    }

    /// Makes about this many more entries. Returns whether the layers up to `last` are complete, as
    /// far as the table has them.
    pub(super) fn build(&mut self, last: u8, mut entries: u64) -> bool {
        while let Some(stones) = self.next_layer().filter(|&stones| stones <= last) {
            let pair = self.unfinished.get_or_insert_with(|| BlockPair::new(stones, 0));
            if !pair.fill(atomic(&mut self.memory), &mut entries) {
                return false;
            }
            let fewer = pair.fewer() + 1;
            self.unfinished = None;
            if fewer <= stones / 2 {
                self.unfinished = Some(BlockPair::new(stones, fewer));
            } else {
                self.complete_layer();
            }
        }
        true
    }

    fn complete_layer(&mut self) {
        self.unfinished = None;
        self.layers += 1;
    }

    /// The complete layers.
    pub(super) fn values(&self) -> Values<'_> {
        Values { bytes: &self.memory, layers: self.layers }
    }
}

/// The readable part of an [`Endgame`].
#[derive(Clone, Copy)]
pub struct Values<'a> {
    bytes: &'a [u8],
    layers: u8,
}

impl<'a> Values<'a> {
    /// The fewest stones that the table does not cover.
    pub fn layers(self) -> u8 {
        self.layers
    }

    /// Whether boards with this many stones are in the table.
    #[inline]
    pub fn cover(self, stones: u8) -> bool {
        stones < self.layers
    }

    /// The byte that holds a covered board's entry.
    #[inline]
    pub fn byte(self, index: u64) -> &'a u8 {
        &self.bytes[(index / 2) as usize]
    }

    /// What the table proves of a covered board.
    #[inline]
    pub fn get(self, index: u64, stones: u8) -> Shares {
        let mover = nibble(*self.byte(index), index % 2 == 1);
        let other = stones - mover;
        // A share of `MAX_SHARE` may be clamped, so the other side's is then not proven.
        Shares {
            mover: if other < MAX_SHARE { mover } else { 0 },
            other: if mover < MAX_SHARE { other } else { 0 },
        }
    }
}

#[inline]
fn nibble(byte: u8, high: bool) -> u8 {
    std::hint::select_unpredictable(high, byte >> 4, byte & 0xf)
}

#[expect(clippy::cast_possible_truncation, reason = "the layer is within memory")]
fn layer_bytes(stones: u8) -> Range<usize> {
    (index::layer_start(stones) / 2) as usize..Endgame::bytes(stones) as usize
}

/// The table while it is built. Threads write different blocks and read those below.
#[derive(Clone, Copy)]
struct Draft<'a>(&'a [AtomicU8]);

fn atomic(bytes: &mut [u8]) -> Draft<'_> {
    Draft(<[AtomicU8]>::mut_from_bytes(bytes).expect("bytes need no alignment"))
}

impl Draft<'_> {
    /// The byte that holds an entry.
    #[inline]
    fn byte(self, index: u32) -> u8 {
        self.0[index as usize / 2].load(Relaxed)
    }

    /// Sets consecutive entries, two in one write where it can.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a run is a strip at most")]
    fn set_run(self, first: u32, values: &[u8]) {
        let (head, rest) = values.split_at(values.len().min(first as usize % 2));
        let (pairs, tail) = rest.as_chunks();
        if let [value] = *head {
            self.set(first, value);
        }
        for (byte, [low, high]) in self.0[first.div_ceil(2) as usize..].iter().zip(pairs) {
            byte.store(low | high << 4, Relaxed);
        }
        if let [value] = *tail {
            self.set(first + values.len() as u32 - 1, value);
        }
    }

    #[inline]
    fn set(self, index: u32, value: u8) {
        let (byte, shift) = (&self.0[index as usize / 2], 4 * (index % 2));
        byte.store(byte.load(Relaxed) & !(0xf << shift) | value << shift, Relaxed);
    }
}
