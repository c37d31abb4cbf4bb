//! What each key of a saved game may hold.

use super::{COMPUTER, FRIEND, VERSION};
use crate::{Level, Side};

pub(super) const OPPONENTS: &[&str] = &[COMPUTER, FRIEND];
/// In the order of [`Side::BOTH`].
pub(super) const SIDES: &[&str] = &[Side::Bottom.word(), Side::Top.word()];
/// In the order of [`Level::ALL`].
pub(super) const LEVELS: &[&str] =
    &[Level::Easy.word(), Level::Medium.word(), Level::Hard.word(), Level::Perfect.word()];

/// By the last key of a path, which is enough to tell them apart.
const BY_KEY: &[(&str, Expected)] = &[
    ("version", Expected::Version),
    ("first", Expected::OneOf(SIDES)),
    ("moves", Expected::PitList),
    ("board", Expected::Object),
    ("bottom", Expected::Object),
    ("top", Expected::Object),
    ("pits", Expected::SixCounts),
    ("store", Expected::Count),
    ("settings", Expected::Object),
    ("opponent", Expected::OneOf(OPPONENTS)),
    ("level", Expected::OneOf(LEVELS)),
    ("link_seat", Expected::OneOf(SIDES)),
];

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

impl Expected {
    /// What belongs at a dotted path of keys.
    pub(super) fn at(path: &str) -> Option<Self> {
        let last_key = path.as_bytes().rsplit(|&byte| byte == b'.').next()?;
        BY_KEY.iter().find(|(key, _)| key.as_bytes() == last_key).map(|&(_, expected)| expected)
    }

    pub(super) fn english(self) -> String {
        const _: () = assert!(VERSION == 1, "the text below names the version");
        match self {
            Self::Version => "the number 1, without quotes",
            Self::PitList => "a list of pit numbers",
            Self::SixCounts => "a list of six whole numbers",
            Self::Count => "a whole number, without quotes",
            Self::Object => "an object in braces",
            Self::OneOf(words) => return words.join(" or "),
        }
        .to_owned()
    }
}
