//! One file a command.

pub mod choose;
pub mod replay;
pub mod solve;
