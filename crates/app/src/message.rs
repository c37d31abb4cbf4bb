//! All that can happen to the page.

use kalah::{Cell, Pit, Side, Strength};
use worker::{Report, Ticket, WorkerKind};

use crate::{
    model::{ArchiveReply, Arrow, Export, LoadFault, Offer, Overlay, Preference, Slot},
    screens::{Action, Section},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A pit or its button was pressed.
    Sow(Side, Pit),
    Digit(Pit),
    /// A store was pressed, which it can be only while the player is pointing.
    Store(Side),
    /// A pit was held down for its preview, and let go.
    Held(Side, Pit),
    /// The board was pressed, but not on a pit.
    Hurry,
    RepeatTurn,
    /// The pointer is on this cell, or on none.
    Point(Option<Cell>),
    /// The pointer is on a chip that stands for this pit.
    Light(Cell),
    /// Keyboard focus is on this cell, or on none.
    Focus(Option<Cell>),
    /// An arrow key was pressed on a cell of the board.
    Arrow(Cell, Arrow),

    /// A key that steps through a game was pressed.
    Step(Arrow),

    /// Something done on the top screen.
    Screen(Action),
    Show(Overlay),
    Section(Section),
    /// Start a new game against the computer at this level, from any screen.
    Challenge(Strength),
    /// The same for a step of the path, in which the player opens: from the second seat, even a good
    /// player loses to Hard.
    ChallengeOnPath(Strength),
    /// Go to what Learn advises next, from any screen.
    NextForYou,
    /// Play the board on show against the computer, in a side game.
    PlayOn,
    /// Go up one step.
    Back,
    /// The browser is at an entry of its history. This is also the first message of a visit.
    /// `fragment` is empty or starts with `#`; `depth` is what a `HistoryStep` gave the entry.
    Navigated {
        fragment: String,
        depth: Option<usize>,
    },

    Prefer(Preference),
    /// Do what a notice offers.
    Accept(Offer),
    DismissNotice,

    Games(GamesAction),
    PickFile,
    /// Save everything on the device as one file.
    SaveBackup,
    /// The text of a file, or what was pasted.
    Load(String),
    NotLoaded(LoadFault),
    Copy(Export),
    /// The clipboard took this text.
    Copied(Export),
    /// The clipboard is missing, or would not take this text.
    CopyRefused(Export),
    /// The share sheet took the link.
    Shared,
    /// The share sheet closed without taking this link.
    NotShared(Export),

    /// Another tab may have changed storage. `in_front` says that the player has turned to this one.
    StorageChanged {
        in_front: bool,
    },
    Archive(ArchiveReply),
    /// Whether the browser has promised never to clear our storage.
    StorageKept(bool),
    /// The text of the bank of puzzles; `None` if it could not be fetched.
    PuzzlesFetched(Option<String>),
    /// The player has picked the language with this tag.
    ChooseLanguage(&'static str),
    /// The tag of the language that the page has changed to; `None` if it could not be fetched.
    LanguageFetched(Option<&'static str>),
    /// The wait with this ticket is over.
    Elapsed(Ticket),
    Report(WorkerKind, Report),
    /// A worker crashed, fell silent or did not load, and is gone.
    WorkerFailed(WorkerKind),
    /// The player asked to try workers that were given up on again.
    RestartWorkers,
    /// Whether the device asks for reduced motion.
    ReduceMotion(bool),
    /// Whether the window is tall enough for an upright board.
    Tall(bool),
    /// Whether the page is out of sight, as behind another tab or app.
    Hidden(bool),
    /// Changes nothing, but has the page drawn.
    Redraw,
    /// A later release is installed, and a reload would start it.
    NewRelease,
    Reload,
}

/// Something done with the list of games, or with the record that is derived from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamesAction {
    Resume(Slot),
    Review(Slot),
    Remove(Slot),
    ListMore,
    AskToClear,
    AskToClearRecord,
    AskToClearUnreadable,
}

impl<A: Into<Action>> From<A> for Message {
    fn from(action: A) -> Self {
        Self::Screen(action.into())
    }
}
