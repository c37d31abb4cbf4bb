//! What the page and its workers say to each other. Both ends come from the same build, so
//! the format has no version.

use coach::{Finding, Query};
use engine::{Bounds, Simulated};
use kalah::{Pit, Position, Strength};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The two workers. They are separate so that a casual game never has to load the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerKind {
    /// The opponents that need no solver, and simulated games.
    Levels,
    /// Perfect and the coach.
    Solver,
}

impl WorkerKind {
    /// The name of the worker and of its files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Levels => "levels",
            Self::Solver => "solver",
        }
    }
}

/// Ties an answer to its request, so that an answer no longer wanted can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(u32);

impl Ticket {
    /// Moves on to a ticket that has not been used yet, and returns it.
    pub const fn advance(&mut self) -> Self {
        self.0 = self.0.wrapping_add(1);
        *self
    }
}

/// A job for a worker. It replaces whatever that worker was doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back with every answer.
    pub ticket: Ticket,
    /// What to do.
    pub job: Job,
}

/// What a worker can be asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Cancel the current job, and do nothing.
    Rest,
    /// Get ready to move: the solver makes its endgame table.
    WarmUp,
    /// Choose a pit.
    Move {
        /// The position to move in.
        position: Position,
        /// The level to play at. The solver's worker is asked only for Perfect.
        level: Strength,
        /// Seeds every random choice in the move.
        seed: u64,
    },
    /// Prove something for the coach.
    Prove {
        /// What to prove.
        query: Query,
        /// What is proven already.
        known: Bounds,
    },
    /// Play simulated games after a pit. Only the levels' worker is asked.
    Simulate {
        /// The position to sow in.
        position: Position,
        /// The pit to sow.
        pit: Pit,
    },
}

impl Job {
    /// Whether the worker sends an answer to this job.
    pub const fn is_answered(self) -> bool {
        !matches!(self, Self::Rest | Self::WarmUp)
    }
}

/// A message from a worker to the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// The worker is listening. A request sent earlier would have been lost.
    Ready,
    /// The opening book is unreadable, missing or late. The solver goes on without it, and uses it
    /// if it arrives after all.
    NoBook,
    /// The solver's tables could not be allocated, so the job was dropped.
    NoMemory,
    /// Progress or the result of the job with this ticket.
    About(Ticket, Answer),
}

/// A job's progress or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The chosen pit.
    Move {
        /// The pit to sow.
        pit: Pit,
        /// Whether the pit is proved to keep the best result.
        proven: bool,
    },
    /// No pit is chosen yet.
    Thinking {
        /// Whether the search has passed its normal budget of nodes.
        overtime: bool,
    },
    /// What is proven so far.
    Found {
        /// The bounds, and a pit.
        finding: Finding,
        /// Whether the finding meets the query's goal.
        done: bool,
    },
    /// The results of the simulated games.
    Simulated(Simulated),
}

impl Answer {
    /// Whether the job is done.
    pub const fn is_final(self) -> bool {
        matches!(self, Self::Move { .. } | Self::Found { done: true, .. } | Self::Simulated(_))
    }
}

/// A message that crosses `postMessage` as bytes.
pub trait Wire: Serialize + DeserializeOwned {
    /// The message's bytes.
    fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("postcard can encode every message")
    }

    /// The message in these bytes, if they hold one.
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Wire for Request {}
impl Wire for Report {}
