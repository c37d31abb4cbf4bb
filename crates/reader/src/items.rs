//! Splitting a list of numbers, however it is punctuated.

use std::mem;

use kalah::Side;

use crate::unicode;

/// A list, split at its separators.
#[derive(Default)]
pub struct Items {
    /// Where two commas have nothing between them, there is an empty item.
    pub texts: Vec<String>,
    /// What stands before each item.
    pub gaps: Vec<String>,
    /// The side that a label in front names.
    pub side: Option<Side>,
}

impl Items {
    /// `text` must be [`unicode::plain`]. A label in front, such as `Moves:`, is passed over.
    pub fn of(mut text: &str) -> Self {
        let mut items = Self::default();
        if let Some((label, rest)) = text.split_once(':')
            // After a brace, the label is a key of damaged JSON, whose value is not a list of pits.
            && !label.contains('{')
            && let label = label.trim_matches(is_padding)
            && label.bytes().all(|byte| byte.is_ascii_alphabetic())
        {
            items.side = Side::BOTH.into_iter().find(|it| it.word().eq_ignore_ascii_case(label));
            text = rest;
        }
        let (mut word, mut gap) = (String::new(), String::new());
        let text = text.trim_end_matches(|it| is_padding(it) || matches!(it, '.' | '?' | '!'));
        let mut letters = text.chars().chain([' ']).peekable();
        while let Some(letter) = letters.next() {
            let separates = match letter {
                // A hyphen separates items, unless it is a minus sign.
                '-' => !word.is_empty() || !letters.peek().is_some_and(char::is_ascii_digit),
                ',' | ';' | ':' | '|' | '/' | '→' | '·' | '・' => true,
                _ => is_padding(letter),
            };
            if !separates {
                word.push(letter);
                continue;
            }
            if !word.is_empty() {
                items.add(&mem::take(&mut gap), &mem::take(&mut word));
            }
            gap.push(letter);
        }
        items
    }

    fn add(&mut self, mut gap: &str, word: &str) {
        let mut push = |gap: &str, text: &str| {
            // Empty cells before the first item are a spreadsheet's margin.
            if !text.is_empty() || !self.texts.is_empty() {
                self.gaps.push(gap.to_owned());
                self.texts.push(text.to_owned());
            }
        };
        if gap.matches([',', ';']).count() > 1 {
            push(gap, "");
        }
        // One full stop makes a decimal, but several can only be separators.
        if word.matches('.').count() > 1 {
            for text in word.split('.') {
                push(mem::replace(&mut gap, "."), text);
            }
        } else {
            push(gap, word);
        }
    }

    /// Whether at least half of the items have digits, so that the list is meant as numbers.
    pub fn are_numbers(&self) -> bool {
        let numbers = self.texts.iter().filter(|it| it.bytes().any(|byte| byte.is_ascii_digit()));
        2 * numbers.count() >= self.texts.len()
    }
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || unicode::encloses(letter)
}
