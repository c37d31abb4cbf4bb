//! Refused input, made safe to repeat in a message.

use std::fmt;

const MAX_CHARS: usize = 24;

/// Text from refused input. It displays in quotes, shortened, and with anything that could steer
/// a terminal escaped.
///
/// ```
/// assert_eq!(kalah::Quoted::new("a\u{1b}[2J").to_string(), r#""a\u{1b}[2J""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl Quoted {
    /// Keeps the start of `text`.
    pub fn new(text: &str) -> Self {
        let mut chars = text.chars();
        let mut kept: String = chars.by_ref().take(MAX_CHARS).collect();
        kept.extend(chars.next().map(|_| '…'));
        Self(kept)
    }

    /// The kept text, ending in `…` if it was shortened. It has no quotes and is not escaped.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The kept text without quotes, with control, invisible and direction-changing characters
    /// written as escapes.
    ///
    /// ```
    /// assert_eq!(kalah::Quoted::new("\"بَ\"\u{202e}\t").escaped(), r#""بَ"\u{202e}\t"#);
    /// ```
    pub fn escaped(&self) -> String {
        // `escape_debug` would escape these too, though they are harmless.
        const UNESCAPED: [char; 3] = ['"', '\'', '\\'];
        let escape = |piece: &str| {
            let text = piece.trim_end_matches(UNESCAPED);
            text.escape_debug().to_string() + &piece[text.len()..]
        };
        self.0.split_inclusive(UNESCAPED).map(escape).collect()
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.escaped())
    }
}
