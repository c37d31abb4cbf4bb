use kalah::{LinkError, LoadError, Position, PositionError};

use crate::MAX_BACKUP_BYTES;

/// Why a text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A fault in a saved game or a list of pits.
    #[error(transparent)]
    Game(#[from] LoadError),
    /// A fault in a link.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// A fault in a position's counts.
    #[error("{}", counts_fault(.0))]
    Position(#[from] PositionError),
    /// A typed save lacks this key, which a list of pits would not need.
    #[error("the key \"{0}\" is missing; to give only the moves, list their pits, as in 3 6")]
    Unfinished(String),
    /// Fourteen counts whose grouping suggests another order, such as a drawing of the board.
    #[error("its groups are not the mover's six pits and store, then the other side's")]
    RowsOutOfOrder,
    /// A list with numbers that may not be moves.
    #[error("it has numbering or brackets among its pits; give only the pits, as in 3 6")]
    NotOnlyPits,
    /// A list of pits in which the second player's numbers go on from the first player's.
    #[error(
        "its pits are numbered round the board, such as 8 to 13 for the second player; number each side's pits 1 to 6"
    )]
    PitsRoundTheBoard,
    /// The link's letters have lost their case.
    #[error("the link has been changed to capitals, and its case matters; ask for it again")]
    Capitals,
    /// There are two links, and they differ.
    #[error("it holds two different links; give only one")]
    TwoLinks,
    /// Fourteen numbers that are both a position and a legal list of pits.
    #[error("it could be a position or a list of pits")]
    PositionOrPits,
    /// The text is a position, but a game was wanted.
    #[error("it holds no moves, only the position {0}")]
    NoMoves(Position),
    /// The text is a screen's address, but a game or a position was wanted.
    #[error("it is the address of one of the page's screens; Share gives a link to the game")]
    Address,
    /// The text is a backup, but a game or a position was wanted.
    #[error("it is a backup of a whole device; Load .json in the page takes it")]
    Backup,
    /// A backup, or a piece of one, that is not as the page writes it.
    #[error("it is a damaged backup: part of it is missing or has been changed")]
    DamagedBackup,
    /// A backup of more than [`MAX_BACKUP_BYTES`].
    #[error("it is over the limit of {MAX_BACKUP_BYTES} bytes for a backup")]
    BackupTooLarge,
    /// Words, or some other kind of file.
    #[error("it is not a saved game, a link, a list of pits or a position")]
    Unknown,
}

/// Rewords the message about the number of counts: `kalah`'s message asks for commas, which this
/// reader does not need.
fn counts_fault(fault: &PositionError) -> String {
    match fault {
        PositionError::Fields(found) => format!("a position is 14 counts, but this has {found}"),
        other => other.to_string(),
    }
}
