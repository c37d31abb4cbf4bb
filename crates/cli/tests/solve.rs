//! `mancala solve`, run as a user would.

use std::{fs, path::Path};

use assert_cmd::{Command, assert::Assert, cargo::cargo_bin_cmd};
use serde_json::{Value, json};
use tempfile::tempdir;

const SLIP: &str = "1,0,0,0,0,2,26,0,0,0,0,3,0,16";
const LATE_CASES: &str = include_str!("../../../cases/solved-late.tsv");

fn solve(cache: &Path, args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("mancala");
    command.env("MANCALA_CACHE_DIR", cache).arg("solve").args(args);
    if !args.contains(&"--memory") {
        command.args(["--memory", "2"]);
    }
    command
}

fn answers(run: &Assert) -> Vec<Value> {
    let text = str::from_utf8(&run.get_output().stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn complaint(run: &Assert) -> &str {
    str::from_utf8(&run.get_output().stderr).unwrap()
}

fn assert_solves_the_late_cases(cache: &Path) {
    let rows: Vec<Vec<_>> =
        LATE_CASES.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let input = rows.iter().map(|row| row[0]).collect::<Vec<_>>().join("\n");
    let answers =
        answers(&solve(cache, &["--all", "--json"]).write_stdin(input).assert().success());
    assert_eq!(answers.len(), rows.len());
    for (row, answer) in rows.iter().zip(answers) {
        let pits: Vec<_> = row[1..].iter().map(|margin| margin.parse::<i8>().ok()).collect();
        let best = pits.iter().max().unwrap();
        let pit = 1 + pits.iter().position(|margin| margin == best).unwrap();
        assert_eq!(answer, json!({"position": row[0], "margin": best, "pit": pit, "pits": pits}));
    }
}

#[test]
fn the_margin_comes_with_a_best_pit() {
    let cache = tempdir().unwrap();
    let run = solve(cache.path(), &["--json", "--no-book", "--threads", "3", SLIP]).assert();
    assert_eq!(answers(&run.success()), [json!({"position": SLIP, "margin": 16, "pit": 1})]);
    let text = format!("{SLIP}: the mover wins by 16, with pit 1\n  pit 1: +16\n  pit 6: +10\n");
    solve(cache.path(), &["--all", SLIP]).assert().success().stdout(text).stderr("");
}

#[test]
fn a_finished_position_has_a_margin_and_no_pit() {
    let (cache, over) = (tempdir().unwrap(), "0,0,0,0,0,0,20,2,2,2,2,2,2,16");
    let run = solve(cache.path(), &["--json", "--all", over]).assert().success();
    let pits = [(); 6];
    assert_eq!(answers(&run), [json!({"position": over, "margin": -8, "pit": null, "pits": pits})]);
}

#[test]
fn a_bad_position_stops_the_run_and_earlier_answers_stand() {
    let cache = tempdir().unwrap();
    let input = format!("{SLIP}\n\n4,4,4,4,4,4,0,4,4,4,4,4,4,1\n{SLIP}\n");
    let run = solve(cache.path(), &["--json"]).write_stdin(input).assert().code(2);
    assert_eq!(answers(&run).len(), 1);
    assert!(complaint(&run).contains("line 3") && complaint(&run).contains("49"));
}

#[test]
fn impossible_options_are_refused() {
    let cache = tempdir().unwrap();
    let run = solve(cache.path(), &["--memory", "0", SLIP]).assert().code(2);
    assert_eq!(complaint(&run), "mancala: --memory 0: the solver needs at least 1 MiB\n");
    let run = solve(cache.path(), &["--threads", "0", SLIP]).assert().code(2);
    assert!(complaint(&run).contains("--threads"));
}

#[test]
fn sound_table_files_are_reused_and_damaged_ones_made_again() {
    let cache = tempdir().unwrap();
    assert_solves_the_late_cases(cache.path());
    let mut files: Vec<_> =
        fs::read_dir(&cache).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let sound: Vec<_> = files.iter().map(|file| fs::read(file).unwrap()).collect();
    let [.., untouched, swapped, lengthened, cut, altered] = &files[..] else {
        panic!("{files:?}")
    };

    let modified = || fs::metadata(untouched).unwrap().modified().unwrap();
    let before = modified();
    let edit = |file: &Path, change: fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(file).unwrap();
        change(&mut bytes);
        fs::write(file, bytes).unwrap();
    };
    fs::copy(altered, swapped).unwrap();
    edit(lengthened, |bytes| bytes.push(0));
    edit(cut, |bytes| bytes.truncate(100));
    edit(altered, |bytes| bytes[1000] ^= 1);

    assert_solves_the_late_cases(cache.path());
    assert!(files.iter().map(|file| fs::read(file).unwrap()).eq(sound));
    assert_eq!(modified(), before);
}

#[test]
fn a_cache_folder_that_cannot_be_made_is_done_without() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_solves_the_late_cases(&file.path().join("folder"));
}

#[test]
fn what_an_interrupted_run_left_is_cleared_but_no_file_in_use_or_of_another_program() {
    let cache = tempdir().unwrap();
    let plant = |name| fs::File::create(cache.path().join(name)).unwrap();
    let remain = |names: [&str; 2]| {
        solve(cache.path(), &[SLIP]).assert().success();
        names.map(|name| cache.path().join(name).exists())
    };
    solve(cache.path(), &[SLIP]).assert().success();
    let in_use = plant(".tmp-endgame-a");
    in_use.lock().unwrap();
    plant(".tmpAb12Cd");
    assert_eq!(remain([".tmp-endgame-a", ".tmpAb12Cd"]), [true, false]);
    in_use.unlock().unwrap();
    plant("notes.txt");
    plant(".tmpAb12Cd");
    assert_eq!(remain([".tmp-endgame-a", ".tmpAb12Cd"]), [false, true]);
}
