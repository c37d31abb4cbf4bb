//! The saved-game format, described in `docs/formats.md`.

mod error;
mod expected;
mod layout;
mod read;
mod syntax;
mod write;

pub use error::LoadError;
pub use expected::Expected;
pub use syntax::SyntaxFault;

use crate::{GameRecord, OpponentKind};

/// The most bytes that a saved game may have.
pub const MAX_SAVE_BYTES: usize = 1_000_000;

const FORMAT: &str = "mancala-game";
const VERSION: u64 = 1;
const RULES: &str = "kalah-6-4";
const COMPUTER: &str = "computer";
const FRIEND: &str = "friend";

/// The opponent's word under `next`. Under `settings`, a game by link is a `friend` with a seat.
const fn next_opponent_word(opponent: OpponentKind) -> &'static str {
    match opponent {
        OpponentKind::Computer => COMPUTER,
        OpponentKind::Friend => FRIEND,
        OpponentKind::ByLink => "link",
    }
}

impl GameRecord {
    /// Reads a saved game, replaying every move under the rules. An `id` or a `next` that is not
    /// as this crate writes them is ignored, like any unknown key.
    ///
    /// # Errors
    /// With the first thing that is wrong in the text.
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        read::record(&syntax::parse(text)?)
    }

    /// The text of the saved-game file.
    pub fn to_json(&self) -> String {
        write::json(self)
    }
}
