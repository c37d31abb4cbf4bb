//! The app and its views together, with a stand-in for the browser.

mod addresses;
mod by_link;
mod coaching;
mod device;
mod keeping;
mod languages;
mod old_formats;
mod page;
mod players;
mod playing;
mod properties;
mod tab;
mod two_tabs;
mod workers;
