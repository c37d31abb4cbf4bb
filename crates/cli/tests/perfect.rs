//! `mancala move --level perfect`, and the book in `mancala solve`.

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};
use engine::{PerfectMove, Seeds, Sizes, Solver};
use serde_json::json;
use tempfile::tempdir;

const START: &str = "4,4,4,4,4,4,0,4,4,4,4,4,4,0";

fn mancala(args: &[&str]) -> Assert {
    let cache = tempdir().unwrap();
    cargo_bin_cmd!("mancala").env("MANCALA_CACHE_DIR", cache.path()).args(args).assert()
}

#[test]
fn the_start_is_answered_from_the_book() {
    let text = format!("{START}: pit 3, proven\n");
    mancala(&["move", "--level", "perfect", START]).success().stdout(text);
    // With so little memory a search would not finish, so the answer must come from the book.
    let json = format!(r#"{{"position":"{START}","margin":8,"pit":3,"pits":[-14,-10,8,-2,-8,4]}}"#);
    mancala(&["solve", "--all", "--json", "--memory", "1", START]).success().stdout(json + "\n");
}

#[test]
fn a_seeded_run_makes_the_engines_moves() {
    const TWO_EQUAL_PITS: &str = "1,1,0,0,0,0,23,0,0,0,0,0,1,22";
    let (mut solver, mut seeds) = (Solver::new(Sizes::PAGE).unwrap(), Seeds::new(9));
    let expected = [(); 12].map(|()| {
        let thinking = PerfectMove::new(TWO_EQUAL_PITS.parse().unwrap(), seeds.draw(), None);
        let pit = thinking.unwrap().advance(&mut solver, u64::MAX).unwrap().pit;
        json!({"position": TWO_EQUAL_PITS, "pit": pit, "proven": true})
    });
    assert!(expected.iter().any(|answer| *answer != expected[0]));

    let args = ["move", "--level", "perfect", "--json", "--seed", "9"];
    let run = mancala(&[&args[..], &[TWO_EQUAL_PITS; 12]].concat()).success();
    let answers = serde_json::Deserializer::from_slice(&run.get_output().stdout).into_iter();
    assert_eq!(answers.collect::<Result<Vec<serde_json::Value>, _>>().unwrap(), expected);
}

#[test]
fn a_finished_position_is_refused() {
    let run = mancala(&["move", "--level", "perfect", "0,0,0,0,0,0,20,2,2,2,2,2,2,16"]);
    run.code(2).stderr("mancala: position 1: a row is empty, so the game is over\n");
}
