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

    /// The games of a match have ids that differ only in their last two digits, which count from 0.
    /// This is the id of the first game of this game's match.
    ///
    /// ```
    /// let id = kalah::GameId::parse("7Kq2mZx9").unwrap();
    /// assert_eq!(id.first_of_match().to_string(), "7Kq2mZ00");
    /// assert_eq!(id.next_in_match().to_string(), "7Kq2mZxa");
    /// assert_eq!(id.first_of_match().next_in_match().round(), 1);
    /// ```
    pub fn first_of_match(self) -> Self {
        self.in_round(0)
    }

    /// The id of this game's rematch. Both friends can work it out, so both arrive at the same game.
    pub fn next_in_match(self) -> Self {
        self.in_round((self.round() + 1) % (BASE * BASE))
    }

    /// How many games of the match come before this one.
    pub fn round(self) -> usize {
        self.digits().skip(Self::LENGTH - 2).fold(0, |round, digit| round * BASE + digit)
    }

    fn in_round(mut self, round: usize) -> Self {
        self.0[Self::LENGTH - 2..].copy_from_slice(&[DIGITS[round / BASE], DIGITS[round % BASE]]);
        self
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
