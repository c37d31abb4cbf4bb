//! What the app asks of the shell.

use std::rc::Rc;

use kalah::{Cell, Line, Side};
use worker::{Request, Ticket, WorkerKind};

use super::archive::ArchiveRequest;

/// Something for the shell to do, once the new state is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Send `Message::Elapsed` with this ticket later.
    Wait {
        ticket: Ticket,
        millis: u32,
    },
    /// Post a request to a worker, starting it if need be.
    Ask(WorkerKind, Request),
    /// Stop this worker and send `Message::WorkerFailed` after so many milliseconds, unless another
    /// `Watch` for it comes first. `None` only cancels.
    Watch(WorkerKind, Option<u32>),
    History(HistoryStep),
    /// Answer with `Message::Archive`.
    Archive(ArchiveRequest),
    Download(Download),
    Copy(Export),
    /// Offer a link to the share sheet, or else to the clipboard.
    Share {
        url: String,
        turn: Option<Box<SentTurn>>,
    },
    PickFile,
    /// Ask the browser never to clear our storage, and answer with `Message::StorageKept`.
    KeepStorage,
    /// Answer with `Message::PuzzlesFetched`.
    FetchPuzzles,
    /// Change to the language with this tag, and answer with `Message::LanguageFetched`.
    UseLanguage(String),
    Focus(Target),
    ScrollTo(Target),
    /// Empty a text field.
    Empty(Target),
    Reload,
}

/// A change to the browser's history. An entry's `depth` comes back in `Message::Navigated`, and
/// its `fragment` is empty or starts with `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryStep {
    Push { depth: usize, fragment: String },
    Replace { depth: usize, fragment: String },
    Back(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Game,
    Backup,
}

impl FileKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Game => "mancala-game.json",
            Self::Backup => "mancala-backup.json",
        }
    }
}

/// A file for the browser to save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub kind: FileKind,
    pub text: Rc<str>,
}

/// Text on its way out of the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    /// What a file would hold.
    File(Download),
    Pits(String),
    /// The address, perhaps after a sentence about it.
    Link(String),
}

/// A game by link as it is being sent, for the sentence that goes with the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentTurn {
    pub line: Line,
    pub sender: Side,
}

impl Export {
    pub fn text(&self) -> &str {
        match self {
            Self::File(file) => &file.text,
            Self::Pits(text) | Self::Link(text) => text,
        }
    }
}

/// A part of the page that an effect can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Whose turn it is.
    Status,
    Cell(Cell),
    Notice,
    /// The text in a notice that is to be copied by hand.
    NoticeText,
    /// The field for a pasted game.
    Pasted,
    /// The heading of a screen's panel.
    Panel,
    /// The sheet that is open.
    Sheet,
    /// The buttons that open the two sheets.
    Plate,
    Preferences,
    /// How to keep everything safe.
    Backups,
    /// The selected entry in a list of moves.
    CurrentMove,
}
