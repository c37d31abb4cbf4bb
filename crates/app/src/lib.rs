//! The page's state, and how each message changes it. There is no HTML here, no word that a player
//! reads, and no browser. `docs/architecture.md` is the guide.
//!
//! This crate serves the page; it is not a stable interface.

#![allow(missing_docs, reason = "an internal crate: documented where a name does not say it all")]

mod app;
mod game;
mod message;
pub mod model;
mod routes;
pub mod screens;
mod services;
mod storage;
mod view_model;

pub use app::{App, Output, Redraw, Visit};
pub use message::{GamesAction, Message};
pub use storage::device::{Clock, Refused, Storage};
pub use view_model::{Chore, PitNote, SolverState, TableView, Thinking, ViewModel};
