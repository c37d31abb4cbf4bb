//! How memory is split between the tables.

use super::{Endgame, MemoryError};

const MIB: u64 = 1 << 20;

/// The sizes of a solver's two tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// The most stones that the endgame table covers; at most [`Endgame::MAX_STONES`] are used.
    pub endgame_stones: u8,
    /// The size of the cache. Any size gives right answers.
    pub cache_bytes: u64,
}

impl Sizes {
    /// The smallest budget.
    pub const MIN_BYTES: u64 = MIB;

    /// The tables of the page's worker, 84 MiB in all. The Perfect level is defined by them.
    pub const PAGE: Self = Self { endgame_stones: 19, cache_bytes: 16 * MIB };

    /// The fastest split of a budget.
    ///
    /// # Errors
    /// If the budget is under [`Self::MIN_BYTES`].
    pub fn within(bytes: u64) -> Result<Self, MemoryError> {
        if bytes < Self::MIN_BYTES {
            return Err(MemoryError::TooSmall);
        }
        // Memory saves more time in an extra layer of the endgame table than in the cache.
        let fits = |&stones: &u8| Endgame::bytes(stones) <= bytes - bytes / 5;
        let endgame_stones = (0..=Endgame::MAX_STONES).rfind(fits).unwrap_or(0);
        Ok(Self { endgame_stones, cache_bytes: bytes - Endgame::bytes(endgame_stones) })
    }
}
