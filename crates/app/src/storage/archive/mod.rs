//! What the archive holds: pages of text, with a line for each key that has left storage.

mod games;
pub mod overflow;
pub mod page;

pub use games::ArchivedGames;
