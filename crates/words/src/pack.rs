//! A pack, checked and split into its messages.

use std::borrow::Cow;

use crate::format::{END, checksum};

const CHECKSUM_DIGITS: usize = 8;

pub struct Pack {
    text: Cow<'static, str>,
    /// The byte offset of each message, followed by the length of the text.
    starts: Vec<usize>,
}

impl Pack {
    /// Trusts `text` to be a pack.
    pub fn new(text: Cow<'static, str>) -> Self {
        let mut starts = vec![CHECKSUM_DIGITS];
        for (offset, byte) in text.bytes().enumerate() {
            if byte == END {
                starts.push(offset + 1);
            }
        }
        Self { text, starts }
    }

    /// `None` unless `text` is whole, and made from the messages with this fingerprint.
    pub fn checked(text: String, fingerprint: u32) -> Option<Self> {
        let (digits, body) = text.split_at_checked(CHECKSUM_DIGITS)?;
        let is_whole = u32::from_str_radix(digits, 16).ok()? == checksum(fingerprint, body);
        is_whole.then(|| Self::new(text.into()))
    }

    pub fn pattern(&self, index: u16) -> Option<&str> {
        let index = usize::from(index);
        self.text.get(*self.starts.get(index)?..*self.starts.get(index + 1)? - 1)
    }
}
