//! The page's messages, and the formatter that fills them in.
//!
//! The build compiles each Fluent file in `messages/` to a pack: one string, without keys. The
//! page fetches its language's pack and gives it to [`Words::from_pack`].
//!
//! ```
//! use words::{English, Key, Words, key, t};
//!
//! let words = Words::english(English);
//! assert!(t!(words, refused_position_total, total = 49).contains("49"));
//!
//! const TITLE: Key = key!(lesson_sowing);
//! assert_eq!(words.get(TITLE), t!(words, lesson_sowing));
//! ```

mod arg;
pub mod build;
#[path = "../../words-build/src/format.rs"]
mod format;
mod formatter;
mod language;
mod locale;
mod macros;
#[doc(hidden)]
pub mod messages;
mod pack;
pub mod pits;
mod words;

pub use arg::{Arg, ToArg};
pub use language::Language;
pub use locale::{English, Locale};
pub use words::{Key, Words};
