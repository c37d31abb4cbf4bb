//! A game's place on this device.

/// Names a stored game through all its moves. Backups hold the slot; saves and links do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub(crate) u64);
