//! Any text is refused in printable words, or is something that survives being written again.

#![no_main]

use kalah::Shared;
use reader::Given;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let again = |written: String| reader::anything(&written);
    match reader::anything(text) {
        Ok(Given::Save(record)) => assert_eq!(again(record.to_json()), Ok(Given::Save(record))),
        Ok(Given::Link(record)) => {
            assert_eq!(again(Shared::Game(record.clone()).fragment()), Ok(Given::Link(record)));
        }
        Ok(Given::Pits(game)) => assert_eq!(again(reader::pit_list(&game)), Ok(Given::Pits(game))),
        Ok(Given::Counts(it)) => {
            assert_eq!(reader::position(&it.to_string()).map(|it| it.0), Ok(it))
        }
        Ok(Given::Position(board)) => {
            assert_eq!(again(Shared::Position(board).fragment()), Ok(Given::Position(board)))
        }
        Ok(Given::Address(fragment)) => assert!(fragment.is_ascii() && fragment.starts_with("#/")),
        Ok(Given::Backup(backup)) => assert_eq!(again(backup.to_json()), Ok(Given::Backup(backup))),
        Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
    }
    if let Some(mended) = reader::mend_address(text) {
        assert!(mended.contains('#'));
    }
});
