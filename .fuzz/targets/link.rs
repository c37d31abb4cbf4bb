//! Any text is refused in printable words, or is a link that survives being written again.

#![no_main]

use kalah::Shared;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Shared::read(text) {
        Ok(read) => assert_eq!(Shared::read(&format!("#{}", read.fragment())), Ok(read)),
        Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
    }
});
