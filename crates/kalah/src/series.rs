//! Two friends: what they are called, and how their match stands.

use crate::{Side, Winner};

/// The most characters in a [`PlayerName`].
pub const MAX_NAME_CHARS: usize = 12;

/// A name that is short, on one line, and cannot reorder the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(String);

impl PlayerName {
    /// Cleans what was typed; `None` if nothing is left.
    ///
    /// ```
    /// use kalah::PlayerName;
    ///
    /// assert_eq!(PlayerName::new(" Ana\n").unwrap().as_str(), "Ana");
    /// assert_eq!(PlayerName::new("\u{202e} "), None);
    /// ```
    pub fn new(text: &str) -> Option<Self> {
        let steers_layout = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let kept = text.trim().chars().filter(|&c| !c.is_control() && !steers_layout(c));
        // Loading a save makes every kind of space a plain one.
        let plain = kept.map(|c| if c.is_whitespace() { ' ' } else { c });
        let name: String = plain.take(MAX_NAME_CHARS).collect();
        Some(name.trim()).filter(|name| !name.is_empty()).map(|name| Self(name.to_owned()))
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The match that a game between friends is part of. Saves keep it, and links never do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// The bottom player's name, then the top player's.
    pub names: [Option<PlayerName>; 2],
    /// The games that each player had won before the current game, bottom first. It stands for
    /// games that a reader may not have.
    pub wins: [u16; 2],
}

impl Series {
    /// Each player's wins, counting `result` for the current game.
    pub fn wins_with(&self, result: Option<Winner>) -> [u16; 2] {
        let won = |side| u16::from(result == Some(Winner::Side(side)));
        let [bottom, top] = self.wins;
        [bottom.saturating_add(won(Side::Bottom)), top.saturating_add(won(Side::Top))]
    }
}
