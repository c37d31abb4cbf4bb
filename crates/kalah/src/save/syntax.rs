//! Text to JSON, with faults explained to someone who has never heard of JSON.

use serde_json::Value;

use super::{LoadError, MAX_SAVE_BYTES};
use crate::Quoted;

/// What makes text invalid JSON.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxFault {
    /// The text stops early.
    #[error("it is cut short")]
    CutShort,
    /// A word processor or chat app replaced the quotes.
    #[error("it has curly quotes where straight ones (\") belong")]
    CurlyQuotes,
    /// Something stands before the opening brace.
    #[error("it starts with the text {0}, not with {{")]
    TextBefore(Quoted),
    /// Something follows the closing brace.
    #[error("the text {0} follows the closing }}")]
    TextAfter(Quoted),
    /// Any other fault, in the parser's words.
    #[error("{cause}, at {near}")]
    Other {
        /// What the parser expected.
        cause: String,
        /// What it found.
        near: Quoted,
    },
}

pub(super) fn parse(text: &str) -> Result<Value, LoadError> {
    if text.len() > MAX_SAVE_BYTES {
        return Err(LoadError::TooLarge);
    }
    // Mail and chat apps indent with no-break spaces, which JSON does not count as spacing.
    let text: String = text
        .trim_start_matches('\u{feff}')
        .chars()
        .map(|c| if c.is_whitespace() && !c.is_ascii() { ' ' } else { c })
        .collect();
    let body = text.trim_start();
    if body.is_empty() {
        return Err(LoadError::Empty);
    }
    serde_json::from_str(&text).map_err(|error| {
        let (offset, fault) = if body.starts_with('{') {
            diagnose(&text, &error)
        } else {
            (text.len() - body.len(), SyntaxFault::TextBefore(first_line(body)))
        };
        let lines = text[..offset].split('\n');
        let column = 1 + lines.clone().next_back().map_or(0, |line| line.chars().count());
        LoadError::Syntax { line: lines.count(), column, fault }
    })
}

/// The byte offset and the cause of a fault in text that starts as an object.
fn diagnose(text: &str, error: &serde_json::Error) -> (usize, SyntaxFault) {
    let earlier_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let line_start: usize = earlier_lines.map(str::len).sum();
    let offset = text.floor_char_boundary((line_start + error.column()).saturating_sub(1));
    let rest = &text[offset..];
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();

    let curly = text.find(['“', '”', '„', '‘', '’']).filter(|&found| found <= offset);
    if let Some(found) = curly {
        (found, SyntaxFault::CurlyQuotes)
    } else if error.is_eof() || (rest.trim().is_empty() && !text.trim_end().ends_with('}')) {
        (text.trim_end().len(), SyntaxFault::CutShort)
    } else if cause == "trailing characters" {
        (offset, SyntaxFault::TextAfter(first_line(rest)))
    } else {
        (offset, SyntaxFault::Other { cause: cause.to_owned(), near: first_line(rest) })
    }
}

fn first_line(text: &str) -> Quoted {
    Quoted::new(text.lines().next().unwrap_or_default())
}
