//! Parts of the app that outlive any screen. Each owns its state.

pub mod attention;
pub mod bank;
pub mod computer;
pub mod history;
pub mod library;
pub mod outbox;
pub mod playback;
pub mod preferences;
pub mod progress;
pub mod results;
pub mod storage;
pub mod workers;
