//! The update loop, with a stand-in for the browser.

mod coaching;
mod keeping;
mod playing;
mod properties;
mod tab;
