//! Move ordering by the learned evaluation, for nodes whose subtrees are large enough to repay it.
//!
//! The best sowing is often not the cheapest to prove, so the evaluation alone orders worse than the
//! plain scores do. These weights blend the two. They were fitted by coordinate descent on the size
//! of the trees of random positions.

use super::node::{Branch, Node};
use crate::network::{PARTS, TRAINED};

/// For each unit of the plain score.
const PLAIN: i32 = 8;
/// For each part of a stone by which a sowing looks to fall short of the need, or to pass it.
/// Falling short wastes the whole search, while a surplus only makes the proof somewhat smaller.
const PER_SHORTFALL: i32 = 40;
const PER_SURPLUS: i32 = 17;
/// For each stone banked, which leaves a smaller tree.
const PER_BANKED: i32 = 32 * PARTS;
/// With no guess beyond this, [`BASE`] keeps every score above zero, whatever the weights.
const WILDEST: i32 = 100 * PARTS;
const BASE: i32 = 1 << 18;

/// The score of a sowing whose plain score is known.
#[inline]
pub fn score(node: &Node, pit: usize, plain: u32) -> u32 {
    let score = match node.sow(pit) {
        Branch::Closed(true) => 2 * BASE,
        Branch::Closed(false) => 1,
        Branch::Open(child) => {
            // The lead in the rest of the game that lies halfway between meeting the need and missing it.
            let needed = 2 * i32::from(child.need) - 1 - i32::from(child.stones);
            let spare = TRAINED.guess(child.board.pits()).clamp(-WILDEST, WILDEST) - PARTS * needed;
            let spare = if child.parent_wants { spare } else { -spare };
            BASE + PLAIN * plain.cast_signed()
                + spare * if spare < 0 { PER_SHORTFALL } else { PER_SURPLUS }
                + PER_BANKED * i32::from(node.stones - child.stones)
        }
    };
    score.cast_unsigned()
}
