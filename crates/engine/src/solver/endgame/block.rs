//! Works out the endgame table, two blocks at a time.
//!
//! A sowing that banks a stone leads to a lower layer. Any other leads from a block to its mirror,
//! with the sower's row at a lower rank. So a block and its mirror are filled together, in order of
//! rank, and every value that is read is already final.
//!
//! The index after a sowing is a sum: one part depends on the mover's row, and one on the other row
//! and the sowing's [`Reach`]. Both are worked out once for a block, not once for each board.
//!
//! # Example
//!
//! The mover has `0,0,0,1,0,1` (rank 2) and the other side `0,0,0,0,1,0` (rank 1). That board is in
//! block (2, 1) of layer 3. There are 6 rows of one stone, and 21 of two.
//!
//! - Pit 4 leaves `0,0,0,0,1,1` (rank 1) and passes the turn, so the next board is in the mirror
//!   block, at `block_start(1, 2) + 1 * 21 + 1`. The last term is the sowing's *offset*; the rest is
//!   the other row's *target*. That entry is 1, the other side's share, so the sower's is 3 − 1 = 2.
//!   To need no branch it is computed as `(1 ^ 15) + (3 - 15)`: `flip` is 15 and `gain` is −12.
//! - Pit 6 banks a stone and moves again from `0,0,0,1,0,0` (rank 2), so the next board is in layer
//!   2, at `block_start(1, 1) + 1 + 2 * 6`. The last term is again the offset. That entry is 1, the
//!   sower's own share, so `flip` is 0, `gain` is the banked stone, and the share is 2.
//!
//! The board's entry is the best of these shares: 2.

use std::ops::Range;

use super::{Draft, MAX_SHARE, nibble};
use crate::solver::{
    board::{PackedRow, Reach},
    index::{self, rank, row_count, rows},
};

/// A pair is filled in tiles of a *band* of fuller rows by a *strip* of emptier ones. Reads run both
/// along and across the rows of other blocks, and tiles keep both kinds in the processor's cache.
const BAND_ROWS: u32 = 128;
const STRIP_ROWS: u32 = 64;
const STRIP: usize = STRIP_ROWS as usize;

/// A block and its mirror, part filled.
pub struct BlockPair {
    /// The block whose mover has at least half of the stones.
    major: Block,
    minor: Block,
    /// The first ranks of the next tile.
    band: u32,
    strip: u32,
}

impl BlockPair {
    /// The blocks of a layer in which one row holds `fewer` stones, at most half.
    pub fn new(stones: u8, fewer: u8) -> Self {
        let more = stones - fewer;
        Self { major: Block::new(more, fewer), minor: Block::new(fewer, more), band: 0, strip: 0 }
    }

    pub const fn fewer(&self) -> u8 {
        self.minor.mover
    }

    /// Fills about as many entries as are left in `allowance`. Returns whether the pair is full.
    pub fn fill(&mut self, table: Draft<'_>, allowance: &mut u64) -> bool {
        let (more, fewer) = (self.major.mover, self.minor.mover);
        while self.band < row_count(more) && *allowance > 0 {
            for rank in self.band..row_count(more).min(self.band + BAND_ROWS) {
                // An evenly split block is its own mirror, so half of it gives both.
                let width = if more == fewer { rank + 1 } else { row_count(fewer) };
                let strip = self.strip..width.min(self.strip + STRIP_ROWS);
                if !strip.is_empty() {
                    *allowance = allowance.saturating_sub(2 * strip.len() as u64);
                    self.major.fill_row(table, rank, strip.clone());
                    self.minor.fill_column(table, strip, rank);
                }
            }
            self.strip += STRIP_ROWS;
            if self.strip >= row_count(fewer) {
                (self.band, self.strip) = (self.band + BAND_ROWS, 0);
            }
        }
        self.band >= row_count(more)
    }
}

/// The part of a sowing that depends only on the mover's row, reused against every other row.
struct PreparedSowing {
    /// The mover's part of the next index: without a capture, and with one.
    offsets: [u32; 2],
    /// Which list in [`Block::targets`] belongs to its [`Reach`].
    reach: u8,
    /// The sower's share is `(value ^ flip) + gain`, from the next board's value.
    flip: u8,
    gain: u8,
    /// The index of the sowing's row within a strip.
    place: u8,
}

impl PreparedSowing {
    /// The index of the next board, given the other row's target.
    #[inline]
    fn index(&self, target: u32) -> u32 {
        let [plain, capture] = self.offsets;
        target / 2 + if target % 2 == 1 { capture } else { plain }
    }

    /// The sower's share, given the next board's value.
    #[inline]
    fn share(&self, value: u8) -> u8 {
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
    sowings: Vec<PreparedSowing>,
    /// Where the sowings of each of the mover's rows begin, and where the last ones end.
    first_sowings: Vec<u32>,
    /// For each reach and each other row: twice its part of the next index, plus 1 for a capture.
    targets: Vec<Vec<u32>>,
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
                sowings.push(PreparedSowing { offsets, reach: known as u8, flip, gain, place });
            }
            first_sowings.push(sowings.len() as u32);
        }
        let others: Vec<_> = rows(other).collect();
        let targets = |&reach| others.iter().map(|&row| Self::target(mover, row, reach)).collect();
        let swept = if other == 0 { mover } else { 0 };
        Self {
            mover,
            start: index::block_start(mover, other) as u32,
            width: row_count(other),
            floor: swept.max(stones.saturating_sub(MAX_SHARE)),
            sowings,
            first_sowings,
            targets: reaches.iter().map(targets).collect(),
        }
    }

    fn target(mover: u8, other: PackedRow, reach: Reach) -> u32 {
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

    fn sowings(&self, movers: Range<u32>) -> &[PreparedSowing] {
        let [first, end] = [movers.start, movers.end].map(|rank| self.first_sowings[rank as usize]);
        &self.sowings[first as usize..end as usize]
    }

    /// Works out the entries of one mover's row against a strip of other rows. The loops are kept
    /// apart so that all but the one that reads the table become vector instructions.
    fn fill_row(&self, table: Draft<'_>, mover: u32, others: Range<u32>) {
        let count = others.len();
        let mut best = [self.floor; STRIP];
        let (mut indexes, mut bytes) = ([0; STRIP], [0; STRIP]);
        for sowing in self.sowings(mover..mover + 1) {
            let targets =
                &self.targets[usize::from(sowing.reach)][others.start as usize..][..count];
            for (index, &target) in indexes.iter_mut().zip(targets) {
                *index = sowing.index(target);
            }
            for (byte, &index) in bytes.iter_mut().zip(&indexes[..count]) {
                *byte = table.byte(index);
            }
            for place in 0..STRIP {
                let value = nibble(bytes[place], indexes[place] % 2 == 1);
                best[place] = best[place].max(sowing.share(value));
            }
        }
        let values = best.map(|share| share.min(MAX_SHARE));
        table.set_run(self.start + mover * self.width + others.start, &values[..count]);
    }

    /// Works out the entries of a strip of mover's rows against one other row.
    fn fill_column(&self, table: Draft<'_>, movers: Range<u32>, other: u32) {
        // Indexed by bytes, these arrays need no bounds checks.
        let mut targets = [0; 256];
        for (target, by_row) in targets.iter_mut().zip(&self.targets) {
            *target = by_row[other as usize];
        }
        let mut best = [u32::from(self.floor); 256];
        for sowing in self.sowings(movers.clone()) {
            let target = targets[usize::from(sowing.reach)];
            let index = target / 2 + sowing.offsets[target as usize % 2];
            let share = sowing.share(nibble(table.byte(index), index % 2 == 1));
            let best = &mut best[usize::from(sowing.place)];
            *best = u32::from(share).max(*best);
        }
        for (mover, best) in movers.zip(best) {
            table.set(self.start + mover * self.width + other, (best as u8).min(MAX_SHARE));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::endgame::Endgame;

    #[test]
    fn the_worked_example_holds() {
        let mut endgame = Endgame::new(3).unwrap();
        let mut bytes = Vec::new();
        while let Some(layer) = endgame.build_layer(std::num::NonZero::<usize>::MIN) {
            bytes.extend_from_slice(layer);
        }
        let entry = |index: u64| nibble(bytes[usize::try_from(index / 2).unwrap()], index % 2 == 1);

        let ranks = [[0, 0, 0, 1, 0, 1], [0, 0, 0, 0, 1, 0]].map(PackedRow::new).map(rank);
        assert_eq!(ranks, [2, 1]);
        let block = Block::new(2, 1);
        let results = block.sowings(2..3).iter().map(|sowing| {
            let next = u64::from(sowing.index(block.targets[usize::from(sowing.reach)][1]));
            (next, entry(next), sowing.share(entry(next)))
        });
        assert_eq!(
            results.collect::<Vec<_>>(),
            [(index::block_start(1, 2) + 22, 1, 2), (index::block_start(1, 1) + 13, 1, 2)]
        );
        assert_eq!(entry(index::block_start(2, 1) + 2 * 6 + 1), 2);
    }
}
