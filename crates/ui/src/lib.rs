//! The page's view model as HTML, and its events as speech. Every word comes from [`words`].
//!
//! These are plain functions, so they also run in tests and when the page is built.
//! This crate serves the page; it is not a stable interface.

mod board;
mod chips;
pub mod document;
mod drawn;
mod guide;
mod ids;
mod pictures;
pub mod sound;
mod text;
mod view;

pub use board::patches;
pub use drawn::{Drawn, Handler, HandlerId, InputRules, Part, Patch, ReadField};
pub use ids::element_id;
pub use text::{explanation, sentence_to_send, speech};
pub use view::draw;
