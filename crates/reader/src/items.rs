//! Splitting a list of numbers, however it is punctuated.

use std::mem;

use crate::unicode;

/// What stands between a list's separators.
#[derive(Default)]
pub struct Items {
    /// Where two commas have nothing between them, there is an empty item.
    pub texts: Vec<String>,
    /// How many items come before each bracket, bar or line break.
    pub breaks: Vec<usize>,
}

impl Items {
    /// `text` must be [`unicode::plain`].
    pub fn of(text: &str) -> Self {
        let mut items = Self::default();
        let (mut word, mut commas, mut has_break) = (String::new(), 0, false);
        let is_closing = |it: char| it == '.' || it.is_whitespace() || unicode::encloses(it);
        let mut letters = text.trim_end_matches(is_closing).chars().chain([' ']).peekable();
        while let Some(letter) = letters.next() {
            let is_minus = word.is_empty() && letters.peek().is_some_and(char::is_ascii_digit);
            let is_break = matches!(letter, '\n' | '\r' | '|' | '/') || unicode::encloses(letter);
            let separates = match letter {
                '-' => !is_minus,
                ',' | ';' | ':' | '→' | '·' | '・' => true,
                _ => is_break || letter.is_whitespace(),
            };
            if !separates {
                word.push(letter);
                continue;
            }
            if !word.is_empty() {
                if commas > 1 && !items.texts.is_empty() {
                    items.texts.push(String::new());
                }
                items.breaks.extend(has_break.then_some(items.texts.len()));
                items.add(&mem::take(&mut word));
                (commas, has_break) = (0, false);
            }
            commas += usize::from(matches!(letter, ',' | ';'));
            has_break |= is_break;
        }
        items
    }

    /// One full stop makes a decimal, but several can only be separators.
    fn add(&mut self, word: &str) {
        if word.bytes().filter(|&byte| byte == b'.').count() > 1 {
            self.texts.extend(word.split('.').map(str::to_owned));
        } else {
            self.texts.push(word.to_owned());
        }
    }

    /// Whether at least half of them have digits, so that they are meant as numbers.
    pub fn are_numbers(&self) -> bool {
        let numbers = self.texts.iter().filter(|it| it.bytes().any(|byte| byte.is_ascii_digit()));
        2 * numbers.count() >= self.texts.len()
    }
}
