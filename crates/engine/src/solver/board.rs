//! The twelve pits, packed so that a sowing is one look-up and two additions.
//!
//! The stores are left out: what is still to be won does not depend on them.

use kalah::{Position, STONES};

pub const PITS: usize = 6;
/// The places that a sowing passes: both rows and one store.
pub const LAP: usize = 2 * PITS + 1;
/// One stone in every pit of a row.
const ONES: u64 = 0x0101_0101_0101;
const TOP_BITS: u64 = ONES << 7;

/// One side's pits, a byte each, with pit 1 lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedRow(u64);

impl PackedRow {
    pub fn new(pits: [u8; PITS]) -> Self {
        Self(pits.iter().rev().fold(0, |row, &count| row << 8 | u64::from(count)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The stones in a pit, counted from 0.
    #[inline]
    pub fn count(self, pit: usize) -> u8 {
        (self.0 >> (8 * pit)).to_le_bytes()[0]
    }

    /// The stones in the first pit, the first two, and so on.
    #[inline]
    pub fn running_totals(self) -> [u8; PITS] {
        let [totals @ .., _, _] = self.0.wrapping_mul(ONES).to_le_bytes();
        totals
    }

    #[inline]
    pub fn total(self) -> u8 {
        self.running_totals()[PITS - 1]
    }

    /// The top bit of each pit that holds stones.
    #[inline]
    fn occupied_bits(self) -> u64 {
        (self.0 + (TOP_BITS - ONES)) & TOP_BITS
    }

    /// The pits that hold stones, counted from 0.
    #[inline]
    pub fn occupied(self) -> impl Iterator<Item = usize> {
        (0..PITS).filter(move |&pit| self.count(pit) > 0)
    }

    /// The first half of a sowing: the part that depends only on the mover's row.
    #[inline]
    pub fn sow(self, pit: usize) -> (Self, Reach) {
        let spread = &SPREADS[pit][usize::from(self.count(pit)) % COUNTS];
        let row = self.0.wrapping_add(spread.own);
        let alone = row & (spread.landing * 0xff) == spread.landing;
        let lone_stone = if alone { spread.landing } else { 0 };
        let Spread { spill, banked, again, .. } = *spread;
        let facing = if alone { spread.facing } else { NO_PIT };
        (Self(row), Reach { spill: Self(spill), banked, again, facing, lone_stone })
    }
}

/// A shift past the six pits, to a byte that is always empty.
const NO_PIT: u8 = 56;

/// What a sowing does beyond the mover's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The stones dropped in the other row.
    pub spill: PackedRow,
    /// The stones dropped in the store.
    pub banked: u8,
    pub again: bool,
    /// The shift to the pit that faces `lone_stone`.
    facing: u8,
    /// The last stone, if it fell in an empty pit of the mover's.
    lone_stone: u64,
}

impl Reach {
    /// The other row afterwards, and the stones captured from it.
    #[inline]
    pub fn apply(self, other: PackedRow) -> (PackedRow, u8) {
        let row = other.0 + self.spill.0;
        let taken = (row >> self.facing) & 0xff;
        (PackedRow(row - (taken << self.facing)), taken.to_le_bytes()[0])
    }

    /// The mover's sown row, once its last stone has left with a capture.
    #[inline]
    pub fn after_capture(self, sown: PackedRow) -> PackedRow {
        PackedRow(sown.0 - self.lone_stone)
    }
}

/// Both rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedBoard {
    pub mover: PackedRow,
    pub other: PackedRow,
}

/// The result of [`PackedBoard::sow`].
#[derive(Clone, Copy, Debug)]
pub struct Sown {
    /// The rows afterwards, unswept and still from the sower's side.
    pub board: PackedBoard,
    /// The stones that reached the sower's store.
    pub gain: u8,
    /// Whether the last stone fell in the store.
    pub again: bool,
}

impl PackedBoard {
    pub fn of(position: Position) -> Self {
        Self {
            mover: PackedRow::new(position.pits()),
            other: PackedRow::new(position.other_pits()),
        }
    }

    /// The twelve counts, the mover's first.
    #[inline]
    pub fn pits(self) -> [u8; 2 * PITS] {
        std::array::from_fn(|pit| {
            if pit < PITS { self.mover.count(pit) } else { self.other.count(pit - PITS) }
        })
    }

    #[inline]
    pub fn is_finished(self) -> bool {
        self.mover.is_empty() || self.other.is_empty()
    }

    /// A cheap hash; a few boards collide.
    #[inline]
    pub fn digest(self) -> u64 {
        self.mover.0 << 8 ^ self.other.0 << 4
    }

    /// For each empty pit of the mover's, the stones that face it.
    #[inline]
    pub fn capturable(self) -> PackedRow {
        let empty = ((self.mover.occupied_bits() ^ TOP_BITS) >> 7) * 0xff;
        PackedRow((self.other.0.swap_bytes() >> 16) & empty)
    }

    /// Sows a pit that holds stones, counted from 0.
    #[inline]
    pub fn sow(self, pit: usize) -> Sown {
        let (sown, reach) = self.mover.sow(pit);
        let (other, taken) = reach.apply(self.other);
        let mover = std::hint::select_unpredictable(taken > 0, reach.after_capture(sown), sown);
        let gain = reach.banked + taken + u8::from(taken > 0);
        Sown { board: PackedBoard { mover, other }, gain, again: reach.again }
    }
}

/// Where the stones of one pit fall.
#[derive(Clone, Copy)]
struct Spread {
    /// Added to the mover's row with wrapping, which also empties the sown pit.
    own: u64,
    spill: u64,
    /// The last stone, if it falls in the mover's row.
    landing: u64,
    facing: u8,
    banked: u8,
    again: bool,
}

/// More than [`STONES`], and a power of two so that indexing needs no check.
pub const COUNTS: usize = (STONES as usize).next_power_of_two();

static SPREADS: [[Spread; COUNTS]; PITS] = {
    let mut spreads = [[spread(0, 0); COUNTS]; PITS];
    let mut entry = 0;
    while entry < PITS * COUNTS {
        spreads[entry / COUNTS][entry % COUNTS] = spread(entry / COUNTS, entry % COUNTS);
        entry += 1;
    }
    spreads
};

#[expect(clippy::cast_possible_truncation, reason = "a shift within a row is under 64")]
const fn spread(pit: usize, count: usize) -> Spread {
    let last = (pit + count) % LAP;
    let mut spread = Spread {
        own: ((count as u64) << (8 * pit)).wrapping_neg(),
        spill: 0,
        landing: if last < PITS { 1 << (8 * last) } else { 0 },
        facing: if last < PITS { 8 * (PITS - 1 - last) as u8 } else { NO_PIT },
        banked: 0,
        again: last == PITS,
    };
    let mut stone = 1;
    while stone <= count {
        match (pit + stone) % LAP {
            own @ ..PITS => spread.own = spread.own.wrapping_add(1 << (8 * own)),
            PITS => spread.banked += 1,
            other => spread.spill += 1 << (8 * (other - PITS - 1)),
        }
        stone += 1;
    }
    spread
}

#[cfg(test)]
mod tests {
    use kalah::{Pit, Then};

    use super::*;
    use crate::seed::{Dice, Seed};

    #[test]
    fn every_count_in_every_pit_is_sown_as_the_rules_say() {
        let mut dice = Dice::new(Seed(1));
        let places: Vec<usize> = (0..14).collect();
        for (pit, count) in Pit::ALL.into_iter().flat_map(|pit| (1..STONES).map(move |n| (pit, n)))
        {
            for _ in 0..100 {
                let mut counts = [0; 14];
                counts[pit.index()] = count;
                // The stones go in few places, so that pits are often empty and captures common.
                let filled = [(); 6].map(|()| dice.pick(&places).unwrap());
                (count..STONES).for_each(|_| counts[dice.pick(&filled).unwrap()] += 1);
                let position = Position::new(counts).unwrap();
                let Some(played) = position.play(pit) else { continue };

                let sown = PackedBoard::of(position).sow(pit.index());
                let store = position.store() + sown.gain;
                assert_eq!(sown.board.is_finished(), played.then() == Then::Over);
                if played.then() == Then::Over {
                    assert_eq!(store + sown.board.mover.total(), played.after().store());
                } else {
                    assert_eq!(sown.board, PackedBoard::of(played.after()), "{position} pit {pit}");
                    assert_eq!(store, played.after().store());
                    assert_eq!(sown.again, played.then() == Then::Again);
                }
            }
        }
    }
}
