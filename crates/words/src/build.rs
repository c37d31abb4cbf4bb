//! Whole packs and keys by name, for building the site and for tests.
//!
//! The page must not use this module, or its wasm would carry every language.

use crate::{English, formatter, pack::Pack, pits};

/// Each language's tag, its whole pack, and its pack without the `guide-` messages.
const PACKS: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// Each message's key and number of arguments, in a pack's order.
const KEYS: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// All the messages of a [`Language`](crate::Language), of "x-pseudo" or of "x-keys".
pub fn pack(language: &str) -> Option<&'static str> {
    PACKS.iter().find(|(tag, ..)| *tag == language).map(|&(_, whole, _)| whole)
}

/// The messages that the running page needs. It gets the guide as finished HTML instead.
pub fn pack_without_guide(language: &str) -> Option<&'static str> {
    PACKS.iter().find(|(tag, ..)| *tag == language).map(|&(.., without_guide)| without_guide)
}

/// The English text of the message with this Fluent key.
///
/// # Panics
/// If there is no such message, or it takes arguments.
#[track_caller]
pub fn label(key: &str) -> String {
    label_in("en", key)
}

/// As [`label`], in any language.
///
/// # Panics
/// Also if there is no such language.
#[track_caller]
pub fn label_in(language: &str, key: &str) -> String {
    let pack = Pack::new(pack(language).expect("a known language").into());
    let (index, arguments) = find(key);
    assert!(arguments == 0, "the message {key} takes arguments");
    pits::plain(&formatter::fill(pack.pattern(index).unwrap_or_default(), &[], &English))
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
