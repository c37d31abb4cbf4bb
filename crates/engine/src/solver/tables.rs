//! The endgame table and the cache, as a search sees them.

use std::{hint::select_unpredictable as select, sync::atomic::Ordering::Relaxed};

use super::{
    cache::{Buckets, Shares},
    endgame::Values,
    index,
    node::Node,
};

/// How many layers just above the endgame table are left out of the cache. Their subtrees take less
/// time to search again than the cache takes to fetch.
const UNCACHED_LAYERS: u8 = 3;
/// From this many layers above the endgame table, ordering by the evaluation saves more than it costs.
const EVALUATED_LAYERS: u8 = 6;
/// Whether the processor can be asked to fetch memory without waiting for it. Wasm cannot.
pub const CAN_PREFETCH: bool = cfg!(target_arch = "x86_64");

#[derive(Clone, Copy)]
pub struct Tables<'a> {
    endgame: Values<'a>,
    cache: Buckets<'a>,
}

impl<'a> Tables<'a> {
    pub fn new(endgame: Values<'a>, cache: Buckets<'a>) -> Self {
        Self { endgame, cache }
    }

    /// Whether the node belongs in the cache.
    #[inline]
    pub fn caches(&self, node: &Node) -> bool {
        node.stones >= self.endgame.layers() + UNCACHED_LAYERS
    }

    /// Whether the node's subtree is large enough to order its sowings by the learned evaluation.
    #[inline]
    pub fn is_far_above(&self, node: &Node) -> bool {
        node.stones >= self.endgame.layers() + EVALUATED_LAYERS
    }

    /// Whether either table may hold the node.
    #[inline]
    pub fn may_hold(&self, node: &Node) -> bool {
        node.stones.wrapping_sub(self.endgame.layers()) >= UNCACHED_LAYERS
    }

    /// The least gain that meets the node's need or reaches the endgame table.
    #[inline]
    pub fn decisive_gain(&self, node: &Node) -> u8 {
        // Within the table the subtraction wraps, and only the need is left.
        node.stones.wrapping_sub(self.endgame.layers()).min(node.need - 1) + 1
    }

    /// The answer to a node's question, if the tables hold it. `index` is its board's.
    #[inline]
    pub fn answer(&self, node: &Node, index: u64) -> Option<bool> {
        node.answer(if self.endgame.cover(node.stones) {
            self.endgame.get(index, node.stones)
        } else {
            self.cache.of(index).get(index)
        })
    }

    /// Caches an answer that took this many nodes.
    pub fn record(&self, node: &Node, answer: bool, nodes: u64) {
        let shares = Shares {
            mover: if answer { node.need } else { 0 },
            other: if answer { 0 } else { node.other_need() },
        };
        let index = index::of(node.board);
        self.cache.of(index).put(index, shares, nodes);
    }

    /// Starts to fetch what [`Self::answer`] will read, where [`CAN_PREFETCH`].
    #[inline]
    pub fn prefetch(&self, node: &Node, index: u64) {
        #[cfg(target_arch = "x86_64")]
        {
            use std::{
                arch::x86_64::{_MM_HINT_T0, _mm_prefetch},
                ptr,
            };
            let covered = self.endgame.cover(node.stones);
            let entry = ptr::from_ref(self.endgame.byte(select(covered, index, 0)));
            let bucket = ptr::from_ref(self.cache.of(index));
            let address = select(covered, entry.cast(), bucket.cast());
            #[expect(unsafe_code, reason = "with `touch` instead, a search takes a third longer")]
            // SAFETY: a prefetch has no effect but on timing, and every x86-64 processor has SSE.
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = (self, node, index);
    }

    /// Stands in for a prefetch by reading the node's entry. The cache misses of several such reads
    /// in a row overlap.
    #[inline]
    pub fn touch(&self, node: &Node, index: u64) -> u64 {
        let covered = self.endgame.cover(node.stones);
        let entry = *self.endgame.byte(select(covered, index, 0));
        u64::from(entry) ^ self.cache.of(select(covered, 0, index)).head().load(Relaxed)
    }
}
