//! The `match` key of a saved game, and the names in it.

use kalah::{GameRecord, MAX_NAME_CHARS, PlayerName, Series, Shared, Side, Winner};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

const MATCH: &str = include_str!("../../../fixtures/save-v1-match.json");

fn record() -> GameRecord {
    GameRecord::from_json(MATCH).unwrap()
}

fn read_with(value: Value) -> GameRecord {
    let mut json: Value = serde_json::from_str(MATCH).unwrap();
    json["match"] = value;
    GameRecord::from_json(&json.to_string()).unwrap()
}

fn without_match() -> GameRecord {
    let mut record = record();
    record.series = Series::default();
    record
}

#[test]
fn the_fixture_is_read_and_written_back_unchanged() {
    let record = record();
    assert_eq!(record.series.names, [PlayerName::new("Zoë"), None]);
    assert_eq!(record.series.wins, [2, 1]);
    assert_eq!(record.to_json(), MATCH);
}

#[test]
fn an_empty_match_is_not_written() {
    let plain = without_match().to_json();
    assert!(!plain.contains("match"));
}

#[test]
fn a_link_holds_no_match() {
    assert_eq!(Shared::Game(record()).fragment(), Shared::Game(without_match()).fragment());
}

#[test]
fn a_match_that_is_not_ours_is_ignored() {
    for value in [
        json!(null),
        json!(7),
        json!("final"),
        json!([["Ana", "Ben"], [1, 2]]),
        json!({}),
        json!({ "names": "Ana", "wins": 3 }),
        json!({ "names": { "0": "Ana" }, "wins": { "0": 1 } }),
        json!({ "names": [1, null], "wins": ["1", null] }),
        json!({ "names": [" ", "\n"], "wins": [-1, 1.5] }),
        json!({ "names": [], "wins": [65_536, 1e300] }),
    ] {
        assert_eq!(read_with(value.clone()), without_match(), "{value}");
    }
}

#[test]
fn an_odd_item_leaves_the_others() {
    let series = read_with(json!({ "names": [7, "Ben", "Cy"], "wins": [3] })).series;
    assert_eq!((series.names, series.wins), ([None, PlayerName::new("Ben")], [3, 0]));
}

#[test]
fn a_name_is_cleaned_and_cut_by_characters() {
    for (typed, kept) in [
        ("  Ana  ", "Ana"),
        ("A\u{0}n\u{1b}a\r\n", "Ana"),
        ("\u{202e}An\u{2066}a\u{2069}", "Ana"),
        ("<b>\"Ana\"</b>", "<b>\"Ana\"</b>"),
        ("Александрина-Мария", "Александрина"),
        ("Christopher Robin", "Christopher"),
    ] {
        assert_eq!(PlayerName::new(typed).unwrap().as_str(), kept);
    }
}

#[test]
fn only_a_win_adds_to_the_score_which_never_overflows() {
    let series = read_with(json!({ "wins": [u16::MAX, 1] })).series;
    for result in [None, Some(Winner::Draw), Some(Winner::Side(Side::Bottom))] {
        assert_eq!(series.wins_with(result), [u16::MAX, 1]);
    }
    assert_eq!(series.wins_with(Some(Winner::Side(Side::Top))), [u16::MAX, 2]);
}

#[test]
fn a_name_with_a_wide_space_survives_a_save() {
    let mut record = record();
    record.series.names[0] = PlayerName::new("山田\u{3000}花子");
    assert_eq!(GameRecord::from_json(&record.to_json()), Ok(record));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_match_round_trips(
        typed in prop::array::uniform2(prop::collection::vec(any::<char>(), 0..20)),
        wins in any::<[u16; 2]>(),
    ) {
        let mut record = record();
        record.series.names = typed.map(|name| PlayerName::new(&String::from_iter(name)));
        record.series.wins = wins;
        for name in record.series.names.iter().flatten() {
            prop_assert!(name.as_str().chars().count() <= MAX_NAME_CHARS);
        }
        prop_assert_eq!(GameRecord::from_json(&record.to_json()), Ok(record));
    }
}
