//! The exact solver. `docs/solver.md` explains how its parts fit together.

mod blend;
mod board;
mod cache;
mod claims;
mod endgame;
mod index;
mod lane;
mod margin;
mod memory;
mod node;
mod order;
mod proof;
mod question;
mod sizes;
mod tables;
mod threads;

use std::num::NonZeroUsize;

use kalah::Position;

use self::{board::PackedBoard, cache::Cache, tables::Tables};
pub use self::{
    endgame::Endgame,
    margin::{Bounds, Margin, Outcome},
    memory::MemoryError,
    proof::{Goal, Proof},
    sizes::Sizes,
};

/// About how many entries of the endgame table take as long to make as one node does to search.
const ENTRIES_PER_NODE: u64 = 12;

/// The tables that every [`Proof`] reads and adds to.
pub struct Solver {
    endgame: Endgame,
    cache: Cache,
    threads: NonZeroUsize,
}

impl Solver {
    /// Allocates the tables, for one thread. They are filled later.
    ///
    /// # Errors
    /// If the system refuses the memory.
    pub fn new(sizes: Sizes) -> Result<Self, MemoryError> {
        let bytes = Endgame::bytes(sizes.endgame_stones.min(Endgame::MAX_STONES))
            .saturating_add(sizes.cache_bytes);
        let refused = |_| MemoryError::Refused { bytes };
        Ok(Self {
            endgame: Endgame::new(sizes.endgame_stones).map_err(refused)?,
            cache: Cache::new(sizes.cache_bytes).map_err(refused)?,
            threads: NonZeroUsize::MIN,
        })
    }

    /// Searches on this many threads. With more than one, node counts and the choice among equal
    /// pits vary from run to run.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// How many threads it searches on.
    pub const fn threads(&self) -> NonZeroUsize {
        self.threads
    }

    /// Works on the endgame table for about as long as a search of this many nodes would take.
    /// Returns whether it is complete.
    pub fn warm_up(&mut self, nodes: u64) -> bool {
        self.warm_up_for(Position::START, nodes)
    }

    /// [`Self::warm_up`], but only the layers that play from this position can reach.
    pub(crate) fn warm_up_for(&mut self, position: Position, nodes: u64) -> bool {
        self.warm_up_to(position.stones_in_pits(), nodes)
    }

    fn warm_up_to(&mut self, stones: u8, nodes: u64) -> bool {
        self.endgame.build(stones, nodes.saturating_mul(ENTRIES_PER_NODE))
    }

    /// The endgame table, to make it on several threads or to restore it from storage.
    pub fn endgame(&mut self) -> &mut Endgame {
        &mut self.endgame
    }

    /// What the endgame table proves of a position, with no search.
    #[expect(clippy::missing_panics_doc, reason = "the two shares always fit in the pits")]
    pub fn look_up(&self, position: Position) -> Bounds {
        let (values, stones) = (self.endgame.values(), position.stones_in_pits());
        if position.is_finished() || !values.cover(stones) {
            return Bounds::of(position);
        }
        let shares = values.get(index::of(PackedBoard::of(position)), stones);
        let lower = Margin::of_store(position.store() + shares.mover);
        let upper = -Margin::of_store(position.other_store() + shares.other);
        Bounds::new(lower, upper).expect("the shares fit in the pits")
    }

    /// Empties the cache, so that the next search is the same as on a new solver.
    pub fn forget(&mut self) {
        self.cache.clear();
    }

    fn tables(&mut self) -> Tables<'_> {
        Tables::new(self.endgame.values(), self.cache.buckets())
    }
}
