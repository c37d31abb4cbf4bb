//! A message with its references inlined.

/// A message that the page can ask for.
#[derive(Clone, Debug)]
pub struct Message {
    pub(crate) key: String,
    pub(crate) arguments: Vec<String>,
    pub(crate) pattern: Vec<Piece>,
}

impl Message {
    /// The key, as the file spells it.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The variables that the English message uses, in alphabetical order.
    pub fn arguments(&self) -> &[String] {
        &self.arguments
    }

    /// The whole text, if the message takes no arguments.
    pub fn fixed_text(&self) -> Option<String> {
        let pieces = self.pattern.iter().map(|piece| match piece {
            Piece::Text(text) => Some(text.as_str()),
            _ => None,
        });
        pieces.collect()
    }

    /// Whether the message is used only at build time, to draw the document around the game.
    pub fn is_guide(&self) -> bool {
        self.key.starts_with("guide-")
    }

    pub(crate) fn new(key: &str, pattern: Vec<Piece>) -> Self {
        let variables = nested(&pattern).into_iter().filter_map(|piece| match piece {
            Piece::Text(_) => None,
            Piece::Print(variable) | Piece::Select(Select { variable, .. }) => Some(variable),
        });
        let mut arguments: Vec<_> = variables.cloned().collect();
        arguments.sort();
        arguments.dedup();
        Self { key: key.to_owned(), arguments, pattern }
    }
}

#[derive(Clone, Debug)]
pub enum Piece {
    Text(String),
    Print(String),
    Select(Select),
}

#[derive(Clone, Debug)]
pub struct Select {
    pub variable: String,
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub key: String,
    pub is_default: bool,
    pub pattern: Vec<Piece>,
}

impl Variant {
    pub fn number(&self) -> Option<i32> {
        self.key.parse().ok()
    }
}

/// Every selection in the pattern, at any depth.
pub fn selects(pattern: &[Piece]) -> impl Iterator<Item = &Select> {
    nested(pattern).into_iter().filter_map(|piece| match piece {
        Piece::Select(select) => Some(select),
        _ => None,
    })
}

fn nested(pattern: &[Piece]) -> Vec<&Piece> {
    let mut pieces = Vec::new();
    for piece in pattern {
        pieces.push(piece);
        if let Piece::Select(select) = piece {
            pieces.extend(select.variants.iter().flat_map(|variant| nested(&variant.pattern)));
        }
    }
    pieces
}
