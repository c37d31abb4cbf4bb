//! A link's envelope, written from `docs/formats.md` without the crate's code.

pub const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A link with a true length and true check digits, whatever its body.
pub fn sealed(version_and_kind: &str, body: &str) -> String {
    let digit = |value: usize| char::from(DIGITS.as_bytes()[value % 62]);
    let text = format!("{version_and_kind}{}{}{body}", digit(body.len() / 62), digit(body.len()));
    let sum = text.chars().fold(0, |sum, c| (sum * 62 + DIGITS.find(c).unwrap()) % 14_776_331);
    let check: String = (0..4).map(|place| digit(sum / 62_usize.pow(place))).collect();
    format!("#k{text}{check}")
}
