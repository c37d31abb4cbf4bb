//! One drawing of the game, in parts, so that a change costs only the parts that it touches.

use std::fmt;

use app::{Message, screens::KeySteps};

/// Marks a part's place in the frame. A player's text cannot forge it, as `<` is escaped there.
pub(crate) const GAP: &str = "<!---->";

/// The parts that hold the stones and their counts.
pub(crate) const PATCHED_PARTS: [&str; 4] = ["far-rim", "field", "near-rim", "six"];

/// The game's HTML, and what its controls do.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    /// What is around the parts, with a [`GAP`] for each.
    pub(crate) frame: String,
    pub(crate) parts: Vec<Part>,
    /// What each control does.
    pub handlers: Vec<(HandlerId, Handler)>,
    /// How keys and presses are to be read.
    pub input: InputRules,
    /// Whether the guide, which is part of the document, shows below the screen.
    pub has_guide: bool,
}

/// What the shell must know as a key or a press comes, to decide whether the browser may have it.
#[derive(Clone, Copy, Debug, Default)]
pub struct InputRules {
    /// Where the arrow keys step through a game.
    pub key_steps: KeySteps,
    /// Whether holding a pit previews its sowing.
    pub has_previews: bool,
    /// Whether a sheet covers the page.
    pub has_sheet: bool,
    /// Whether digits enter counts instead of sowing.
    pub takes_counts: bool,
}

/// A control's `data-on`. Each part numbers its own controls, so that one more button changes no other part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandlerId {
    part: usize,
    index: usize,
}

impl fmt::Display for HandlerId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.part, self.index)
    }
}

/// One element that can be redrawn on its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// The element's id.
    pub id: &'static str,
    /// The element, with all that is in it.
    pub html: String,
}

/// A small element of the board, as a landing stone leaves it. The page may lack it.
#[derive(Clone, Debug)]
pub struct Patch {
    /// The element's id.
    pub id: String,
    /// The element.
    pub html: String,
}

/// What a control does.
#[derive(Clone, Debug)]
pub enum Handler {
    /// A click sends this message.
    Click(Message),
    /// A form sends the message made from its fields.
    Form(fn(&ReadField) -> Message),
}

/// Gives the text in the form's field with this name.
pub type ReadField<'a> = dyn Fn(&str) -> String + 'a;

impl Drawn {
    /// Adds a control to the part that is being drawn.
    pub(crate) fn add_handler(&mut self, handler: Handler) -> HandlerId {
        let part = self.parts.len();
        let previous = self.handlers.last().map(|(id, _)| id).filter(|id| id.part == part);
        let id = HandlerId { part, index: previous.map_or(0, |id| id.index + 1) };
        self.handlers.push((id, handler));
        id
    }

    /// What the control with this `data-on` does.
    pub fn handler(&self, data_on: &str) -> Option<&Handler> {
        let (part, index) = data_on.split_once('.')?;
        let wanted = HandlerId { part: part.parse().ok()?, index: index.parse().ok()? };
        self.handlers.iter().find(|(id, _)| *id == wanted).map(|(_, handler)| handler)
    }

    /// Notes that [`Patch`]es have changed the page, so that the next drawing replaces the board.
    pub fn note_patches(&mut self) {
        let patched = self.parts.iter_mut().filter(|part| PATCHED_PARTS.contains(&part.id));
        patched.for_each(|part| part.html.clear());
    }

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
