//! The saved-game format, described in `docs/formats.md`.

mod error;
mod read;
mod syntax;

pub use error::LoadError;
pub use syntax::SyntaxFault;

use crate::{Game, Opponent, Settings, Side};

/// The most bytes that a saved game may have.
pub const MAX_SAVE_BYTES: usize = 1_000_000;

const FORMAT: &str = "mancala-game";
const VERSION: u64 = 1;
const RULES: &str = "kalah-6-4";

/// A game together with its settings.
///
/// ```
/// use kalah::SavedGame;
///
/// let saved = SavedGame::default();
/// assert_eq!(SavedGame::from_json(&saved.to_json()), Ok(saved));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The moves so far.
    pub game: Game,
    /// The settings in force.
    pub settings: Settings,
}

impl SavedGame {
    /// A game with no moves yet, opened as `settings` say.
    pub fn new(settings: Settings) -> Self {
        Self { game: Game::new(settings.first), settings }
    }

    /// Reads a saved game, replaying every move under the rules.
    ///
    /// # Errors
    /// With the first thing that is wrong in the text.
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        if text.len() > MAX_SAVE_BYTES {
            return Err(LoadError::TooLarge);
        }
        read::saved_game(&syntax::parse(text)?)
    }

    /// The text of the saved-game file.
    pub fn to_json(&self) -> String {
        // Laid out here, as a pretty-printer would give each move and each pit a line of its own.
        let Settings { opponent, level, first: next } = self.settings;
        let first = self.game.first();
        let moves: Vec<u8> =
            self.game.sowings().iter().map(|sowing| sowing.pit().number()).collect();
        let board = self.game.board();
        let [bottom, top] = Side::BOTH.map(|side| {
            format!(r#"{{ "pits": {:?}, "store": {} }}"#, board.pits(side), board.store(side))
        });
        let (opponent, seat) = match opponent {
            Opponent::Computer => ("computer", String::new()),
            Opponent::Friend => ("friend", String::new()),
            Opponent::ByLink { seat } => ("friend", format!(r#", "link_seat": "{seat}""#)),
        };
        let level = level.word();
        format!(
            r#"{{
  "format": "{FORMAT}",
  "version": {VERSION},
  "rules": "{RULES}",
  "first": "{first}",
  "moves": {moves:?},
  "board": {{
    "bottom": {bottom},
    "top": {top}
  }},
  "settings": {{ "opponent": "{opponent}", "level": "{level}", "first": "{next}"{seat} }}
}}
"#
        )
    }
}

impl Default for SavedGame {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}
