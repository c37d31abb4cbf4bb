//! Encodes messages as a pack, the string that `format.rs` describes.

use crate::{
    Message,
    format::{BODY, CLOSE, END, FIRST_INDEX, PRINT, SELECT, VARIANT, checksum},
    message::{Piece, Select},
};

/// A pack names each of a message's arguments by a single ASCII character.
pub const MAX_ARGUMENTS: usize = (128 - FIRST_INDEX) as usize;

pub fn encode<'a>(fingerprint: u32, messages: impl IntoIterator<Item = &'a Message>) -> String {
    let mut body = String::new();
    for message in messages {
        Encoder { out: &mut body, arguments: &message.arguments }.pattern(&message.pattern);
        body.push(END.into());
    }
    format!("{:08x}{body}", checksum(fingerprint, &body))
}

struct Encoder<'a> {
    out: &'a mut String,
    arguments: &'a [String],
}

impl Encoder<'_> {
    fn pattern(&mut self, pattern: &[Piece]) {
        for piece in pattern {
            match piece {
                Piece::Text(text) => self.out.push_str(text),
                Piece::Print(variable) => self.argument(PRINT, variable),
                Piece::Select(select) => self.select(select),
            }
        }
    }

    fn argument(&mut self, mark: u8, variable: &str) {
        let found = self.arguments.iter().zip(FIRST_INDEX..).find(|(name, _)| *name == variable);
        let (_, index) = found.expect("a checked message uses only its own arguments");
        self.out.extend([mark, index].map(char::from));
    }

    /// Orders the variants by precedence, so that the formatter can take the first that matches.
    fn select(&mut self, select: &Select) {
        self.argument(SELECT, &select.variable);
        let (numbers, words): (Vec<_>, Vec<_>) =
            select.variants.iter().partition(|variant| variant.number().is_some());
        for variant in numbers.into_iter().chain(words.into_iter().filter(|it| !it.is_default)) {
            self.variant(&variant.key, &variant.pattern);
        }
        for variant in select.variants.iter().filter(|variant| variant.is_default) {
            self.variant("", &variant.pattern);
        }
        self.out.push(CLOSE.into());
    }

    fn variant(&mut self, key: &str, pattern: &[Piece]) {
        self.out.push(VARIANT.into());
        self.out.push_str(key);
        self.out.push(BODY.into());
        self.pattern(pattern);
    }
}
