//! Where the commands' input comes from: arguments, files or standard input. `reader` says what it is.

mod game;
mod positions;
mod source;

pub use self::{
    game::GameArguments,
    positions::{Origin, Positions},
};
