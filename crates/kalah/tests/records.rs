//! Saved games with an id and with choices for the next game.

use kalah::{Game, GameId, GameRecord, OpponentKind, Players, Side, Strength};
use serde_json::{Value, json};

const PLAIN: &str = include_str!("../../../fixtures/save-v1.json");
const IDENTIFIED: &str = include_str!("../../../fixtures/save-v1-identified.json");

fn with_key(key: &str, value: Value) -> String {
    let mut json: Value = serde_json::from_str(PLAIN).unwrap();
    json[key] = value;
    json.to_string()
}

#[test]
fn the_identified_fixture_is_read_and_written_back_unchanged() {
    let record = GameRecord::from_json(IDENTIFIED).unwrap();
    assert_eq!(record.id.unwrap().to_string(), "7Kq2mZx9");
    assert_eq!(record.players, Players::Computer(Strength::Medium));
    assert_eq!(
        (record.next.opponent, record.next.strength),
        (OpponentKind::ByLink, Strength::Hard)
    );
    assert_eq!(record.to_json(), IDENTIFIED);
}

#[test]
fn files_with_no_id_are_written_back_unchanged() {
    let storage: Value =
        serde_json::from_str(include_str!("../../../fixtures/storage-v1.json")).unwrap();
    let stored = storage.as_object().unwrap().iter().filter(|(key, _)| key.contains(".game."));
    let texts: Vec<_> = stored.map(|(_, text)| text.as_str().unwrap()).chain([PLAIN]).collect();
    assert_eq!(texts.len(), 3);
    for text in texts {
        assert_eq!(GameRecord::from_json(text).unwrap().to_json(), text);
    }
}

#[test]
fn an_id_or_a_next_that_is_not_ours_is_ignored() {
    for value in [
        json!(null),
        json!(12_345_678),
        json!("7Kq2mZx"),
        json!("7Kq2mZx90"),
        json!("7Kq2-Zx9"),
        json!("7Kq2mZé"),
        json!(["link", "hard"]),
        json!({ "opponent": "link" }),
        json!({ "opponent": "link", "level": "genius" }),
        json!({ "opponent": 1, "level": "hard" }),
    ] {
        for key in ["id", "next"] {
            let text = with_key(key, value.clone());
            assert_eq!(GameRecord::from_json(&text), GameRecord::from_json(PLAIN), "{text}");
        }
    }
}

#[test]
fn words_are_read_in_any_case_but_an_ids_case_matters() {
    let read = |from, to| GameRecord::from_json(&IDENTIFIED.replace(from, to)).unwrap();
    assert_eq!(read("link", "LINK"), read("hard", "Hard"));
    assert_ne!(read("7Kq", "7kq").id, read("7Kq", "7KQ").id);
}

#[test]
fn with_no_computer_the_level_in_settings_is_the_next_games() {
    let mut record = GameRecord::new(Game::new(Side::Top), Players::Friends);
    record.next.strength = Strength::Perfect;
    let json: Value = serde_json::from_str(&record.to_json()).unwrap();
    assert_eq!(
        json["settings"],
        json!({ "opponent": "friend", "level": "perfect", "first": "top" })
    );
    assert_eq!(json.get("next"), None);
}

#[test]
fn every_strength_is_stored_by_its_word_beside_the_nearest_of_four_levels() {
    let words = "novice easy casual steady medium strong hard expert perfect".split(' ');
    let levels = "easy easy medium medium medium hard hard hard perfect".split(' ');
    assert!(Strength::ALL.iter().map(|strength| strength.word()).eq(words));
    assert!(Strength::ALL.is_sorted());
    for (&strength, level) in Strength::ALL.iter().zip(levels) {
        let record = GameRecord::new(Game::new(Side::Top), Players::Computer(strength));
        let json: Value = serde_json::from_str(&record.to_json()).unwrap();
        let settings = &json["settings"];
        assert_eq!(settings["level"], level);
        assert_eq!(settings.get("strength").unwrap_or(&settings["level"]), strength.word());
        assert_eq!(json!(strength), strength.word());
    }
}

#[test]
fn a_file_without_settings_has_the_documented_defaults() {
    let record = GameRecord::from_json(&PLAIN.replace("settings", "other")).unwrap();
    assert_eq!(record.players, Players::Computer(Strength::Medium));
    assert_eq!(record.next, GameRecord::default().next);
}

#[test]
fn an_id_always_has_eight_digits() {
    let id = |bits| GameId::from_entropy(bits).to_string();
    assert_eq!(
        [id(0), id(62_u64.pow(8) - 1), id(62_u64.pow(8) + 1)],
        ["00000000", "ZZZZZZZZ", "00000001"]
    );
}

#[test]
fn an_exact_strength_and_a_fair_start_are_kept() {
    let text = include_str!("../../../fixtures/save-v1-fair.json");
    let record = GameRecord::from_json(text).unwrap();
    assert_eq!((record.players, record.fair_start), (Players::Computer(Strength::Strong), 2));
    assert_eq!(record.to_json(), text);
}

#[test]
fn an_edited_level_outranks_the_strength_beside_it() {
    let text = include_str!("../../../fixtures/save-v1-fair.json").replace("hard", "easy");
    assert_eq!(GameRecord::from_json(&text).unwrap().players, Players::Computer(Strength::Easy));
}
