//! The pack format. The `words` crate compiles this file too, so writer and reader agree.
//!
//! ```text
//! pack    = checksum (pattern END)*
//! pattern = (text | PRINT index | SELECT index (VARIANT key BODY pattern)+ CLOSE)*
//! ```
//!
//! The checksum is eight hex digits. An index is an argument's place in alphabetical order, as
//! one character. The first variant that matches wins; the last has an empty key, and always does.

pub const PRINT: u8 = 1;
pub const SELECT: u8 = 2;
pub const VARIANT: u8 = 3;
pub const BODY: u8 = 4;
pub const CLOSE: u8 = 5;
pub const END: u8 = 6;

/// In text, these stand before the digit of a pit's number, and say whose pit it is.
pub const BOTTOM_PIT: char = '\u{e}';
pub const TOP_PIT: char = '\u{f}';

/// The index of the first argument.
pub const FIRST_INDEX: u8 = b'0';

pub const fn is_mark(byte: u8) -> bool {
    matches!(byte, PRINT..=END)
}

/// FNV-1a. A pack's checksum is seeded with a hash of the keys and their arguments, so it fails
/// both for a damaged pack and for one made from other messages.
pub fn checksum(seed: u32, text: &str) -> u32 {
    text.bytes().fold(seed, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
