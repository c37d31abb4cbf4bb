//! Any text is refused in printable words, or is a saved game that survives being written again.

#![no_main]

use kalah::SavedGame;

libfuzzer_sys::fuzz_target!(|text: &str| match SavedGame::from_json(text) {
    Ok(read) => assert_eq!(SavedGame::from_json(&read.to_json()), Ok(read)),
    Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
});
