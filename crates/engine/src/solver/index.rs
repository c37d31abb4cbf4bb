//! Numbers every board, to key the cache and to index the endgame table.
//!
//! Boards are in *layers* by their stones, and within a layer in *blocks* by the mover's share of
//! them. A block is a matrix: the rank of the mover's row by the rank of the other row.

use kalah::STONES;

use super::board::{COUNTS, PITS, PackedBoard, PackedRow};

/// Every index fits in this many bits.
pub const BITS: u32 = 41;
const _: () = assert!(layer_start(STONES + 1) <= 1 << BITS);

/// The board's number. No other board has it.
#[inline]
pub fn of(board: PackedBoard) -> u64 {
    let (mover, other) = (board.mover.total(), board.other.total());
    block_start(mover, other)
        + u64::from(rank(board.mover)) * u64::from(row_count(other))
        + u64::from(rank(board.other))
}

/// A row's place among the rows with its total. Moving stones towards the store lowers it.
#[inline]
pub fn rank(row: PackedRow) -> u32 {
    let totals = row.running_totals();
    let ways = |pits: usize| WAYS[pits][usize::from(totals[pits]) % COUNTS];
    u32::from(totals[0]) + ways(1) + ways(2) + ways(3) + ways(4)
}

/// How many rows hold this many stones.
#[inline]
pub const fn row_count(stones: u8) -> u32 {
    WAYS[PITS - 2][(stones as usize + 1) % COUNTS]
}

/// The rows that hold this many stones, in order of rank.
pub fn rows(stones: u8) -> impl Iterator<Item = PackedRow> {
    let first = [0, 0, 0, 0, 0, stones];
    let next = |&(mut pits): &[u8; PITS]| {
        let from = (1..PITS).find(|&pit| pits[pit] > 0)?;
        pits[from] -= 1;
        pits[from - 1] = std::mem::take(&mut pits[0]) + 1;
        Some(pits)
    };
    std::iter::successors(Some(first), next).map(PackedRow::new)
}

/// The first index of the boards whose rows hold these totals. It is even.
#[inline]
pub const fn block_start(mover: u8, other: u8) -> u64 {
    BLOCK_STARTS[mover as usize % COUNTS][other as usize % COUNTS]
}

/// The first index of the boards with this many stones.
pub const fn layer_start(stones: u8) -> u64 {
    block_start(0, stones)
}

/// `WAYS[k][n]`: the ways to put fewer than `n` stones in `k + 1` pits.
static WAYS: [[u32; COUNTS]; PITS - 1] = {
    let mut ways = [[0; COUNTS]; PITS - 1];
    let mut pits = 0;
    while pits < PITS - 1 {
        let mut stones = 1;
        while stones < COUNTS {
            let exactly = if pits == 0 { 1 } else { ways[pits - 1][stones] };
            ways[pits][stones] = ways[pits][stones - 1] + exactly;
            stones += 1;
        }
        pits += 1;
    }
    ways
};

static BLOCK_STARTS: [[u64; COUNTS]; COUNTS] = {
    let mut starts = [[0; COUNTS]; COUNTS];
    let (mut next, mut stones) = (0, 0);
    while stones <= STONES + 1 {
        let mut mover = 0;
        while mover <= stones {
            let other = stones - mover;
            starts[mover as usize][other as usize] = next;
            // Padded so that no two blocks share a byte of the endgame table.
            next += (row_count(mover) as u64 * row_count(other) as u64).next_multiple_of(2);
            mover += 1;
        }
        stones += 1;
    }
    starts
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_the_rows_in_order_without_gaps() {
        for stones in (0..=20).chain([STONES]) {
            assert!(rows(stones).all(|row| row.total() == stones));
            assert!(rows(stones).map(rank).eq(0..row_count(stones)), "{stones} stones");
        }
    }

    #[test]
    fn blocks_follow_each_other_without_overlap() {
        let mut end = 0;
        for (mover, other) in
            (0..=STONES).flat_map(|all| (0..=all).map(move |own| (own, all - own)))
        {
            let gathered = |stones| PackedRow::new([stones, 0, 0, 0, 0, 0]);
            assert_eq!(block_start(mover, other), u64::next_multiple_of(end, 2));
            end = of(PackedBoard { mover: gathered(mover), other: gathered(other) }) + 1;
        }
    }
}
