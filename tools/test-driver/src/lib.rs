//! Drives the page in a real browser, for tests and benchmarks. Everything here blocks, and panics
//! when it fails: a missing browser is a failure, never a skip.

#![allow(clippy::missing_panics_doc, reason = "every function panics on failure")]

mod game;
mod host;
mod launch;
mod page;
mod process;
mod scenes;
mod wait;

pub use game::{Input, results_are_proven};
pub use host::{Folders, Host, Server};
pub use launch::Browser;
pub use page::Page;
pub use scenes::{SIZES, Scene};
pub use thirtyfour::Key;
pub use words::build::label;
