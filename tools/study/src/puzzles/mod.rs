//! Finding puzzles in simulated games, grading them, and proving them again.

mod check;
mod find;
mod grade;

pub use check::{fault, solve_many};
pub use find::{in_game, is_near};
