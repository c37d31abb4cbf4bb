//! Move ordering: which sowing to try first.
//!
//! The first sowing nearly always causes the cut-off, if any does, so making the others only to
//! rank them would be wasted. They are scored from their pits and counts instead.
//! The weights were fitted by coordinate descent on the size of the trees of random positions.

use std::hint::select_unpredictable as select;

use kalah::STONES;

use super::{
    blend,
    board::{COUNTS, LAP, PITS},
    node::Node,
};

/// Keeps every score above zero.
const BASE: u32 = 64;
const EXTRA_TURN: u32 = 300;
/// Added for each pit nearer the store: sowing it first disturbs fewer other extra turns.
const EXTRA_TURN_STEP: u32 = 20;
/// For a sowing that ends the turn, by its pit.
const BY_PIT: [u32; PITS] = [0, 8, 24, 12, 16, 28];
const BANKS: u32 = 34;
const CAPTURES: u32 = 32;
const PER_CAPTURED: u32 = 48;
/// For a capture that meets the need or reaches the endgame table.
const DECISIVE: u32 = 600;
const FACES_STONES: u32 = 16;
const AGAINST_LONE_STONE: u32 = 10;
const AGAINST_LAP: u32 = 24;

/// A sowing's sort key. From the high bits down: whether it is fresh (not yet deferred), its score,
/// and its pit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(u32);

impl Priority {
    const NONE: Self = Self(0);
    const FRESH: u32 = 1 << 31;
    /// One unit of score.
    const UNIT: u32 = 8;

    /// The pit, counted from 0.
    #[inline]
    pub fn pit(self) -> usize {
        (self.0 % Self::UNIT) as usize
    }
}

/// The sowings of one node that are still to be tried, by pit.
#[derive(Clone, Copy)]
pub struct Queue([Priority; PITS]);

impl Queue {
    /// All of a node's sowings. A gain of `decisive` stones needs no search below it.
    #[inline]
    pub fn new(node: &Node, decisive: u8) -> Self {
        let capturable = node.board.capturable();
        Self(std::array::from_fn(|pit| {
            let prior = PRIORS[pit][usize::from(node.board.mover.count(pit)) % COUNTS];
            let taken = capturable.count(usize::from(prior.landing));
            let decides = select(taken + 1 >= decisive, DECISIVE, 0);
            let capture =
                select(taken > 0, CAPTURES + PER_CAPTURED * u32::from(taken) + decides, 0);
            let faced = select(node.board.other.count(PITS - 1 - pit) > 0, prior.if_faced, 0);
            Priority(prior.priority.0 + Priority::UNIT * (capture + u32::from(faced)))
        }))
    }

    /// Scores the sowings again, with the learned evaluation. It costs about as much as two nodes.
    #[inline(never)]
    pub fn refine(&mut self, node: &Node) {
        for (pit, priority) in self.0.iter_mut().enumerate().filter(|it| *it.1 != Priority::NONE) {
            let plain = (priority.0 - Priority::FRESH) / Priority::UNIT;
            priority.0 = priority.0 - Priority::UNIT * plain
                + Priority::UNIT * blend::score(node, pit, plain);
        }
    }

    /// Moves a pit that is in the queue to its front.
    pub fn promote(&mut self, pit: usize) {
        self.0[pit].0 |= Priority::FRESH >> 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Priority> {
        let priority = self.0.into_iter().fold(Priority::NONE, Priority::max);
        *self.0.get_mut(priority.pit())? = Priority::NONE;
        (priority != Priority::NONE).then_some(priority)
    }

    /// Defers a sowing until after all fresh ones. Returns false if it has been deferred before.
    #[inline]
    pub fn defer(&mut self, priority: Priority) -> bool {
        let fresh = priority.0 & Priority::FRESH != 0;
        if fresh {
            self.0[priority.pit()] = Priority(priority.0 & !Priority::FRESH);
        }
        fresh
    }
}

/// What can be told of a sowing from its pit and count alone.
#[derive(Clone, Copy)]
struct Prior {
    priority: Priority,
    /// The mover's pit where the last stone could capture; past the row if there is none.
    landing: u8,
    /// The score added if stones face the pit.
    if_faced: u8,
}

#[expect(clippy::cast_possible_truncation, reason = "pits and small weights fit a byte")]
impl Prior {
    const EMPTY_PIT: Self = Self { priority: Priority::NONE, landing: PITS as u8, if_faced: 0 };

    const fn new(pit: usize, count: usize) -> Self {
        let (reach, last) = (pit + count, (pit + count) % LAP);
        let score = if last == PITS {
            BASE + EXTRA_TURN + EXTRA_TURN_STEP * pit as u32
        } else {
            BASE + BY_PIT[pit] + BANKS * (reach >= PITS) as u32
                - AGAINST_LONE_STONE * (count == 1) as u32
                - AGAINST_LAP * (reach >= LAP) as u32
        };
        Self {
            priority: Priority(Priority::FRESH + Priority::UNIT * score + pit as u32),
            landing: if last < PITS && count <= LAP { last as u8 } else { PITS as u8 },
            if_faced: if last == PITS { 0 } else { FACES_STONES as u8 },
        }
    }
}

static PRIORS: [[Prior; COUNTS]; PITS] = {
    let mut priors = [[Prior::EMPTY_PIT; COUNTS]; PITS];
    let mut entry = 0;
    while entry < PITS * STONES as usize {
        let (pit, count) = (entry % PITS, 1 + entry / PITS);
        priors[pit][count] = Prior::new(pit, count);
        entry += 1;
    }
    priors
};
