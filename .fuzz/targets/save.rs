//! Any text is refused in printable words, or is a saved game that survives being written again.

#![no_main]

use kalah::GameRecord;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match GameRecord::from_json(text) {
        Ok(read) => assert_eq!(GameRecord::from_json(&read.to_json()), Ok(read)),
        Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
    }
});
