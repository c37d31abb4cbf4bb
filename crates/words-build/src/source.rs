//! Parses a Fluent file into its messages and terms.

use fluent_syntax::{
    ast::{Entry, Pattern},
    parser::{self, ParserError},
};

use crate::{Cause, Faults};

/// A message, or a term, whose key starts with a hyphen.
pub struct Definition<'a> {
    pub key: String,
    pub pattern: Pattern<&'a str>,
}

impl Definition<'_> {
    pub fn is_exported(&self) -> bool {
        !self.key.starts_with('-') && !self.key.starts_with("part-")
    }
}

/// The definitions in the file's order. A broken definition is kept with no text, so that it is
/// not also reported as missing.
pub fn definitions<'a>(source: &'a str, faults: &mut Faults) -> Vec<Definition<'a>> {
    let source = source.trim_start_matches('\u{feff}');
    let (resource, errors) =
        parser::parse(source).map_or_else(|partial| partial, |whole| (whole, Vec::new()));
    for error in &errors {
        report(source, error, faults);
    }
    let mut definitions: Vec<Definition> = Vec::new();
    for entry in resource.body {
        let (key, pattern, attributes) = match entry {
            Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
            Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
            Entry::Junk { content } if first_line(content).contains('=') => {
                (leading_key(content).to_owned(), None, Vec::new())
            }
            _ => continue,
        };
        if !attributes.is_empty() {
            faults.add(&key, Cause::Unsupported("attributes"));
        }
        if !key.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')) {
            faults.add(&key, Cause::KeySpelling);
        }
        if definitions.iter().any(|earlier| earlier.key == key) {
            faults.add(&key, Cause::DuplicateKey);
        } else {
            let pattern = pattern.unwrap_or(Pattern { elements: Vec::new() });
            definitions.push(Definition { key, pattern });
        }
    }
    definitions
}

fn report(source: &str, error: &ParserError, faults: &mut Faults) {
    let entry = error.slice.clone().unwrap_or(error.pos.start..source.len());
    let text = source.get(entry.clone()).unwrap_or_default();
    // An unclosed brace is noticed only at the next entry, which is not the one to mend.
    let offset = error.pos.start.min(entry.start + text.trim_end().len());
    let line = source[..source.floor_char_boundary(offset)].split('\n').count();
    faults.add(leading_key(text), Cause::Syntax { line, problem: error.to_string() });
}

fn first_line(entry: &str) -> &str {
    entry.lines().next().unwrap_or_default()
}

fn leading_key(entry: &str) -> &str {
    first_line(entry).split('=').next().unwrap_or_default().trim()
}
