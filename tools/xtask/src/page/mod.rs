//! Benchmarks of the page, in Chromium.

mod coach;
mod first_move;
mod history;
mod play;
mod solver;
mod worker;

use std::{fmt, fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use engine::{Glance, Lookahead, Seeds};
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
    /// Another `mancala` binary, such as the last release, for `play` and `coach` to compare with
    #[arg(long, value_name = "PATH")]
    beside: Option<PathBuf>,
    /// Have `coach` run only the comparison with `--beside`
    #[arg(long, requires = "beside")]
    only_review: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    /// The time until a first move can be made, on a slow connection and a slowed CPU
    FirstMove,
    /// Hard's and Expert's slowest moves, and long tasks on a slowed CPU
    Play,
    /// The solver in wasm beside the same solver natively
    Solver,
    /// Perfect's time for a move
    Perfect,
    /// Hints, reviews and the worker's memory
    Coach,
    /// Sowing, starting, the record and backups, with up to 50,000 stored games
    History,
}

pub fn run(shell: &Shell, args: &PageArgs) -> Result<()> {
    let find = |path: &PathBuf| {
        fs::canonicalize(path).with_context(|| format!("cannot find {}", path.display()))
    };
    let beside = args.beside.as_ref().map(find).transpose()?;
    let binary = binary::build(shell, Profile::Release)?;
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::FirstMove => first_move::run(&binary),
            Part::Play => play::run(&binary, beside.as_deref()),
            Part::Solver => solver::beside_native(shell, &binary)?,
            Part::Perfect => solver::perfect(&binary, args.games)?,
            Part::Coach => {
                if !args.only_review {
                    coach::run(&binary, args.games);
                }
                if let Some(other) = &beside {
                    coach::review_beside(&binary, other, args.games);
                }
            }
            Part::History => history::run(shell, &binary)?,
        }
    }
    Ok(())
}

/// The page, with no background caching to disturb what is measured.
fn open(host: &Host) -> Page {
    let page = Page::new(Browser::FullChromium);
    page.disable_service_worker();
    page.open(&format!("{}?seed=1", host.url));
    page
}

/// Easy, Medium and Hard take turns at the top. At the bottom, half of the games have a casual player,
/// and the rest those three or a strong player of a kind that had no part in making the book.
fn casual_game(seed: u64, seeds: &mut Seeds) -> Game {
    const STRANGER: Glance = Glance { turns: 3, lapses: Some(8) };
    let levels = [Lookahead::EASY, Lookahead::MEDIUM, Lookahead::HARD];
    let [top, bottom] = [seed / 2 % 3, seed / 6 % 4].map(|it| usize::try_from(it).expect("small"));
    let mut game = Game::new(Side::Bottom);
    while let Some(side) = game.board().to_move() {
        let (board, dice) = (game.board(), seeds.draw());
        let pit = match (side, levels.get(bottom)) {
            (Side::Top, _) => levels[top].choose(board.position(), dice),
            _ if seed % 2 == 1 => Glance::CASUAL.choose(board, dice),
            (_, Some(level)) => level.choose(board.position(), dice),
            (_, None) => STRANGER.choose(board, dice),
        };
        pit.and_then(|pit| game.sow(pit).ok()).expect("the players make legal moves");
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

impl Times {
    fn median(&self) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get(sorted.len() / 2).copied().unwrap_or(f64::NAN)
    }

    fn worst(&self) -> f64 {
        self.0.iter().copied().fold(f64::NAN, f64::max)
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "median {:.1} ms, worst {:.1} ms, of {}",
            self.median(),
            self.worst(),
            self.0.len()
        )
    }
}
