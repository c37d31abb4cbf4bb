//! A game's place on this device.

/// Names a stored game through all its moves. Unlike its id, a slot never leaves the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub(crate) u64);
