//! The game in progress: its identity, its players and its place in storage.
//!
//! Every change goes through [`Games`], which stores it at once. Only the play screen holds one.

mod arrivals;
mod games;
mod tab;

pub use arrivals::{INVITED_IN_VERSION_1, Reception};
pub use games::{Games, Merged, RECENT_GAMES, RecentGame};
