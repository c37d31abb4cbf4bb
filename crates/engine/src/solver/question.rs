//! One yes-or-no question (a null-window search), searched by several lanes on each thread.

use std::{
    hint::black_box,
    num::NonZeroUsize,
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use super::{
    claims::Claims,
    lane::{Lane, RootAnswer, SharedSearch},
    node::Node,
    tables::{CAN_PREFETCH, Tables},
    threads,
};

/// Enough lanes to hide memory latency. More would duplicate more of each other's work.
const LANES: usize = 4;
/// How many nodes pass between checks for work that another lane has made needless.
const CATCH_UP_NODES: u64 = 64 * LANES as u64;
/// A question answered in fewer nodes is not worth starting a thread for.
const SOLO_NODES: u64 = 2048;
/// How many nodes a thread takes from the allowance at a time.
const BATCH_NODES: u64 = 512;

/// The lanes of one thread, which take turns.
#[repr(align(128))] // Threads must not write to the same cache line.
struct LaneGroup {
    lanes: [Lane; LANES],
    nodes: u64,
}

impl LaneGroup {
    fn new(root: Node, first: Option<usize>) -> Self {
        Self { lanes: std::array::from_fn(|_| Lane::new(root, first)), nodes: 0 }
    }

    /// Searches this many nodes, or until the answer. Slicing does not affect the result.
    #[expect(clippy::cast_possible_truncation, reason = "a remainder is under `LANES`")]
    fn run(&mut self, shared: &SharedSearch<'_>, nodes: u64) -> Option<RootAnswer> {
        for _ in 0..nodes {
            let turn = (self.nodes % LANES as u64) as usize;
            if turn == 0 {
                self.start_round(shared);
            }
            self.nodes += 1;
            if let Some(answer) = self.lanes[turn].step(shared) {
                return Some(answer);
            }
            self.lanes[turn].prefetch(&shared.tables);
        }
        None
    }

    #[inline]
    fn start_round(&mut self, shared: &SharedSearch<'_>) {
        if self.nodes.is_multiple_of(CATCH_UP_NODES) {
            self.lanes.iter_mut().for_each(|lane| lane.catch_up(shared));
        }
        if !CAN_PREFETCH {
            black_box(self.lanes.iter().fold(0, |all, lane| all ^ lane.touch(&shared.tables)));
        }
    }
}

/// A search for the answer to a root node.
pub struct Question {
    root: Node,
    first: Option<usize>,
    /// Never empty.
    groups: Vec<LaneGroup>,
    claims: Claims,
}

impl Question {
    /// A search of `root` that tries the pit `first` before the others.
    pub fn new(root: Node, first: Option<usize>) -> Self {
        Self { root, first, groups: vec![LaneGroup::new(root, first)], claims: Claims::new() }
    }

    /// A pit that has not been refuted so far.
    pub fn candidate(&self) -> Option<usize> {
        self.groups[0].lanes[0].candidate()
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.groups.iter().map(|group| group.nodes).sum()
    }

    /// Searches at most this many more nodes. After an answer, it must not be called again.
    pub fn advance(
        &mut self,
        tables: Tables<'_>,
        threads: NonZeroUsize,
        nodes: u64,
    ) -> Option<RootAnswer> {
        let shared = SharedSearch { tables, claims: &self.claims };
        let solo = match threads.get() {
            1 => nodes,
            _ => nodes.min(SOLO_NODES.saturating_sub(self.groups[0].nodes)),
        };
        let answer = self.groups[0].run(&shared, solo);
        if answer.is_some() || solo == nodes {
            return answer;
        }

        while self.groups.len() < threads.get() {
            self.groups.push(LaneGroup::new(self.root, self.first));
        }
        let (allowance, answer) = (AtomicU64::new(nodes - solo), OnceLock::new());
        let take = |left: u64| (left > 0).then(|| left.saturating_sub(BATCH_NODES));
        threads::share(threads, self.groups.iter_mut(), |group| {
            while answer.get().is_none()
                && let Ok(left) = allowance.fetch_update(Relaxed, Relaxed, take)
            {
                if let Some(found) = group.run(&shared, left.min(BATCH_NODES)) {
                    answer.get_or_init(|| found);
                }
            }
        });
        answer.into_inner()
    }
}
