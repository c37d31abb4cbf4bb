//! Whole packs and keys by name, for building the site and for tests.
//!
//! The page must not use this module, or its wasm would carry every language.

use std::sync::LazyLock;

use crate::{English, formatter, pack::Pack};

/// The tags of the real languages other than English.
pub const LANGUAGES: &[&str] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Each language's tag and pack.
const PACKS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// Each message's key and number of arguments, in a pack's order.
const KEYS: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// The pack, with the guide, of "en", one of [`LANGUAGES`], "x-pseudo" or "x-keys".
pub fn pack(language: &str) -> Option<&'static str> {
    PACKS.iter().find(|&&(tag, _)| tag == language).map(|&(_, pack)| pack)
}

/// The English text of the message with this Fluent key.
///
/// # Panics
/// If there is no such message, or it takes arguments.
#[track_caller]
pub fn label(key: &str) -> String {
    static ENGLISH: LazyLock<Pack> =
        LazyLock::new(|| Pack::new(pack("en").unwrap_or_default().into()));
    let (index, arguments) = find(key);
    assert!(arguments == 0, "the message {key} takes arguments");
    formatter::fill(ENGLISH.pattern(index).unwrap_or_default(), &[], &English)
}

/// Keeps a test from passing because it looks for a key that no longer exists.
///
/// # Panics
/// If no message has this Fluent key.
#[track_caller]
pub fn assert_key(key: &str) {
    find(key);
}

#[track_caller]
fn find(key: &str) -> (u16, usize) {
    match (0..).zip(KEYS).find(|(_, (name, _))| *name == key) {
        Some((index, &(_, arguments))) => (index, arguments),
        None => panic!("no message has the key {key}"),
    }
}
