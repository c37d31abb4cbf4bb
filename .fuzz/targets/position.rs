//! Any text is refused in printable words, or is a position that survives being written again.

#![no_main]

use kalah::Position;

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Position>() {
    Ok(read) => assert_eq!(read.to_string().parse(), Ok(read)),
    Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
});
