//! One language, ready to speak.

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

    /// "1, 2 and 3".
    pub fn list(&self, items: &[String]) -> String {
        self.locale.list(items)
    }

    /// The day that holds this many milliseconds since 1970.
    pub fn date(&self, millis: u64) -> String {
        self.locale.date(millis)
    }

    /// "4,096".
    pub fn number(&self, n: i32) -> String {
        self.locale.number(n)
    }

    /// The call that `t!` expands to. Inlining it at every use would swell the page.
    #[doc(hidden)]
    #[inline(never)]
    pub fn format(&self, index: u16, args: &[Arg]) -> String {
        formatter::fill(self.pack.pattern(index).unwrap_or_default(), args, &*self.locale)
    }
}
