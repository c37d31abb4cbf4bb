//! The computer's play at Kalah. Nothing here does I/O, and all of it builds for wasm.
//!
//! This crate serves the page and the `mancala` binary; it is not a stable interface.

mod book;
mod evaluation;
mod glance;
mod habits;
mod judgement;
mod lookahead;
mod opponent;
mod perfect;
mod seed;
mod simulation;
mod solver;
mod starts;
pub mod turns;

pub use book::{Book, BookEntry, BookError};
pub use evaluation::{Estimate, network};
pub use glance::{Glance, play};
pub use habits::Habits;
pub use judgement::Judgement;
pub use lookahead::Lookahead;
pub use opponent::Opponent;
pub use perfect::{Choice, PerfectMove};
pub use seed::{Seed, Seeds};
pub use simulation::Simulated;
pub use solver::{Bounds, Endgame, Goal, Margin, MemoryError, Outcome, Proof, Sizes, Solver};
pub use starts::{fair_start, fair_starts};
