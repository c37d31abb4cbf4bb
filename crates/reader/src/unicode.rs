//! Other scripts' digits and punctuation, as their ASCII equivalents.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// From a full-width form to the ASCII character that it shows.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The text with ASCII digits, dashes, commas and spaces, and with nothing invisible.
pub fn plain(text: &str) -> String {
    text.chars().filter_map(plain_letter).collect()
}

fn plain_letter(letter: char) -> Option<char> {
    match letter {
        _ if letter.is_ascii() => Some(letter),
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET),
        '、' | '､' | '،' => Some(','),
        '؛' => Some(';'),
        '。' | '٫' => Some('.'),
        // Dashes that Unicode files elsewhere. A Japanese keyboard types the first for a hyphen.
        'ー' | '−' | '⁻' | '₋' | '⁓' => Some('-'),
        // Variation selectors, which only choose a glyph for the character before them.
        '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ => match letter.general_category() {
            GeneralCategory::DashPunctuation => Some('-'),
            GeneralCategory::Format => None,
            GeneralCategory::DecimalNumber => ascii_digit(letter),
            _ => Some(letter),
        },
    }
}

/// Unicode encodes every script's digits as a run from 0 to 9, and some runs adjoin.
fn ascii_digit(digit: char) -> Option<char> {
    let is_digit = |letter: &char| letter.general_category() == GeneralCategory::DecimalNumber;
    let digits_before = ('\0'..digit).rev().take_while(is_digit).count();
    ('0'..='9').nth(digits_before % 10)
}

/// Whether `letter` is a bracket, a quotation mark, or a Markdown mark for code or emphasis.
pub fn encloses(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '<' | '>' | '`' | '*' | '_')
        || matches!(
            letter.general_category(),
            GeneralCategory::OpenPunctuation
                | GeneralCategory::ClosePunctuation
                | GeneralCategory::InitialPunctuation
                | GeneralCategory::FinalPunctuation
        )
}
