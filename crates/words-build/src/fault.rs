//! What can be wrong in a message file.

use std::fmt;

/// Why a message was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// The text is not Fluent.
    #[error("syntax error at line {line}: {problem}")]
    Syntax {
        /// From 1.
        line: usize,
        /// In the parser's words.
        problem: String,
    },
    /// Fluent that the page's formatter leaves out.
    #[error("{0} are not supported")]
    Unsupported(&'static str),
    /// A key that cannot become a Rust name.
    #[error("a key may hold only lower-case letters, digits and hyphens")]
    KeySpelling,
    /// The key is defined more than once.
    #[error("the key is defined twice")]
    DuplicateKey,
    /// One selection has this variant more than once.
    #[error("the variant [{0}] is defined twice")]
    DuplicateVariant(String),
    /// The file has no term or message of this name.
    #[error("it refers to {0}, which is not defined")]
    UnknownReference(String),
    /// The message refers to itself, perhaps through others.
    #[error("it refers to itself")]
    Cycle,
    /// A term prints a variable that the reference to it does not set.
    #[error("a term sees only what is passed to it, and ${0} is not")]
    NotPassed(String),
    /// English has this key, and the translation does not.
    #[error("the message is missing")]
    MissingKey,
    /// The translation has this key, and English does not.
    #[error("English has no such key; a message of your own must start with part-")]
    UnknownKey,
    /// The translation uses a variable that English does not.
    #[error("the English message has no argument ${0}")]
    UnknownArgument(String),
    /// A selection by plural leaves out one of the language's forms.
    #[error("the plural form [{form}] of ${argument} is missing")]
    MissingPlural {
        /// The number's name.
        argument: String,
        /// The CLDR category.
        form: &'static str,
    },
    /// The language tag is malformed, or CLDR does not know it.
    #[error("no plural rules are known for this language")]
    UnknownLanguage,
}

/// One thing wrong in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct Fault {
    /// The message or term at fault, or the tag of an unknown language.
    pub key: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// Everything wrong in a file. It displays one fault to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// Skips a repeat: a faulty part is met once for each message that uses it.
    pub(crate) fn add(&mut self, key: &str, cause: Cause) {
        let fault = Fault { key: key.to_owned(), cause };
        if !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    pub(crate) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Fault::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}
