//! Inlines references, and refuses the Fluent that the formatter leaves out.

use fluent_syntax::{
    ast::{self, CallArguments, Expression, InlineExpression, PatternElement, VariantKey},
    unicode::unescape_unicode_to_string,
};

use crate::{
    Cause, Faults, Message, format,
    message::{Piece, Select, Variant},
    source::{self, Definition},
};

/// The exported messages of a file, in its order.
pub fn messages(source: &str, faults: &mut Faults) -> Vec<Message> {
    let definitions = source::definitions(source, faults);
    let mut resolver = Resolver { definitions: &definitions, path: Vec::new(), faults };
    let mut messages = Vec::new();
    for definition in &definitions {
        // Parts and terms are resolved too, to check those that nothing uses.
        let pattern = resolver.reference(&definition.key, Scope::Caller);
        if definition.is_exported() {
            messages.push(Message::new(&definition.key, pattern));
        }
    }
    messages
}

/// Where variables come from.
#[derive(Clone, Copy)]
enum Scope<'a> {
    /// The page gives them at run time.
    Caller,
    /// Inside a term, which sees only the names and values passed to it.
    Term(&'a [(&'a str, String)]),
}

struct Resolver<'a> {
    definitions: &'a [Definition<'a>],
    /// The keys being inlined, outermost first.
    path: Vec<&'a str>,
    faults: &'a mut Faults,
}

impl Resolver<'_> {
    fn reference(&mut self, key: &str, scope: Scope) -> Vec<Piece> {
        let Some(definition) = self.definitions.iter().find(|it| it.key == key) else {
            return self.refuse(Cause::UnknownReference(key.to_owned()));
        };
        if self.path.contains(&key) {
            return self.refuse(Cause::Cycle);
        }
        self.path.push(&definition.key);
        let pieces = self.pattern(&definition.pattern, scope);
        self.path.pop();
        pieces
    }

    fn pattern(&mut self, pattern: &ast::Pattern<&str>, scope: Scope) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut lines = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => lines.push_str(value),
                PatternElement::Placeable { expression } => {
                    pieces.extend(self.text(&unwrapped(&lines)));
                    lines.clear();
                    pieces.extend(self.expression(expression, scope));
                }
            }
        }
        pieces.extend(self.text(&unwrapped(&lines)));
        pieces
    }

    fn text(&mut self, text: &str) -> Vec<Piece> {
        if text.bytes().any(format::is_mark) {
            return self.refuse(Cause::Unsupported("control characters"));
        }
        vec![Piece::Text(with_pits_marked(text))]
    }

    fn expression(&mut self, expression: &Expression<&str>, scope: Scope) -> Vec<Piece> {
        match expression {
            Expression::Inline(inline) => self.inline(inline, scope),
            Expression::Select { selector, variants } => match selector {
                InlineExpression::VariableReference { id } => self.select(id.name, variants, scope),
                InlineExpression::FunctionReference { .. } => {
                    self.refuse(Cause::Unsupported("functions"))
                }
                _ => self.refuse(Cause::Unsupported("selectors other than variables")),
            },
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, scope: Scope) -> Vec<Piece> {
        use InlineExpression as Inline;
        match inline {
            Inline::StringLiteral { value } => self.text(&unescape_unicode_to_string(value)),
            Inline::VariableReference { id } => match scope {
                Scope::Caller => vec![Piece::Print(id.name.to_owned())],
                Scope::Term(passed) => match value_of(id.name, passed) {
                    Some(value) => self.text(value),
                    None => self.refuse(Cause::NotPassed(id.name.to_owned())),
                },
            },
            Inline::MessageReference { id, attribute: None } => self.reference(id.name, scope),
            Inline::TermReference { id, attribute: None, arguments } => {
                match arguments.as_ref().map_or(Some(Vec::new()), named_strings) {
                    Some(passed) => self.reference(&format!("-{}", id.name), Scope::Term(&passed)),
                    None => {
                        self.refuse(Cause::Unsupported("term arguments other than named strings"))
                    }
                }
            }
            Inline::Placeable { expression } => self.expression(expression, scope),
            Inline::MessageReference { .. } | Inline::TermReference { .. } => {
                self.refuse(Cause::Unsupported("attributes"))
            }
            Inline::FunctionReference { .. } => self.refuse(Cause::Unsupported("functions")),
            Inline::NumberLiteral { .. } => self.refuse(Cause::Unsupported("number literals")),
        }
    }

    fn select(&mut self, variable: &str, all: &[ast::Variant<&str>], scope: Scope) -> Vec<Piece> {
        if let Scope::Term(passed) = scope {
            let value = value_of(variable, passed);
            let named = all.iter().find(|variant| variant_key(variant).as_deref() == value);
            let chosen = named.or_else(|| all.iter().find(|variant| variant.default));
            return chosen.map(|variant| self.pattern(&variant.value, scope)).unwrap_or_default();
        }
        let mut variants: Vec<Variant> = Vec::new();
        for variant in all {
            let Some(key) = variant_key(variant) else {
                self.refuse(Cause::Unsupported("numbers other than 32-bit integers"));
                continue;
            };
            if variants.iter().any(|earlier| earlier.key == key) {
                self.refuse(Cause::DuplicateVariant(key.clone()));
            }
            let pattern = self.pattern(&variant.value, scope);
            variants.push(Variant { key, is_default: variant.default, pattern });
        }
        vec![Piece::Select(Select { variable: variable.to_owned(), variants })]
    }

    /// Blames the innermost definition, and yields nothing so that checking can go on.
    fn refuse(&mut self, cause: Cause) -> Vec<Piece> {
        self.faults.add(self.path.last().copied().unwrap_or_default(), cause);
        Vec::new()
    }
}

fn variant_key(variant: &ast::Variant<&str>) -> Option<String> {
    match variant.key {
        VariantKey::Identifier { name } => Some(name.to_owned()),
        VariantKey::NumberLiteral { value } => value.parse().ok().map(|n: i32| n.to_string()),
    }
}

fn named_strings<'a>(arguments: &CallArguments<&'a str>) -> Option<Vec<(&'a str, String)>> {
    let named = arguments.named.iter().map(|argument| match argument.value {
        InlineExpression::StringLiteral { value } => {
            Some((argument.name.name, unescape_unicode_to_string(value).into()))
        }
        _ => None,
    });
    if arguments.positional.is_empty() { named.collect() } else { None }
}

fn value_of<'a>(variable: &str, passed: &'a [(&str, String)]) -> Option<&'a str> {
    passed.iter().find(|(name, _)| *name == variable).map(|(_, value)| value.as_str())
}

/// Turns `@3`, the learner's pit, and `^3`, the opponent's, into what a pit's argument prints.
fn with_pits_marked(text: &str) -> String {
    let marked =
        text.char_indices().map(|(at, letter)| match (letter, text.as_bytes().get(at + 1)) {
            ('@', Some(b'1'..=b'6')) => format::BOTTOM_PIT,
            ('^', Some(b'1'..=b'6')) => format::TOP_PIT,
            _ => letter,
        });
    marked.collect()
}

/// Turns each run of line breaks, with the indentation around it, into one space.
fn unwrapped(text: &str) -> String {
    let mut lines = text.split('\n');
    let first = lines.next().unwrap_or_default().to_owned();
    lines.fold(first, |joined, line| {
        format!("{} {}", joined.trim_end_matches([' ', '\r']), line.trim_start_matches(' '))
    })
}
