use super::{Expected, FORMAT, RULES, SyntaxFault, VERSION};
use crate::{Cell, IllegalMove, Quoted};

/// Why a saved game was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// More than [`MAX_SAVE_BYTES`](crate::MAX_SAVE_BYTES).
    #[error("it is over the limit of 1,000,000 bytes")]
    TooLarge,
    /// Nothing but white space.
    #[error("it is empty")]
    Empty,
    /// Not JSON.
    #[error("it is not valid JSON at line {line}, column {column}: {fault}")]
    Syntax {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted in characters from 1.
        column: usize,
        /// What is wrong there.
        fault: SyntaxFault,
    },
    /// JSON, but not an object.
    #[error("it is JSON, but not the object in braces that a saved game is")]
    NotAnObject,
    /// The key with this path is missing.
    #[error("the key \"{0}\" is missing")]
    Missing(String),
    /// A key has a value that it cannot have.
    #[error("\"{key}\" is {found}, but must be {expected}")]
    Value {
        /// The key's path.
        key: String,
        /// The key's value.
        found: Quoted,
        /// What the key must hold.
        expected: Expected,
    },
    /// Another kind of file.
    #[error("its format is {0}, not \"{FORMAT}\"")]
    Format(Quoted),
    /// The rules of another game.
    #[error("its rules are {0}, not \"{RULES}\"")]
    Rules(Quoted),
    /// Written by a later release.
    #[error("its version is {0}, newer than version {VERSION}, which this release reads")]
    NewerVersion(u64),
    /// A move names no pit.
    #[error("move {number} is {found}, not a pit from 1 to 6")]
    NoSuchPit {
        /// The move's number, counted from 1.
        number: usize,
        /// The text in place of a pit.
        found: Quoted,
    },
    /// A move breaks the rules.
    #[error("move {number} cannot be played: {cause}")]
    IllegalMove {
        /// The move's number, counted from 1.
        number: usize,
        /// The rule that the move breaks.
        cause: IllegalMove,
    },
    /// The moves lead to another board.
    #[error("the board has {saved} in the {cell}, but the moves leave {replayed} there")]
    BoardDiffers {
        /// The first cell that differs.
        cell: Cell,
        /// The cell's count in the file.
        saved: u64,
        /// The cell's count after the moves.
        replayed: u8,
    },
}
