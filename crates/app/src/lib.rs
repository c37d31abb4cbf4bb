//! The page's state, and how each message changes it. There is no HTML here, no word that a player
//! reads, and no browser. `docs/architecture.md` is the guide.
//!
//! This crate serves the page; it is not a stable interface.

#![allow(missing_docs, reason = "an internal crate: documented where a name does not say it all")]

mod app;
mod context;
mod game;
mod message;
pub mod model;
pub mod screens;
mod services;
mod view_model;

pub use app::{App, Output, Visit};
pub use game::RECENT_GAMES;
pub use message::Message;
pub use services::storage::{Clock, Refused, Storage};
pub use view_model::{PitNote, SolverState, TableView, Thinking, ViewModel};
