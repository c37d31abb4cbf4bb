use kalah::{Cell, Level, Opponent, Pit, SavedGame, Side};
use worker::{Report, Ticket, WorkerKind};

use super::{AnalysisStep, Arrow, Effect, Export, RetryStep, ReviewStep, study::StudyStep};
use crate::{preferences::Preference, shelf::News};

/// Something that the player did, or that happened to the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A pit or its button was pressed.
    Sow(Side, Pit),
    /// A digit key was pressed.
    Digit(Pit),
    /// "Undo".
    Undo,
    /// "New game".
    NewGame,
    /// One of the game's settings was chosen.
    Set(Setting),
    /// One of the player's preferences was chosen.
    Prefer(Preference),
    /// "Repeat last turn".
    RepeatTurn,

    /// The pointer is on this cell, or on none.
    Point(Option<Cell>),
    /// Keyboard focus is on this cell, or on none.
    Focus(Option<Cell>),
    /// An arrow key was pressed on a cell of the board.
    Arrow(Cell, Arrow),
    /// A control that changes no state was pressed.
    Perform(Box<Effect>),
    /// "Rules".
    ShowRules,
    /// The notice was closed.
    DismissNotice,

    /// "Save .json".
    Save,
    /// "Copy".
    Copy,
    /// "Share".
    Share,
    /// The clipboard took this.
    Copied(Export),
    /// The clipboard is missing, or would not take this.
    CopyRefused(Export),
    /// The share sheet took the link.
    Shared,
    /// A saved game or a link, from a file or pasted.
    Load(String),
    /// A file was not read.
    FileRefused(FileFault),
    /// The page's address has this fragment, with its `#`.
    OpenFragment(String),
    /// A game was brought back.
    Resume(SavedGame),
    /// "Clear recent games".
    AskToClearRecent,
    /// Clearing the recent games was confirmed.
    ClearRecent,
    /// News from storage.
    Shelf(News),

    /// "Hint", for its first step or its second.
    Hint,
    /// Review this game, or else the one in progress.
    OpenReview(Option<SavedGame>),
    /// Something done in a review.
    Review(ReviewStep),
    /// Something done while retrying.
    Retry(RetryStep),
    /// Something done on the analysis board.
    Analysis(AnalysisStep),
    /// Back to the game in progress.
    Leave,
    /// A step through the lessons.
    Study(StudyStep),

    /// The wait with this ticket is over.
    Elapsed(Ticket),
    /// A worker spoke.
    Report(WorkerKind, Report),
    /// A worker crashed, fell silent or did not load, and is gone.
    WorkerFailed(WorkerKind),
    /// The player asked to try workers that were given up on again.
    ReviveWorkers,
    /// Whether the device asks for reduced motion.
    ReduceMotion(bool),
    /// A later release is installed, and a reload would start it.
    NewRelease,
}

impl From<Effect> for Message {
    fn from(effect: Effect) -> Self {
        Self::Perform(Box::new(effect))
    }
}

/// One of the settings that are saved with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// "Play against".
    Opponent(Opponent),
    /// "Computer level".
    Level(Level),
    /// "Sows first".
    First(Side),
}

/// Why a file was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// It is over the limit for a saved game.
    TooLarge,
    /// The browser could not read it.
    Unreadable,
}
