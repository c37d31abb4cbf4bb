//! The digits of links and game ids.

pub(crate) const BASE: usize = 62;

/// Letters and digits only: chat apps leave punctuation at the end of a link out of it.
pub(crate) const DIGITS: &[u8; BASE] =
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The value of a character, if it is a digit.
pub(crate) fn value_of(character: u8) -> Option<usize> {
    DIGITS.iter().position(|&digit| digit == character)
}
