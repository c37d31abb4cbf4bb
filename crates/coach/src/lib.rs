//! Hints and reviews, as plain functions of what is proven.
//!
//! The coach never searches. Asked for something that its [`Facts`] do not settle yet, it answers
//! with the [`Query`] that it needs next. The caller has a solver prove that, adds the result to the
//! facts and asks again, so the page and the command line share all of it, and can stop at any time.

#![allow(clippy::missing_errors_doc, reason = "every error here is the next `Query`")]

mod facts;
mod hint;
mod reasons;
mod review;

pub use facts::{Facts, Finding, Known, Query};
pub use hint::Advice;
pub use reasons::{Idea, Reason};
pub use review::{Judgement, Progress, Review, Verdict};
