//! The languages that have a message file.

/// A language of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its BCP 47 tag, which names its files.
    pub tag: &'static str,
    /// Its name for itself.
    pub name: &'static str,
}

impl Language {
    /// English, then the others in the order of their tags.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// The tag of each.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().map(|language| language.tag)
    }

    /// This tag, if a language has it.
    pub fn known_tag(tag: &str) -> Option<&'static str> {
        Self::tags().find(|&known| known == tag)
    }
}
