//! Benchmarks of the page, in Chromium.

mod coach;
mod play;
mod solver;
mod worker;

use std::fmt;

use anyhow::Result;
use clap::ValueEnum;
use engine::{Lookahead, Seeds};
use kalah::{Game, Side};
use test_driver::{Browser, Host, Page};
use xshell::Shell;

use crate::binary::{self, Profile};

#[derive(clap::Args)]
pub struct PageArgs {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// How many games the coach reviews, and Perfect plays
    #[arg(long, default_value_t = 50)]
    games: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    /// Download size, Hard's slowest move, and long tasks on a slowed CPU
    Play,
    /// The solver in wasm beside the same solver natively
    Solver,
    /// Perfect's time for a move
    Perfect,
    /// Hints, reviews and the worker's memory
    Coach,
}

pub fn run(shell: &Shell, args: &PageArgs) -> Result<()> {
    let binary = binary::build(shell, Profile::Debug)?;
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::Play => play::run(&binary),
            Part::Solver => solver::beside_native(shell, &binary::build(shell, Profile::Release)?)?,
            Part::Perfect => solver::perfect(&binary, args.games)?,
            Part::Coach => coach::run(&binary, args.games),
        }
    }
    Ok(())
}

/// The page, with no background caching to disturb what is measured.
fn open(host: &Host) -> Page {
    let page = Page::new(Browser::Chromium);
    page.disable_service_worker();
    page.open(&format!("{}?seed=1", host.url));
    page
}

/// Seeds run through every pairing of Easy, Medium and Hard.
fn casual_game(seed: u64, seeds: &mut Seeds) -> Game {
    let levels = [Lookahead::EASY, Lookahead::MEDIUM, Lookahead::HARD];
    let [bottom, top] =
        [seed % 3, seed / 3 % 3].map(|index| levels[usize::try_from(index).expect("under 3")]);
    let mut game = Game::new(Side::Bottom);
    while let Some(side) = game.board().to_move() {
        let player = if side == Side::Bottom { bottom } else { top };
        let pit = player.choose(game.board().position(), seeds.draw());
        pit.and_then(|pit| game.sow(pit).ok()).expect("the levels make legal moves");
    }
    game
}

/// The first column of a table of cases.
fn positions(table: &str) -> impl Iterator<Item = kalah::Position> {
    table.lines().skip(1).filter_map(|row| row.split('\t').next()?.parse().ok())
}

/// Times in milliseconds, shown as their median and their worst.
#[derive(Default)]
struct Times(Vec<f64>);

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        match (sorted.get(sorted.len() / 2), sorted.last()) {
            (Some(median), Some(worst)) => {
                write!(f, "median {median:.1} ms, worst {worst:.1} ms, of {}", sorted.len())
            }
            _ => f.write_str("nothing measured"),
        }
    }
}
