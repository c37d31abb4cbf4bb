//! The one message that stays on the page until the player moves on.

use kalah::{Board, GameRecord, LoadError};
use reader::Refusal;

use super::{
    effect::{Download, Export},
    game::Slot,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Another game took the board. `displaced` is the game that was there, if it had begun.
    Arrived {
        how: Arrival,
        moves: usize,
        /// `None` once the game has moved on.
        board: Option<Board>,
        displaced: Option<Slot>,
    },
    /// A new game took the place of the unfinished game in this slot.
    Abandoned(Slot),
    /// The same, while storage is refusing that game.
    AbandonedUnstored(Slot),
    /// A friend's link has brought a newcomer to their first game.
    Invited,
    /// The player has taken back a move that the friend was sent.
    UndoneAfterSending,
    /// The link is an old one, of the game in this slot, which is not on the board.
    OldLink(Slot),
    SameGame,
    /// The link is one that this device sent.
    OwnLink(Box<GameRecord>),
    EarlierTurn(Box<GameRecord>),
    /// The link is of a known game, but has other moves.
    OtherMoves(Box<GameRecord>),
    NotLoaded(LoadFault),
    NotAPosition(Refusal),
    /// A game that was followed on another board has joined the list.
    FollowedKept,
    UnknownAddress,
    /// No puzzle has the id in a link, so another is on the board.
    UnknownPuzzle,
    /// The game that was stored last cannot be read.
    Unreadable(LoadError),
    Copied(Export),
    Shared,
    /// The share sheet closed without taking the link, perhaps because it had nowhere to send it.
    NotShared(Export),
    /// The browser was given a file, but never says whether it saved it.
    Downloaded(Download),
    /// As `Downloaded`, for a backup that lacks the archive.
    PartlyBackedUp(Download),
    Imported(Imported),
    /// The archive refused a backup, so nothing of it was brought in.
    NotImported,
    /// The browser may delete all that is stored, and Safari does so after a week away.
    MayBeWiped {
        after_a_week: bool,
    },
    /// There is no clipboard, so the text is shown.
    CopyByHand(Export),
    /// A game was removed from the list.
    Removed,
    PutBack,
    ConfirmClearGames,
    GamesCleared,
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

/// What a backup added to this device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Those that are new, or were taken further.
    pub games: usize,
    /// Of games and of puzzles.
    pub results: usize,
    /// Entries that were left out, as they are damaged or from a later release.
    pub unreadable: usize,
    /// The puzzle rating before and after, if the backup's took the place of this device's.
    pub ratings: Option<[u16; 2]>,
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
    OpenGame(Slot),
    /// Go to the lessons and the rules.
    Learn,
    SaveUnreadable,
    /// Copy a file's text, in case the browser did not save it.
    CopyInstead(Download),
    /// Show how to keep everything safe.
    Safeguard,
    /// Bring back the game that was just removed.
    PutBack,
    ClearGames,
    ClearRecord,
    ClearUnreadable,
}

impl Notice {
    pub fn offer(&self) -> Option<Offer> {
        Some(match self {
            Self::Arrived { displaced: Some(slot), .. }
            | Self::Abandoned(slot)
            | Self::AbandonedUnstored(slot) => Offer::GoBackTo(*slot),
            Self::OwnLink(linked) => Offer::PlayOtherSide(linked.clone()),
            Self::EarlierTurn(linked) | Self::OtherMoves(linked) => {
                Offer::OpenAnyway(linked.clone())
            }
            Self::OldLink(slot) => Offer::OpenGame(*slot),
            Self::Invited => Offer::Learn,
            Self::Unreadable(_) => Offer::SaveUnreadable,
            Self::Downloaded(file) | Self::PartlyBackedUp(file) => Offer::CopyInstead(file.clone()),
            Self::MayBeWiped { .. } => Offer::Safeguard,
            Self::Removed => Offer::PutBack,
            Self::ConfirmClearGames => Offer::ClearGames,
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
                | Self::NotImported
                | Self::PartlyBackedUp(_)
                | Self::UnknownAddress
                | Self::Unreadable(_)
                | Self::ConfirmClearGames
                | Self::ConfirmClearRecord
                | Self::ConfirmClearUnreadable
                | Self::UnknownPuzzle
                | Self::NoLanguage
                | Self::NoBook
                | Self::WorkerLost(_)
        )
    }
}
