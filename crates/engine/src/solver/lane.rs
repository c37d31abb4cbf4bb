//! A depth-first search that pauses before each look-up in the tables.
//!
//! That makes it resumable, and lets several lanes wait for memory at the same time.

use super::{
    claims::Claims,
    index,
    node::{Branch, Node},
    order::{Priority, Queue},
    tables::Tables,
};

/// What the lanes of one question share.
#[derive(Clone, Copy)]
pub struct SharedSearch<'a> {
    pub tables: Tables<'a>,
    pub claims: &'a Claims,
}

/// The answer to the root's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RootAnswer {
    /// Yes, by sowing this pit, counted from 0.
    Yes(usize),
    No,
}

/// A node on the path from the root.
#[derive(Clone, Copy)]
struct Frame {
    node: Node,
    queue: Queue,
    /// The latest sowing to leave the queue.
    tried: Option<Priority>,
    /// The lane's count of look-ups on entry.
    entered_at: u64,
}

/// One search of the root's question. Each lane could find the answer alone; lanes help each other
/// only through the cache and the claims.
pub struct Lane {
    /// From the root to the parent of `awaited`.
    path: Vec<Frame>,
    /// The node to look up next: at first, the root.
    awaited: Node,
    awaited_index: u64,
    /// The pit to try first at the root.
    first: Option<usize>,
    look_ups: u64,
}

impl Lane {
    /// A search of `root` that tries the pit `first`, which must hold stones, before the others.
    pub fn new(root: Node, first: Option<usize>) -> Self {
        let awaited_index = index::of(root.board);
        Self { path: Vec::new(), awaited: root, awaited_index, first, look_ups: 0 }
    }

    /// The pit that the lane is trying at the root.
    pub fn candidate(&self) -> Option<usize> {
        Some(self.path.first()?.tried?.pit())
    }

    /// Loads the next step's table entry into the processor's cache, by reading it.
    #[inline]
    pub fn touch(&self, tables: &Tables<'_>) -> u64 {
        tables.touch(&self.awaited, self.awaited_index)
    }

    /// Asks for the memory that the next step will read.
    #[inline]
    pub fn prefetch(&self, tables: &Tables<'_>) {
        tables.prefetch(&self.awaited, self.awaited_index);
    }

    /// Makes one look-up, and searches until the next is due. Must not be called after an answer.
    #[inline]
    pub fn step(&mut self, shared: &SharedSearch<'_>) -> Option<RootAnswer> {
        let mut succeeded = self.look_up(shared);
        loop {
            let frame = self.path.last_mut().expect("the lane is not spent");
            if !succeeded && let Some(priority) = frame.queue.pop() {
                let is_first = frame.tried.replace(priority).is_none();
                let child = match frame.node.sow(priority.pit()) {
                    Branch::Open(child) => child,
                    Branch::Closed(result) => {
                        succeeded = result;
                        continue;
                    }
                };
                if !shared.tables.may_hold(&child) {
                    self.enter(child, &shared.tables);
                    continue;
                }
                if shared.tables.caches(&child) {
                    // All lanes take the first child: it usually succeeds, and then work on its
                    // siblings would be wasted.
                    if !is_first && shared.claims.is_claimed(&child) && frame.queue.defer(priority)
                    {
                        continue;
                    }
                    shared.claims.claim(&child);
                }
                (self.awaited, self.awaited_index) = (child, index::of(child.board));
                return None;
            }

            if shared.tables.caches(&frame.node) {
                shared.tables.record(&frame.node, succeeded, self.look_ups - frame.entered_at);
                shared.claims.release(&frame.node);
            }
            let (tried, parent_wants) = (frame.tried, frame.node.parent_wants);
            self.path.pop();
            if self.path.is_empty() {
                let success = tried.filter(|_| succeeded);
                return Some(
                    success.map_or(RootAnswer::No, |priority| RootAnswer::Yes(priority.pit())),
                );
            }
            succeeded = succeeded == parent_wants;
        }
    }

    /// Whether the tables show that the awaited node succeeds for its parent. A node that they lack
    /// is pushed on the path, to be searched. The root always is, since the tables store no pits.
    #[inline]
    fn look_up(&mut self, shared: &SharedSearch<'_>) -> bool {
        self.look_ups += 1;
        match shared.tables.answer(&self.awaited, self.awaited_index) {
            Some(answer) if !self.path.is_empty() => {
                if shared.tables.caches(&self.awaited) {
                    shared.claims.release(&self.awaited);
                }
                answer == self.awaited.parent_wants
            }
            _ => {
                self.enter(self.awaited, &shared.tables);
                if let ([root], Some(pit)) = (&mut self.path[..], self.first) {
                    root.queue.promote(pit);
                }
                false
            }
        }
    }

    #[expect(clippy::inline_always, reason = "a call would pass the node through memory")]
    #[inline(always)]
    fn enter(&mut self, node: Node, tables: &Tables<'_>) {
        let mut queue = Queue::new(&node, tables.decisive_gain(&node));
        if tables.is_far_above(&node) {
            queue.refine(&node);
        }
        self.path.push(Frame { node, queue, tried: None, entered_at: self.look_ups });
    }

    /// Backs out of any node on the path that another lane has answered meanwhile.
    pub fn catch_up(&mut self, shared: &SharedSearch<'_>) {
        let tables = &shared.tables;
        let nodes = self.path.iter().map(|frame| frame.node).enumerate().skip(1);
        let answered = nodes
            .take_while(|(_, node)| tables.caches(node))
            .map(|(depth, node)| (depth, node, index::of(node.board)))
            .find(|(_, node, index)| tables.answer(node, *index).is_some());
        if let Some((depth, node, index)) = answered {
            shared.claims.release(&self.awaited);
            self.path.drain(depth..).for_each(|frame| shared.claims.release(&frame.node));
            (self.awaited, self.awaited_index) = (node, index);
        }
    }
}
