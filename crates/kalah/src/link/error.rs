/// Why a link was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// The fragment is absent, or is not one of this game's.
    #[error("the link holds no game; copy the whole of it, with the part after #")]
    NoGame,
    /// More than [`MAX_FRAGMENT_BYTES`](crate::MAX_FRAGMENT_BYTES).
    #[error("the link is over the limit of 4,096 bytes after its #")]
    TooLong,
    /// The end is missing.
    #[error("the link is cut short; ask for the whole of it")]
    CutShort,
    /// Characters were changed or added.
    #[error("the link is damaged; ask for it again")]
    Damaged,
    /// Made by a later release: this version, or something added to it, is unknown.
    #[error("the link is in a newer format than this release reads (link version {0})")]
    NewerVersion(usize),
}
