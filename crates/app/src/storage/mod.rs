//! All that is kept on the device, in the formats of `docs/formats.md`.
//!
//! Every change is written to the device's [`Storage`](device::Storage) at once. That is small, and is
//! read before each move, so older games, results and puzzles are moved from there to an archive.

pub mod analysis;
pub mod archive;
pub mod backup;
pub mod device;
mod fallback;
pub mod games;
mod ledger;
pub mod library;
pub mod practice;
pub mod preferences;
pub mod progress;
pub mod records;
pub mod results;
pub mod tab;
pub mod unsent;

pub use fallback::Fallback;
