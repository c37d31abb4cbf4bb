//! What each key of a saved game may hold.

use std::fmt;

use super::VERSION;

/// What a key of a saved game must hold, for wording a refusal in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// The format's version, as a number.
    Version,
    /// A list of pit numbers.
    PitList,
    /// A list of six whole numbers.
    SixCounts,
    /// A whole number.
    Count,
    /// A JSON object.
    Object,
    /// One of these words.
    OneOf(&'static [&'static str]),
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version => write!(f, "the number {VERSION}, without quotes"),
            Self::PitList => f.write_str("a list of pit numbers"),
            Self::SixCounts => f.write_str("a list of six whole numbers"),
            Self::Count => f.write_str("a whole number, without quotes"),
            Self::Object => f.write_str("an object in braces"),
            Self::OneOf(words) => f.write_str(&words.join(" or ")),
        }
    }
}
