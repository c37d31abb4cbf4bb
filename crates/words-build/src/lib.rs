//! Checks Fluent message files and compiles them to the packs that the `words` crate reads.
//!
//! This runs in build scripts and tests, so that the page carries no Fluent parser. It supports
//! text, variables, string literals, selection on a variable, and references to terms and
//! messages, which are inlined. A message named `part-…` is private to its file.
//!
//! ```
//! use words_build::Catalogue;
//!
//! let english = Catalogue::english("greeting = Hello, { $name }.")?;
//! assert_eq!(english.messages()[0].arguments(), ["name"]);
//! assert!(english.translation("es", "greeting = Hola, { $name }.").is_ok());
//!
//! let faults = english.translation("es", "greeting = Hola, { $nombre }.").unwrap_err();
//! assert_eq!(faults.to_string(), "greeting: the English message has no argument $nombre");
//! # Ok::<(), words_build::Faults>(())
//! ```

mod catalogue;
mod fault;
mod format;
mod message;
mod pack;
mod plurals;
mod resolve;
mod source;
mod test_languages;

pub use catalogue::Catalogue;
pub use fault::{Cause, Fault, Faults};
pub use message::Message;
pub use plurals::Plurals;

/// Whether the language with this BCP 47 tag is written from right to left.
pub fn is_right_to_left(tag: &str) -> bool {
    tag.parse::<unic_langid::LanguageIdentifier>()
        .is_ok_and(|id| id.character_direction() == unic_langid::CharacterDirection::RTL)
}
