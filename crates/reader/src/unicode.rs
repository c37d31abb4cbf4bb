//! Other scripts' digits and punctuation, as their ASCII equivalents.

/// Inclusive ranges of code points.
struct Class(&'static [(u16, u16)]);

include!(concat!(env!("OUT_DIR"), "/classes.rs"));

/// From a full-width form to the ASCII character that it shows.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

impl Class {
    /// How far into its range a member lies.
    fn offset(&self, letter: char) -> Option<u16> {
        let code = u16::try_from(letter).ok()?;
        self.0.iter().find(|it| (it.0..=it.1).contains(&code)).map(|it| code - it.0)
    }
}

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
        // A Japanese keyboard types this for a hyphen.
        'ー' => Some('-'),
        _ if letter.is_whitespace() => Some(' '),
        _ if DASHES.offset(letter).is_some() => Some('-'),
        _ if INVISIBLE.offset(letter).is_some() => None,
        // Every script's digits run from 0 to 9.
        _ => {
            DIGITS.offset(letter).map_or(Some(letter), |it| char::from_digit((it % 10).into(), 10))
        }
    }
}

/// Whether it is a bracket, a quotation mark, or one of Markdown's marks for code and emphasis.
pub fn encloses(letter: char) -> bool {
    matches!(letter, '<' | '>' | '`' | '*' | '_') || ENCLOSING.offset(letter).is_some()
}

/// The text with every control, invisible or direction-changing character written as an escape.
///
/// ```
/// assert_eq!(reader::visible("é\u{202e}\t"), r"é\u{202e}\u{9}");
/// ```
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        let is_odd_space = letter.is_whitespace() && letter != ' ';
        if letter.is_control() || is_odd_space || INVISIBLE.offset(letter).is_some() {
            shown.extend(letter.escape_unicode());
        } else {
            shown.push(letter);
        }
    }
    shown
}
