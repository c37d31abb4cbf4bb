//! Saved games as people really keep them, and as they break.

use kalah::{Expected, GameRecord, LoadError, MAX_SAVE_BYTES, Quoted};
use serde_json::Value;

const CLEAN: &str = include_str!("../../../fixtures/save-v1.json");

fn refusal(text: &str) -> String {
    GameRecord::from_json(text).unwrap_err().to_string()
}

#[test]
fn the_version_1_fixture_is_read_and_written_back_unchanged() {
    assert_eq!(GameRecord::from_json(CLEAN).unwrap().to_json(), CLEAN);
}

#[test]
fn harmless_differences_load_as_the_clean_file_does() {
    let sorted_and_packed = serde_json::from_str::<Value>(CLEAN).unwrap().to_string();
    for text in [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace("[3, 6]", "[3.0, 6e0]").replace(": 1,", ": 1.0,").replace(": 2 ", ": 2.00 "),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace("medium", "Medium").replace("computer", "COMPUTER"),
        CLEAN.replace(r#""version""#, r#""note": ["it’s mine"], "version""#),
        CLEAN.replace("settings", "something else"),
        sorted_and_packed,
    ] {
        assert_eq!(GameRecord::from_json(&text), GameRecord::from_json(CLEAN), "{text}");
    }
}

#[test]
fn every_missing_key_is_named() {
    for path in
        "format version rules first moves board board.top board.bottom.pits board.top.store \
                 settings.opponent settings.level settings.first"
            .split_whitespace()
    {
        let mut json: Value = serde_json::from_str(CLEAN).unwrap();
        let keys: Vec<_> = path.split('.').collect();
        let (last, parents) = keys.split_last().unwrap();
        let parent = parents.iter().fold(&mut json, |value, key| &mut value[key]);
        parent.as_object_mut().unwrap().remove(*last);
        assert_eq!(refusal(&json.to_string()), format!("the key \"{path}\" is missing"));
    }
}

#[test]
fn wrong_contents_are_refused_with_the_cause() {
    for (from, to, message) in [
        ("mancala-game", "chess", r#"its format is "chess""#),
        ("kalah-6-4", "oware", r#"its rules are "oware""#),
        (": 1,", ": 2,", "its version is 2, newer than version 1"),
        (": 1,", ": 0,", r#""version" is "0", but must be the number 1"#),
        ("medium", "genius", r#""settings.level" is "genius", but must be easy or medium"#),
        ("[3, 6]", "[3, 7]", r#"move 2 is "7", not a pit from 1 to 6"#),
        ("[3, 6]", "[259]", r#"move 1 is "259", not a pit"#),
        ("[3, 6]", "[3, 3]", "move 2 cannot be played: pit 3 is empty"),
        (
            "[5, 5, 5, 5, 4, 4]",
            "[5, 5, 4, 5, 5, 4]",
            "has 4 in the top pit 3, but the moves leave 5",
        ),
        ("[5, 5, 5, 5, 4, 4]", "[5, 5, 5, 5, 4, 4, 0]", "must be a list of six whole numbers"),
        (r#""store": 2"#, r#""store": 258"#, "has 258 in the bottom store"),
    ] {
        let refusal = refusal(&CLEAN.replace(from, to));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_move_after_the_end_is_refused_with_its_number() {
    let row = include_str!("../../../cases/games.tsv").lines().nth(1).unwrap();
    let mut moves: Vec<_> = row.bytes().take_while(u8::is_ascii_digit).map(|b| b - b'0').collect();
    moves.push(1);
    assert_eq!(
        refusal(&CLEAN.replace("[3, 6]", &format!("{moves:?}"))),
        format!("move {} cannot be played: the game is already over", moves.len())
    );
}

#[test]
fn broken_json_is_refused_with_the_place_and_the_cause() {
    for (text, message) in [
        (" \n".to_owned(), "it is empty"),
        ("[1]".to_owned(), "not the object in braces"),
        (CLEAN.replace("\"rules\"", "“rules”"), "line 4, column 3: it has curly quotes"),
        (CLEAN.replace("\"rules\"", "\"rules”"), "line 4, column 9: it has curly quotes"),
        (format!("My game:\n{CLEAN}"), r#"line 1, column 1: it starts with the text "My game:""#),
        (format!("{CLEAN}Bye"), r#"line 13, column 1: the text "Bye" follows"#),
        (CLEAN.replace("6],", "6,],"), "line 6, column 18: trailing comma"),
    ] {
        let refusal = refusal(&text);
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short() {
    for length in 1..CLEAN.trim_end().len() {
        assert!(refusal(&CLEAN[..length]).ends_with("it is cut short"), "{length}");
    }
}

#[test]
fn the_size_limit_is_exact() {
    assert_eq!(MAX_SAVE_BYTES, 1_000_000, "the limit that the manual and the message state");
    let at_limit = CLEAN.to_owned() + &" ".repeat(MAX_SAVE_BYTES - CLEAN.len());
    assert!(GameRecord::from_json(&at_limit).is_ok());
    assert_eq!(GameRecord::from_json(&(at_limit + " ")), Err(LoadError::TooLarge));
}

#[test]
fn quoted_text_is_shortened_and_cannot_steer_a_terminal() {
    let refusal =
        refusal(&CLEAN.replace("medium", &format!("\\u001b[2J\u{202e}{}", "x".repeat(999))));
    assert!(refusal.len() < 150 && !refusal.contains(['\u{1b}', '\u{202e}']), "{refusal}");
}

#[test]
fn every_wrong_value_says_what_was_expected() {
    let object = (Expected::Object, "an object in braces");
    let side = (Expected::OneOf(&["bottom", "top"]), "bottom or top");
    let levels = Expected::OneOf(&["easy", "medium", "hard", "perfect"]);
    for (path, (expected, english)) in [
        ("version", (Expected::Version, "the number 1, without quotes")),
        ("first", side),
        ("moves", (Expected::PitList, "a list of pit numbers")),
        ("board", object),
        ("board.bottom", object),
        ("board.top", object),
        ("board.top.pits", (Expected::SixCounts, "a list of six whole numbers")),
        ("board.bottom.store", (Expected::Count, "a whole number, without quotes")),
        ("settings", object),
        ("settings.opponent", (Expected::OneOf(&["computer", "friend"]), "computer or friend")),
        ("settings.level", (levels, "easy or medium or hard or perfect")),
        ("settings.first", side),
        ("settings.link_seat", side),
    ] {
        let mut json: Value = serde_json::from_str(&CLEAN.replace("computer", "friend")).unwrap();
        *path.split('.').fold(&mut json, |value, key| &mut value[key]) = true.into();
        let cause = GameRecord::from_json(&json.to_string()).unwrap_err();
        assert_eq!(
            cause,
            LoadError::Value { key: path.into(), found: Quoted::new("true"), expected }
        );
        assert_eq!(cause.to_string(), format!(r#""{path}" is "true", but must be {english}"#));
    }
}

#[test]
fn a_count_must_be_whole_and_not_negative() {
    for count in ["0.5", "-1", "-1.0", "-0.0", "1e16", "1e300", "\"0\""] {
        let refusal = refusal(&CLEAN.replace(r#""store": 0"#, &format!(r#""store": {count}"#)));
        assert!(refusal.contains("must be a whole number"), "{refusal}");
    }
}

#[test]
fn quoted_text_is_also_given_unescaped() {
    assert_eq!(Quoted::new("a\n\"b\"").as_str(), "a\n\"b\"");
    assert_eq!(Quoted::new(&"é".repeat(25)).as_str(), "é".repeat(24) + "…");
}
