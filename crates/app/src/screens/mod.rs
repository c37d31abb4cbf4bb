//! The screens. Each owns its state, and has an `Action` for what can be done on it and a `Panel`
//! for what it shows.

pub mod analysis;
pub mod editor;
pub mod hint;
pub mod lesson;
pub mod play;
pub mod puzzle;
pub mod retry;
pub mod review;
mod screen;
pub mod side_game;
mod stack;
pub mod story;

pub(crate) use stack::Stack;
pub use stack::{Action, Kind, Panel};
