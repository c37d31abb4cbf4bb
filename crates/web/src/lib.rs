//! The page, as plain logic that runs anywhere.
//!
//! Data goes round one loop: an event becomes a [`app::Message`], [`app::App::update`] changes the
//! state and returns [`app::Effect`]s, and [`view::draw`] turns the state into HTML. Only the
//! `shell` module, a program of its own, touches the browser.
//!
//! This crate serves the `mancala` binary; it is not a stable interface.

pub mod app;
pub mod document;
mod lessons;
mod piles;
pub mod preferences;
pub mod shelf;
mod text;
pub mod view;
