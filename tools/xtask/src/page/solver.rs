//! The solver's worker on its own.

use std::{fs, path::Path, time::Instant};

use anyhow::{Result, bail, ensure};
use coach::Query;
use engine::{Bounds, Goal, Lookahead, Seeds};
use kalah::{Game, Position, Side, Strength};
use test_driver::Host;
use worker::{Answer, Job, WorkerKind};
use xshell::{Shell, cmd};

use super::{Times, open, positions, worker::WorkerClient};

/// Perfect makes the whole endgame table before it moves here, and then has next to nothing to do.
const WARM_UP: &str = "0,0,0,0,9,9,26,1,1,0,0,0,0,2";

fn warm_up(worker: &mut WorkerClient) -> Result<f64> {
    Ok(worker.ask(Job::Move { position: WARM_UP.parse()?, level: Strength::Perfect, seed: 0 }).1
        / 1000.0)
}

fn margin_of(position: Position) -> Job {
    Job::Prove { query: Query { position, goal: Goal::Margin }, known: Bounds::of(position) }
}

/// The same work on one thread and with no book, in the worker and in the release binary.
pub fn beside_native(shell: &Shell, binary: &Path) -> Result<()> {
    let cache = shell.create_temp_dir()?;
    let solve_natively = |positions: &[Position]| -> Result<(Vec<i64>, f64)> {
        // This budget gives the page's endgame table, and all but the same cache.
        let command = cmd!(shell, "{binary} solve --json --no-book --threads=1 --memory=85");
        let (command, start) =
            (command.args(positions.iter().map(Position::to_string)), Instant::now());
        let answers = command.env("MANCALA_CACHE_DIR", cache.path()).ignore_stderr().read()?;
        let margin =
            |line| serde_json::from_str::<serde_json::Value>(line).ok()?["margin"].as_i64();
        Ok((answers.lines().filter_map(margin).collect(), start.elapsed().as_secs_f64()))
    };
    let host = Host::start(binary);
    fs::remove_file(host.assets().join("book.bin"))?;
    let page = open(&host);
    let mut worker = WorkerClient::start(&page, WorkerKind::Solver);
    report(
        "Making the endgame table",
        warm_up(&mut worker)?,
        solve_natively(&[WARM_UP.parse()?])?.1,
    );
    for (work, positions) in [
        ("The start position", vec![Position::START]),
        (
            "solved-early.tsv",
            positions(include_str!("../../../../cases/solved-early.tsv")).collect(),
        ),
        (
            "solved-opening.tsv",
            positions(include_str!("../../../../cases/solved-opening.tsv")).collect(),
        ),
    ] {
        let (margins, native) = solve_natively(&positions)?;
        let mut wasm = 0.0;
        for (index, &position) in positions.iter().enumerate() {
            let (answer, millis) = worker.ask(margin_of(position));
            let Answer::Found { finding, .. } = answer else { bail!("{position}: {answer:?}") };
            let margin = finding.bounds.exact().map(|margin| i64::from(margin.get()));
            ensure!(
                margin.is_some() && margin.as_ref() == margins.get(index),
                "{position}: the answers differ"
            );
            wasm += millis / 1000.0;
        }
        report(work, wasm, native);
    }
    Ok(())
}

fn report(work: &str, wasm: f64, native: f64) {
    println!("{work}: {wasm:.2} s in wasm, {native:.2} s natively ({:.2} times)", wasm / native);
}

/// Whole games in both seats, against Easy, Medium and Hard in turn.
pub fn perfect(binary: &Path, games: u64) -> Result<()> {
    let host = Host::start(binary);
    let page = open(&host);
    let mut worker = WorkerClient::start(&page, WorkerKind::Solver);
    warm_up(&mut worker)?;
    let (mut times, mut unproven) = (Times::default(), 0);
    let opponents = [Lookahead::EASY, Lookahead::MEDIUM, Lookahead::HARD].into_iter().cycle();
    for ((seed, opponent), first) in (0..games).zip(opponents).zip(Side::BOTH.into_iter().cycle()) {
        let (mut game, mut seeds) = (Game::new(first), Seeds::new(seed));
        while let Some(side) = game.board().to_move() {
            let (position, seed) = (game.board().position(), seeds.draw());
            let pit = if side == Side::Bottom {
                opponent.choose(position, seed)
            } else if let (Answer::Move { pit, proven }, millis) =
                worker.ask(Job::Move { position, level: Strength::Perfect, seed: seed.0 })
            {
                times.0.push(millis);
                unproven += u32::from(!proven);
                Some(pit)
            } else {
                None
            };
            pit.and_then(|pit| game.sow(pit).ok()).expect("both players make legal moves");
        }
    }
    println!("Perfect's move in the worker, over {games} games: {times}; {unproven} unproven");
    Ok(())
}
