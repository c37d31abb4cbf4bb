//! All that is kept on the device, in the formats of `docs/formats.md`.

pub mod backup;
pub mod device;
mod fallback;
pub mod games;
pub mod library;
pub mod preferences;
pub mod progress;
pub mod results;
pub mod tab;

pub use fallback::Fallback;
