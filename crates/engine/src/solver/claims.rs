//! ABDADA-style work sharing: marks the large subtrees that some lane is searching, so that other
//! lanes can try their siblings first.
//!
//! Claims only change the order of work. A lost or mistaken one costs time, never correctness.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{cache::scatter, node::Node};

const SLOTS: usize = 1024;

pub struct Claims(Box<[AtomicU32; SLOTS]>);

impl Claims {
    pub fn new() -> Self {
        Self(Box::new([const { AtomicU32::new(0) }; SLOTS]))
    }

    #[inline]
    fn slot(&self, node: &Node) -> (&AtomicU32, u32) {
        let mark = scatter(node.board.digest() ^ u64::from(node.need));
        (&self.0[(mark >> (u32::BITS - SLOTS.ilog2())) as usize], mark)
    }

    #[inline]
    pub fn is_claimed(&self, node: &Node) -> bool {
        let (slot, mark) = self.slot(node);
        slot.load(Relaxed) == mark
    }

    #[inline]
    pub fn claim(&self, node: &Node) {
        let (slot, mark) = self.slot(node);
        slot.store(mark, Relaxed);
    }

    #[inline]
    pub fn release(&self, node: &Node) {
        let (slot, mark) = self.slot(node);
        if slot.load(Relaxed) == mark {
            slot.store(0, Relaxed);
        }
    }
}
