//! The moments of play that can be heard and felt.

use super::game::GameResult;

/// Something that happens on the board at this instant, as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// This many stones are picked up.
    Lift(u8),
    /// A stone lands on this many others.
    Drop { onto: u8, in_store: bool },
    /// An extra turn, the first of its chain being 1.
    ExtraTurn(u8),
    /// This many stones are captured.
    Capture(u8),
    /// The final sweep brings this many stones to a store.
    Sweep(u8),
    /// The stores are counted for [`COUNT_MILLIS`], and then the result shows.
    Ending(GameResult),
}

/// How long the stones take to count at the end of a game.
pub const COUNT_MILLIS: u32 = 900;
