//! The one message below the board.

use super::{App, Effect, Message, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
    pub extra: Option<Extra>,
}

/// What a notice holds besides its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extra {
    /// Text to copy by hand.
    Text(String),
    /// A button and its message.
    Offer(&'static str, Message),
}

impl Notice {
    pub fn news(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_problem: false, extra: None }
    }

    pub fn problem(text: impl Into<String>) -> Self {
        Self { is_problem: true, ..Self::news(text) }
    }

    pub fn with(self, extra: Extra) -> Self {
        Self { extra: Some(extra), ..self }
    }
}

impl App {
    /// Shows a notice and says it.
    pub(super) fn notify(&mut self, notice: Notice) {
        self.announce(notice.text.clone());
        self.notice = Some(notice);
        self.effects.push(Effect::Reveal(Spot::Notice));
    }
}
