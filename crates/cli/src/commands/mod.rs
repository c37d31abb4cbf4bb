//! One module for each command.

pub mod choose;
pub mod completions;
pub mod export;
pub mod openings;
pub mod puzzles;
pub mod replay;
pub mod review;
pub mod serve;
pub mod solve;
