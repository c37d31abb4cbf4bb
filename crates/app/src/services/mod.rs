//! Parts of the app that outlive any screen. Each owns its state.

pub mod archive;
pub mod attention;
pub mod bank;
pub mod computer;
pub mod history;
pub mod notices;
pub mod outbox;
pub mod playback;
pub mod simulations;
pub mod workers;
