//! One drawing of the game, in parts, so that a change costs only the parts that it touches.

use crate::app::Message;

/// Stands in the frame for a part. Text cannot forge it, as its `<` would be escaped.
pub(super) const GAP: &str = "<!---->";

/// The game's HTML, and what its controls do.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    /// What is around the parts, with a [`GAP`] for each.
    pub(super) frame: String,
    pub(super) parts: Vec<Part>,
    /// Indexed by each control's `data-on`.
    pub handlers: Vec<Handler>,
}

/// One element that can be redrawn on its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// The element's id.
    pub id: &'static str,
    /// The element, with all that is in it.
    pub html: String,
}

/// What a control does.
#[derive(Clone, Debug)]
pub enum Handler {
    /// A click sends this message.
    Click(Message),
    /// A form sends the message made from the text of its fields, joined by commas.
    Text(fn(String) -> Message),
}

impl Drawn {
    /// The contents of the game's element.
    pub fn html(&self) -> String {
        let parts = self.parts.iter().map(|part| part.html.as_str()).chain([""]);
        self.frame.split(GAP).zip(parts).flat_map(<[&str; 2]>::from).collect()
    }

    /// The parts that differ from an earlier drawing; `None` if the frame does.
    pub fn changed_parts<'a>(
        &'a self,
        earlier: &'a Self,
    ) -> Option<impl Iterator<Item = &'a Part>> {
        let pairs = || self.parts.iter().zip(&earlier.parts);
        let is_same_frame =
            self.frame == earlier.frame && pairs().all(|(part, old)| part.id == old.id);
        is_same_frame.then(|| pairs().filter(|(part, old)| part != old).map(|(part, _)| part))
    }
}
