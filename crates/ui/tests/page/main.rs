//! The app and its views together, with a stand-in for the browser.

mod addresses;
mod analysis;
mod archive;
mod backups;

mod by_link;
mod chips;
mod coaching;
mod cues;
mod damage;
mod device;
mod ending;
mod fair_starts;
mod friends;
mod keeping;
mod languages;
mod lessons;
mod matches;
mod old_formats;
mod page;
mod pasting;
mod players;
mod playing;
mod preferences;
mod properties;
mod puzzles;
mod record;
mod story;
mod tab;
mod telling;
mod two_tabs;
mod upright;
mod warnings;
mod wiping;
mod workers;
