//! The search for puzzles, and checks of what the coach says. The checks use the rules by brute force,
//! and none of the coach's own counting.
//!
//! This crate serves tests and benchmarks; it is not a stable interface.

mod brute;
mod claims;
mod prover;
pub mod puzzles;
mod reasons;

pub use claims::{false_part, false_wording};
pub use prover::Prover;
pub use reasons::{fits, is_told_truly};
