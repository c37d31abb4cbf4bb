//! The languages that have a message file.

/// A language of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// The BCP 47 tag, which also names the language's files.
    pub tag: &'static str,
    /// The language's own name, such as "Deutsch".
    pub name: &'static str,
}

impl Language {
    /// English, then the others in the order of their tags.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// The tag of every language.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().map(|language| language.tag)
    }

    /// The same tag as a static string, if the page has that language.
    pub fn known_tag(tag: &str) -> Option<&'static str> {
        Self::tags().find(|&known| known == tag)
    }
}
