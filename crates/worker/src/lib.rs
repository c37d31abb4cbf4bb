//! The computer's thinking, off the page's thread: the messages, and what answers them.
//! The wasm entry points are in the crates `shell` and `solver-worker`.
//!
//! This crate serves the page; it is not a stable interface.

#[cfg(feature = "host")]
pub mod host;
mod levels;
mod protocol;
mod thinker;

pub use levels::answer_without_solver;
pub use protocol::{Answer, Job, Report, Request, Ticket, Wire, WorkerKind};
pub use thinker::Thinker;
