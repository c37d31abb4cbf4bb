//! What surrounds a link's body: the mark, the version, the kind, the length and the check digits.

use std::array;

use super::{LinkError, MAX_FRAGMENT_BYTES};
use crate::base62::{self, BASE, DIGITS};

const MARK: char = 'k';
const NEWEST_VERSION: usize = 2;
const HEADER_DIGITS: usize = 4;
const CHECK_DIGITS: usize = 4;

/// What a body holds.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Game,
    Position,
    IdentifiedGame,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Game, Self::Position, Self::IdentifiedGame];

    /// The version and the kind's letter: `1g`, `1p` and `2i`.
    const fn digits(self) -> [usize; 2] {
        match self {
            Self::Game => [1, 16],
            Self::Position => [1, 25],
            Self::IdentifiedGame => [2, 18],
        }
    }
}

/// The fragment that holds `body`.
pub(super) fn wrap(kind: Kind, body: &[usize]) -> String {
    let [version, letter] = kind.digits();
    let mut digits = vec![version, letter, body.len() / BASE, body.len() % BASE];
    digits.extend_from_slice(body);
    digits.extend_from_slice(&check(&digits));
    [MARK].into_iter().chain(digits.iter().map(|&digit| char::from(DIGITS[digit]))).collect()
}

/// The digits of the first fragment in `text` that has the mark.
pub(super) fn fragment_digits(text: &str) -> Result<Vec<usize>, LinkError> {
    let mut words =
        text.split('#').skip(1).filter_map(|rest| rest.split(char::is_whitespace).next());
    let is_ours = |word: &str| {
        word.strip_prefix(MARK).is_some_and(|rest| {
            rest.chars().next().is_none_or(|c| c.is_ascii() && !c.is_ascii_alphabetic())
        })
    };
    let fragment = words
        .find(|word| word.len() > MAX_FRAGMENT_BYTES || is_ours(word))
        .ok_or(LinkError::NoGame)?;
    if fragment.len() > MAX_FRAGMENT_BYTES {
        return Err(LinkError::TooLong);
    }
    Ok(fragment.bytes().skip(1).map_while(base62::value_of).collect())
}

/// The kind and the body. The length is checked before the check digits, so a cut link is always
/// detected.
pub(super) fn unwrap(digits: &[usize]) -> Result<(Kind, &[usize]), LinkError> {
    let kind = Kind::ALL.into_iter().find(|kind| digits.starts_with(&kind.digits()));
    match *digits {
        [version, ..] if version > NEWEST_VERSION => Err(LinkError::NewerVersion(version)),
        // A later kind may have another envelope, so its length and check digits are not read.
        [NEWEST_VERSION, _, ..] if kind.is_none() => Err(LinkError::NewerVersion(NEWEST_VERSION)),
        [_, _, high, low, ..] => {
            let end = HEADER_DIGITS + high * BASE + low;
            if digits.len() < end + CHECK_DIGITS {
                return Err(LinkError::CutShort);
            }
            match kind {
                Some(kind) if digits[end..] == check(&digits[..end]) => {
                    Ok((kind, &digits[HEADER_DIGITS..end]))
                }
                _ => Err(LinkError::Damaged),
            }
        }
        _ => Err(LinkError::CutShort),
    }
}

/// The check digits: all digits as one number, modulo a prime, so that any single changed digit is
/// detected.
fn check(digits: &[usize]) -> [usize; CHECK_DIGITS] {
    const PRIME: usize = 14_776_331;
    let mut remainder = digits.iter().fold(0, |sum, digit| (sum * BASE + digit) % PRIME);
    array::from_fn(|_| {
        let digit = remainder % BASE;
        remainder /= BASE;
        digit
    })
}
