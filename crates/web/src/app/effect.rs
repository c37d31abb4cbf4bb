use kalah::{Cell, Side};
use worker::{Request, Ticket, WorkerKind};

use crate::shelf::Change;

/// Something for the shell to do. Writes come before the new state is drawn, and the rest after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Send [`Message::Elapsed`](super::Message::Elapsed) later.
    Wait {
        /// Comes back with the message.
        ticket: Ticket,
        /// How much later.
        millis: u32,
    },
    /// Give a worker a job, starting it if need be.
    Ask(WorkerKind, Request),
    /// Say this in the live region.
    Announce(String),
    /// Write to storage.
    Store(Change),
    /// Save this text as a file.
    Download(String),
    /// Put this on the clipboard.
    Copy(Export),
    /// Offer this to the share sheet, or else to the clipboard.
    Share(Export),
    /// Ask the player for a file.
    PickFile,
    /// Move focus.
    Focus(Spot),
    /// Scroll into view.
    Reveal(Spot),
    /// Empty a text field.
    Empty(Spot),
    /// Give the Back button a step that leads to the game.
    MarkAway,
    /// Take that step away.
    MarkBack,
    /// Load the page again.
    Reload,
}

/// Text on its way out of the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    /// A saved game.
    Json(String),
    /// A link.
    Link(String),
}

impl Export {
    /// The text itself.
    pub fn text(&self) -> &str {
        match self {
            Self::Json(text) | Self::Link(text) => text,
        }
    }
}

/// An element that effects can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Whose turn it is, above the board.
    Status,
    /// A pit on the board.
    Cell(Cell),
    /// The hint.
    Hint,
    /// The notice.
    Notice,
    /// The text in the notice that is to be copied by hand.
    NoticeText,
    /// The field for a pasted game.
    Pasted,
    /// The heading of a mode's panel.
    Panel,
    /// The rules, below the game.
    Guide,
}

impl Spot {
    /// The element's id.
    pub fn id(self) -> String {
        match self {
            Self::Cell(cell) => return format!("cell-{}", cell.index(Side::Bottom)),
            Self::Status => "status",
            Self::Hint => "hint",
            Self::Notice => "notice",
            Self::NoticeText => "notice-text",
            Self::Pasted => "pasted",
            Self::Panel => "panel-heading",
            Self::Guide => "rules",
        }
        .to_owned()
    }
}
