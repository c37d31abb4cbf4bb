//! A game's identity.

use std::fmt;

use crate::base62::{self, BASE, DIGITS};

/// Tells a game from others with the same moves. It displays as eight base-62 digits.
///
/// ```
/// assert_eq!(kalah::GameId::from_entropy(62 + 10).to_string(), "0000001a");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId([u8; Self::LENGTH]);

impl GameId {
    pub(crate) const LENGTH: usize = 8;

    /// The id made from random `bits`, modulo 62⁸. That keeps about 47 bits.
    pub const fn from_entropy(bits: u64) -> Self {
        let mut characters = [0; Self::LENGTH];
        let (mut rest, mut place) = (bits, Self::LENGTH);
        while place > 0 {
            place -= 1;
            #[expect(clippy::cast_possible_truncation, reason = "the remainder is below 62")]
            let digit = (rest % BASE as u64) as usize;
            characters[place] = DIGITS[digit];
            rest /= BASE as u64;
        }
        Self(characters)
    }

    /// The id that displays as `text`, if any does.
    pub fn parse(text: &str) -> Option<Self> {
        let is_base_62 = text.bytes().all(|character| base62::value_of(character).is_some());
        text.as_bytes().try_into().ok().filter(|_| is_base_62).map(Self)
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("base-62 digits are ASCII")
    }

    /// Each digit must be below 62.
    pub(crate) fn from_digits(digits: &[usize; Self::LENGTH]) -> Self {
        Self(digits.map(|digit| DIGITS[digit]))
    }

    pub(crate) fn digits(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().filter_map(base62::value_of)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GameId({self})")
    }
}
