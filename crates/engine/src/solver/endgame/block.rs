//! Works out the endgame table, two blocks at a time.
//!
//! A sowing that banks a stone leads to a lower layer. Any other leads from a block to its mirror,
//! with the sower's row at a lower rank. So a block and its mirror are filled together, in order of
//! rank, and every value that is read is already final.
//!
//! The index after a sowing is a sum: one part depends on the mover's row, and one on the other row
//! and the sowing's [`Reach`]. Both are worked out once for a block, not once for each board.

use std::ops::Range;

use super::{Draft, MAX_SHARE};
use crate::solver::{
    board::{Reach, Row},
    index::{self, rank, row_count, rows},
};

/// Reads run across the rows of other blocks. Taking few rows at a time keeps them in cache.
const STRIP_ROWS: u32 = 64;

/// A block and its mirror, part filled.
pub struct BlockPair {
    /// The block whose mover has at least half of the stones.
    major: Block,
    minor: Block,
    /// The first rank in the current strip of the emptier rows.
    strip: u32,
    /// The rank of the fuller row that is next.
    next: u32,
}

impl BlockPair {
    /// The blocks of a layer in which one row holds `fewer` stones, at most half.
    pub fn new(stones: u8, fewer: u8) -> Self {
        let more = stones - fewer;
        Self { major: Block::new(more, fewer), minor: Block::new(fewer, more), strip: 0, next: 0 }
    }

    pub const fn fewer(&self) -> u8 {
        self.minor.mover
    }

    /// Fills about as many entries as are left in `allowance`. Returns whether the pair is full.
    pub fn fill(&mut self, table: Draft<'_>, allowance: &mut u64) -> bool {
        let (more, fewer) = (self.major.mover, self.minor.mover);
        while self.strip < row_count(fewer) {
            if *allowance == 0 {
                return false;
            }
            // An evenly split block is its own mirror, so half of it gives both.
            let width = if more == fewer { self.next + 1 } else { row_count(fewer) };
            let strip = self.strip..width.min(self.strip + STRIP_ROWS);
            self.major.fill_row(table, self.next, strip.clone());
            self.minor.fill_column(table, strip.clone(), self.next);
            *allowance = allowance.saturating_sub(1 + 2 * strip.len() as u64);
            self.next += 1;
            if self.next == row_count(more) {
                self.strip += STRIP_ROWS;
                self.next = if more == fewer { self.strip } else { 0 };
            }
        }
        true
    }
}

/// One sowing of one row.
struct Sowing {
    /// The mover's part of the next index: without a capture, and with one.
    offsets: [u32; 2],
    /// Which of the block's reaches it has.
    reach: u8,
    /// The sower's share is `(value ^ flip) + gain`, from the next board's value.
    flip: u8,
    gain: u8,
    /// Its row's place in a strip.
    place: u8,
}

impl Sowing {
    /// The sower's share, given the other row's targets.
    #[inline]
    fn share(&self, table: Draft<'_>, targets: &[u32]) -> u8 {
        let target = targets[usize::from(self.reach)];
        let value = table.get(target / 2 + self.offsets[target as usize % 2]);
        (value ^ self.flip).wrapping_add(self.gain)
    }
}

/// The boards whose rows hold given totals, and their sowings.
struct Block {
    mover: u8,
    start: u32,
    width: u32,
    /// The least value that an entry can have.
    floor: u8,
    sowings: Vec<Sowing>,
    /// Where the sowings of each of the mover's rows begin, and where the last ones end.
    first_sowings: Vec<u32>,
    /// For each other row and each reach: twice its part of the next index, plus 1 for a capture.
    targets: Vec<u32>,
    reaches: usize,
}

#[expect(clippy::cast_possible_truncation, reason = "the largest table has under 2^31 entries")]
impl Block {
    fn new(mover: u8, other: u8) -> Self {
        let stones = mover + other;
        let mut reaches: Vec<Reach> = Vec::new();
        let mut sowings = Vec::new();
        let mut first_sowings = vec![0];
        for (row, place) in rows(mover).zip((0..STRIP_ROWS as u8).cycle()) {
            for pit in row.occupied().filter(|_| other > 0) {
                let (sown, reach) = row.sow(pit);
                let known = reaches.iter().position(|&known| known == reach).unwrap_or_else(|| {
                    reaches.push(reach);
                    reaches.len() - 1
                });
                let (offsets, flip, gain) = if reach.again {
                    let offset = rank(sown) * row_count(other + reach.spill.total());
                    ([offset; 2], 0, reach.banked)
                } else {
                    let offsets = [sown, reach.after_capture(sown)].map(rank);
                    (offsets, MAX_SHARE, stones.wrapping_sub(MAX_SHARE))
                };
                sowings.push(Sowing { offsets, reach: known as u8, flip, gain, place });
            }
            first_sowings.push(sowings.len() as u32);
        }
        let targets = rows(other)
            .flat_map(|row| reaches.iter().map(move |&reach| Self::target(mover, row, reach)))
            .collect();
        let swept = if other == 0 { mover } else { 0 };
        Self {
            mover,
            start: index::block_start(mover, other) as u32,
            width: row_count(other),
            floor: swept.max(stones.saturating_sub(MAX_SHARE)),
            sowings,
            first_sowings,
            targets,
            reaches: reaches.len(),
        }
    }

    fn target(mover: u8, other: Row, reach: Reach) -> u32 {
        let (other, taken) = reach.apply(other);
        let captures = u8::from(taken > 0);
        let left = mover - reach.banked - reach.spill.total() - captures;
        let part = if reach.again {
            index::block_start(left, other.total()) as u32 + rank(other)
        } else {
            index::block_start(other.total(), left) as u32 + rank(other) * row_count(left)
        };
        2 * part + u32::from(captures)
    }

    fn sowings(&self, movers: Range<u32>) -> &[Sowing] {
        let [first, end] = [movers.start, movers.end].map(|rank| self.first_sowings[rank as usize]);
        &self.sowings[first as usize..end as usize]
    }

    fn targets(&self, others: Range<u32>) -> &[u32] {
        &self.targets[others.start as usize * self.reaches..others.end as usize * self.reaches]
    }

    /// Works out the entries of one mover's row against a strip of other rows.
    fn fill_row(&self, table: Draft<'_>, mover: u32, others: Range<u32>) {
        let mut best = [self.floor; STRIP_ROWS as usize];
        for sowing in self.sowings(mover..mover + 1) {
            let targets = self.targets(others.clone()).chunks_exact(self.reaches);
            for (best, targets) in best.iter_mut().zip(targets) {
                *best = sowing.share(table, targets).max(*best);
            }
        }
        for (other, best) in others.zip(best) {
            self.set(table, mover, other, best);
        }
    }

    /// Works out the entries of a strip of mover's rows against one other row.
    fn fill_column(&self, table: Draft<'_>, movers: Range<u32>, other: u32) {
        let mut best = [self.floor; STRIP_ROWS as usize];
        let targets = self.targets(other..other + 1);
        for sowing in self.sowings(movers.clone()) {
            let best = &mut best[usize::from(sowing.place) % STRIP_ROWS as usize];
            *best = sowing.share(table, targets).max(*best);
        }
        for (mover, best) in movers.zip(best) {
            self.set(table, mover, other, best);
        }
    }

    #[inline]
    fn set(&self, table: Draft<'_>, mover: u32, other: u32, share: u8) {
        table.set(self.start + mover * self.width + other, share.min(MAX_SHARE));
    }
}
