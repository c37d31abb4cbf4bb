//! One language's messages, checked against English.

use crate::{Cause, Faults, Message, format, pack, plurals::Plurals, resolve, test_languages};

/// The checked messages of one language.
#[derive(Clone, Debug)]
pub struct Catalogue {
    messages: Vec<Message>,
}

impl Catalogue {
    /// Reads the English file, which defines the keys and their arguments.
    ///
    /// # Errors
    /// With every fault in the file.
    pub fn english(source: &str) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let plurals = plurals("en", &mut faults);
        let mut messages = resolve::messages(source, &mut faults);
        for message in &messages {
            if message.arguments.len() > pack::MAX_ARGUMENTS {
                faults.add(&message.key, Cause::Unsupported("so many arguments"));
            }
            if let Some(plurals) = &plurals {
                plurals.check(message, message, &mut faults);
            }
        }
        messages.sort_by_key(Message::is_guide);
        faults.or(Self { messages })
    }

    /// Reads a translation of this catalogue into the language with a BCP 47 `tag`.
    ///
    /// # Errors
    /// With every fault in the file.
    pub fn translation(&self, tag: &str, source: &str) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let plurals = plurals(tag, &mut faults);
        let mut unmatched = resolve::messages(source, &mut faults);
        let mut messages = Vec::new();
        for english in &self.messages {
            let Some(place) = unmatched.iter().position(|it| it.key == english.key) else {
                faults.add(&english.key, Cause::MissingKey);
                continue;
            };
            let message = unmatched.remove(place);
            for unknown in message.arguments.iter().filter(|it| !english.arguments.contains(it)) {
                faults.add(&message.key, Cause::UnknownArgument(unknown.clone()));
            }
            if let Some(plurals) = &plurals {
                plurals.check(&message, english, &mut faults);
            }
            messages.push(Message { arguments: english.arguments.clone(), ..message });
        }
        for message in unmatched {
            faults.add(&message.key, Cause::UnknownKey);
        }
        faults.or(Self { messages })
    }

    /// A test language with a look-alike for every ASCII letter, so that English from outside the
    /// catalogue stands out.
    pub fn pseudo(&self) -> Self {
        self.rewritten(|message| test_languages::disguise(&mut message.pattern))
    }

    /// A test language in which each message is `⟦key⟧`, or `⟦key|value|value⟧`.
    pub fn keys(&self) -> Self {
        self.rewritten(|message| message.pattern = test_languages::key_and_arguments(message))
    }

    /// The exported messages in a pack's order: that of the English file, with the guide last.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// A hash of the keys and their arguments, which all translations of one file share.
    pub fn fingerprint(&self) -> u32 {
        self.messages.iter().fold(0, |hash, message| {
            format::checksum(hash, &format!("{}({})", message.key, message.arguments.join(",")))
        })
    }

    /// The pack of every message.
    pub fn pack(&self) -> String {
        pack::encode(self.fingerprint(), &self.messages)
    }

    /// The pack without the `guide-` messages.
    pub fn pack_without_guide(&self) -> String {
        pack::encode(self.fingerprint(), self.messages.iter().filter(|it| !it.is_guide()))
    }

    fn rewritten(&self, rewrite: impl Fn(&mut Message)) -> Self {
        let mut messages = self.messages.clone();
        messages.iter_mut().for_each(rewrite);
        Self { messages }
    }
}

fn plurals(tag: &str, faults: &mut Faults) -> Option<Plurals> {
    let plurals = Plurals::of(tag);
    if plurals.is_none() {
        faults.add(tag, Cause::UnknownLanguage);
    }
    plurals
}
