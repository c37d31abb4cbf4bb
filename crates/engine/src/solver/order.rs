//! Which sowing to try first.

use kalah::STONES;

use super::{
    board::{COUNTS, PITS},
    node::Node,
};

/// The sowings of one node that are still to be tried.
#[derive(Clone, Copy, Default)]
pub struct Queue([Ticket; PITS]);

/// A sowing's place in the queue. From the top: not yet put off, its promise, and its pit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u32);

const FRESH: u32 = 1 << 31;

impl Ticket {
    #[inline]
    pub fn pit(self) -> usize {
        self.0 as usize % 8
    }
}

impl Queue {
    /// Orders a node's sowings without making them. A gain of `decisive` ends the search below.
    #[inline]
    pub fn new(node: &Node, decisive: u8) -> Self {
        let prey = node.board.prey();
        Self(std::array::from_fn(|pit| {
            let prior = PRIORS[pit][usize::from(node.board.mover.count(pit)) % COUNTS];
            let taken = u32::from(prey.count(usize::from(prior.landing)));
            let bonus = 64 + taken * 64 + if taken + 1 >= u32::from(decisive) { 20000 } else { 0 };
            Ticket(prior.ticket + std::hint::select_unpredictable(taken > 0, bonus, 0))
        }))
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Ticket> {
        let ticket = self.0.into_iter().fold(Ticket(0), Ticket::max);
        *self.0.get_mut(ticket.pit())? = Ticket(0);
        (ticket.0 != 0).then_some(ticket)
    }

    /// Puts a ticket back behind all fresh ones, unless that was done before.
    #[inline]
    pub fn put_off(&mut self, ticket: Ticket) -> bool {
        let fresh = ticket.0 & FRESH != 0;
        if fresh {
            self.0[ticket.pit()] = Ticket(ticket.0 & !FRESH);
        }
        fresh
    }
}

/// What can be told of a sowing from its pit and count alone.
#[derive(Clone, Copy)]
struct Prior {
    ticket: u32,
    /// The mover's pit where the last stone could capture; past the row if there is none.
    landing: u8,
}

static PRIORS: [[Prior; COUNTS]; PITS] = {
    let mut priors = [[Prior { ticket: 0, landing: 7 }; COUNTS]; PITS];
    let mut pit = 0;
    while pit < 6 {
        let mut count = 1;
        while count <= STONES {
            let last = (pit + count) % 13;
            let promise =
                1 + 8 * ((pit + count + 7) / 13) as u32 + if last == 6 { 1000 } else { 0 };
            priors[pit as usize][count as usize] = Prior {
                ticket: FRESH + 8 * promise + pit as u32,
                landing: if last < 6 && count <= 13 { last } else { 7 },
            };
            count += 1;
        }
        pit += 1;
    }
    priors
};
