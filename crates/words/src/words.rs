//! Formatting the messages of one language.

use crate::{Arg, Locale, formatter, pack::Pack};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.pack"));
const FINGERPRINT: u32 = include!(concat!(env!("OUT_DIR"), "/fingerprint.rs"));

/// A message without arguments, for tables. [`key!`](crate::key) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub(crate) u16);

/// The messages of one language, with its locale.
pub struct Words {
    pack: Pack,
    locale: Box<dyn Locale>,
}

impl Words {
    /// The embedded English, in which the `guide-` messages are empty.
    pub fn english(locale: impl Locale + 'static) -> Self {
        Self { pack: Pack::new(ENGLISH.into()), locale: Box::new(locale) }
    }

    /// `None` unless `pack` is whole, with or without the guide, and has this build's keys and
    /// arguments.
    pub fn from_pack(pack: String, locale: impl Locale + 'static) -> Option<Self> {
        Some(Self { pack: Pack::checked(pack, FINGERPRINT)?, locale: Box::new(locale) })
    }

    /// The text of a message without arguments.
    pub fn get(&self, key: Key) -> String {
        self.format(key.0, &[])
    }

    /// The language's BCP 47 tag.
    pub fn language(&self) -> &'static str {
        self.locale.tag()
    }

    /// Joins items as a list, such as "1, 2 and 3".
    pub fn list(&self, items: &[String]) -> String {
        self.locale.list(items)
    }

    /// The day that holds this many milliseconds since 1970.
    pub fn date(&self, millis: u64) -> String {
        self.locale.date(millis)
    }

    /// The date so many days after 1 January 1970.
    pub fn day(&self, days: u32) -> String {
        self.locale.day(days)
    }

    /// Writes a number with the language's separators, such as "4,096".
    pub fn number(&self, n: i32) -> String {
        self.locale.number(n)
    }

    /// The call that `t!` expands to.
    #[doc(hidden)]
    pub fn format(&self, index: u16, args: &[Arg]) -> String {
        let pattern = self.pack.pattern(index).unwrap_or_default();
        formatter::fill(pattern, args, &*self.locale)
    }
}
