//! The one message that stays on the page until the player moves on.

use kalah::{Board, Cell, GameRecord, LoadError, Quoted};
use reader::Refusal;

use super::{effect::Export, game::Slot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Another game took the board. `displaced` is the game that was there, if it had begun.
    Arrived {
        how: Arrival,
        moves: usize,
        board: Board,
        displaced: Option<Slot>,
    },
    /// A new game took the place of the unfinished game in this slot.
    Abandoned(Slot),
    SameGame,
    /// The link is one that this device sent.
    OwnLink(Box<GameRecord>),
    EarlierTurn(Box<GameRecord>),
    /// The link is of a known game, but has other moves.
    OtherMoves(Box<GameRecord>),
    NotLoaded(LoadFault),
    NotAPosition(PositionFault),
    UnknownAddress,
    /// No puzzle has the id in a link, so another is on the board.
    UnknownPuzzle,
    /// The game that was stored last cannot be read.
    Unreadable(LoadError),
    Copied(Export),
    Shared,
    /// The share sheet closed without taking the link, perhaps because it had nowhere to send it.
    NotShared(Export),
    /// A backup was merged with what is on this device.
    Merged {
        new_games: usize,
        /// Whether storage took the whole backup.
        is_stored: bool,
        /// The puzzle rating before and after, if the backup's took the place of this device's.
        ratings: Option<[u16; 2]>,
    },
    /// There is no clipboard, so the text is shown.
    CopyByHand(Export),
    /// One of the recent games was removed.
    Removed,
    PutBack,
    ConfirmClearRecent,
    RecentCleared,
    ConfirmClearRecord,
    RecordCleared,
    ConfirmClearUnreadable,
    UnreadableCleared,
    /// All of so many moves have been retried.
    RetryDone(usize),
    /// Perfect's move was not proven.
    Estimated,
    NoBook,
    /// The language that was chosen could not be fetched.
    NoLanguage,
    WorkerLost(WorkerFault),
}

/// How a game came to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    File,
    Link,
    Resumed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadFault {
    Refused(Refusal),
    /// The browser could not read the file.
    File,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionFault {
    /// The editor's field for this cell does not hold a count.
    Field(Cell, Quoted),
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerFault {
    Levels,
    Solver,
    NoMemory,
}

/// What a notice offers to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    GoBackTo(Slot),
    /// Open a link although its game is known. Both lines are kept.
    OpenAnyway(Box<GameRecord>),
    PlayOtherSide(Box<GameRecord>),
    SaveUnreadable,
    /// Bring back the game that was just removed.
    PutBack,
    ClearRecent,
    ClearRecord,
    ClearUnreadable,
}

impl Notice {
    pub fn offer(&self) -> Option<Offer> {
        Some(match self {
            Self::Arrived { displaced: Some(slot), .. } | Self::Abandoned(slot) => {
                Offer::GoBackTo(*slot)
            }
            Self::OwnLink(linked) => Offer::PlayOtherSide(linked.clone()),
            Self::EarlierTurn(linked) | Self::OtherMoves(linked) => {
                Offer::OpenAnyway(linked.clone())
            }
            Self::Unreadable(_) => Offer::SaveUnreadable,
            Self::Removed => Offer::PutBack,
            Self::ConfirmClearRecent => Offer::ClearRecent,
            Self::ConfirmClearRecord => Offer::ClearRecord,
            Self::ConfirmClearUnreadable => Offer::ClearUnreadable,
            _ => return None,
        })
    }

    /// Whether something went wrong, or is about to be lost.
    pub const fn is_problem(&self) -> bool {
        matches!(
            self,
            Self::NotLoaded(_)
                | Self::NotAPosition(_)
                | Self::Merged { is_stored: false, .. }
                | Self::UnknownAddress
                | Self::Unreadable(_)
                | Self::ConfirmClearRecent
                | Self::ConfirmClearRecord
                | Self::ConfirmClearUnreadable
                | Self::UnknownPuzzle
                | Self::NoLanguage
                | Self::NoBook
                | Self::WorkerLost(_)
        )
    }
}
