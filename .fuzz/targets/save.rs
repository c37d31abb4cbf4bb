//! Any text is refused in printable words, or is a saved game that survives being written again.

#![no_main]

use kalah::{GameRecord, LoadError, SavedGame};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match GameRecord::from_json(text) {
        Ok(read) => assert_eq!(GameRecord::from_json(&read.to_json()), Ok(read)),
        Err(cause) => {
            assert!(!cause.to_string().contains(char::is_control));
            assert_eq!(cause.expected().is_some(), matches!(cause, LoadError::Value { .. }));
        }
    }
    match SavedGame::from_json(text) {
        Ok(read) => assert_eq!(SavedGame::from_json(&read.to_json()), Ok(read)),
        Err(cause) => assert_eq!(GameRecord::from_json(text), Err(cause)),
    }
});
