//! Refused input, made safe to repeat in a message.

use std::fmt::{self, Write};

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
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.0.chars() {
            if c.is_ascii_graphic() {
                f.write_char(c)?;
            } else {
                c.escape_debug().fmt(f)?;
            }
        }
        f.write_char('"')
    }
}
