//! Hints, reviews and explanations, as plain functions of what is proven.
//!
//! The coach looks a few turns ahead, but never solves. Asked for something that its [`Facts`] do
//! not settle yet, it answers with the [`Query`] that it needs next. The caller has a solver prove
//! that, adds the result to the facts and asks again, so the page and the command line share all of
//! it, and can stop at any time.
//!
//! This crate serves the page and the `mancala` binary; it is not a stable interface.

#![allow(clippy::missing_errors_doc, reason = "every error here is the next `Query`")]

mod explanation;
mod facts;
mod hint;
mod memo;
pub mod openings;
mod outlook;
pub mod puzzles;
mod reasons;
mod review;
pub mod seeing;
mod story;
mod turn;

pub use explanation::{Claim, Defence, Explanation, Sweep, Theme};
pub use facts::{Facts, Finding, Known, Query};
pub use hint::{Advice, Question};
pub use reasons::Reason;
pub use review::{Judgement, Progress, Review, Verdict};
pub use story::{Judged, Story};
pub use turn::Turn;
