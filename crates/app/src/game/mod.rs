//! The game in progress: keeping it in step with other tabs, the rules for the next game, and
//! telling which known game an arriving one is. Only the play screen holds a [`CurrentGame`].

pub mod arrivals;
mod current;
pub mod import;
pub mod matches;
pub mod next;

pub use current::{CurrentGame, SowResult};
