//! A message with its references inlined.

/// The keys of the messages that a first game does without start with these.
const LATER: &[&str] = &[
    "analysis-",
    "back-to-re",
    "back-to-story",
    "backup-",
    "editor-",
    "equal-pits",
    "gain-",
    "graph-",
    "how-",
    "lesson-",
    "lessons-",
    "line-",
    "notice-cleared",
    "notice-confirm-",
    "notice-earlier-",
    "notice-file-",
    "notice-not-",
    "notice-other-",
    "notice-own-",
    "notice-record-",
    "notice-retry-",
    "notice-same-",
    "notice-un",
    "offer-clear",
    "offer-o",
    "pit-best-",
    "pit-is-",
    "pit-keeps-",
    "pit-value",
    "puzzle-",
    "puzzles-none",
    "question-",
    "reason-",
    "refused-",
    "retry-",
    "review-",
    "side-game",
    "stepped-back",
    "story-",
    "theme-",
    "verdict-",
    "warning",
    "why-",
];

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

    /// Whether only the static page needs the message.
    pub fn is_guide(&self) -> bool {
        self.key.starts_with("guide-")
    }

    /// Whether the page fetches the message only when it is first needed.
    pub fn comes_later(&self) -> bool {
        LATER.iter().any(|start| self.key.starts_with(start))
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
