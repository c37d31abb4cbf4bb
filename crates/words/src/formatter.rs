//! Fills in one message of a pack.

use crate::{
    Arg, Locale,
    format::{BODY, CLOSE, FIRST_INDEX, PRINT, SELECT, VARIANT, is_mark},
    pits,
};

/// What a player with a name selects as.
const NAMED: &str = "named";
const ISOLATE: &str = "\u{2068}";
const END_ISOLATE: &str = "\u{2069}";

/// Arguments are only ever copied to the output, so their text cannot act as pack syntax.
pub fn fill(pattern: &str, args: &[Arg], locale: &dyn Locale) -> String {
    let mut formatter = Formatter { rest: pattern, args, locale, out: String::new() };
    formatter.pattern(true);
    formatter.out
}

struct Formatter<'a> {
    rest: &'a str,
    args: &'a [Arg<'a>],
    locale: &'a dyn Locale,
    out: String,
}

impl<'a> Formatter<'a> {
    /// Reads a pattern, printing it if it is `shown`, and returns the mark that ends it.
    fn pattern(&mut self, shown: bool) -> Option<u8> {
        loop {
            let text = self.text()?;
            if shown {
                self.out.push_str(text);
            }
            match self.byte()? {
                PRINT => {
                    let arg = self.arg()?;
                    if shown {
                        self.print(arg);
                    }
                }
                SELECT => self.select(shown)?,
                mark => return Some(mark),
            }
        }
    }

    fn select(&mut self, mut wanted: bool) -> Option<()> {
        let arg = self.arg()?;
        let mut mark = self.byte()?;
        while mark == VARIANT {
            let key = self.text()?;
            self.byte().filter(|&mark| mark == BODY)?;
            let chosen = wanted && (key.is_empty() || self.matches(arg, key));
            wanted &= !chosen;
            mark = self.pattern(chosen)?;
        }
        (mark == CLOSE).then_some(())
    }

    fn matches(&self, arg: Arg, variant: &str) -> bool {
        match arg {
            Arg::Number(n) => match variant.parse::<i32>() {
                Ok(exact) => exact == n,
                Err(_) => self.locale.plural(n) == variant,
            },
            Arg::Pit(_, pit) => self.matches(Arg::Number(pit.number().into()), variant),
            Arg::Text(key) | Arg::Choice { key, .. } => key == variant,
        }
    }

    fn print(&mut self, arg: Arg) {
        match arg {
            Arg::Number(n) => self.out.push_str(&self.locale.number(n)),
            Arg::Pit(side, pit) => self.out.push_str(&pits::marked(side, pit)),
            // A name written from right to left would draw the numbers beside it into its own order.
            Arg::Choice { key: NAMED, text }
                if text.chars().any(is_right_to_left) && !self.out.ends_with(ISOLATE) =>
            {
                self.out.extend([ISOLATE, text, END_ISOLATE]);
            }
            Arg::Text(text) | Arg::Choice { text, .. } => self.out.push_str(text),
        }
    }

    fn arg(&mut self) -> Option<Arg<'a>> {
        let index = self.byte()?.checked_sub(FIRST_INDEX)?;
        self.args.get(usize::from(index)).copied()
    }

    /// Takes everything before the next mark.
    fn text(&mut self) -> Option<&'a str> {
        self.take(self.rest.bytes().position(is_mark).unwrap_or(self.rest.len()))
    }

    fn byte(&mut self) -> Option<u8> {
        self.take(1)?.bytes().next()
    }

    fn take(&mut self, bytes: usize) -> Option<&'a str> {
        let (taken, rest) = self.rest.split_at_checked(bytes)?;
        self.rest = rest;
        Some(taken)
    }
}

/// The right-to-left mark, and the blocks that Unicode sets aside for right-to-left scripts.
const fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{200f}' | '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

#[cfg(test)]
mod tests;
