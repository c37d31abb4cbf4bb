//! `cargo xtask openings`: makes the repertoire, and measures what it is worth.

mod games;
mod grow;
mod prune;
mod worth;

use std::fmt::Write;

use anyhow::{Context, Result};
use coach::openings::{Opening, Repertoire, Seat};
use engine::Sizes;
use study::Prover;
use xshell::Shell;

use self::grow::Candidate;
use crate::{book, workers};

const PATH: &str = "crates/coach/repertoire.txt";
/// As many positions as a person can remember.
const SIZES: [(Seat, usize); 2] = [(Seat::First, 25), (Seat::Second, 35)];
/// What a position is worth shows only once it is tried, so this many are tried for each that is kept.
const CANDIDATES_FOR_EACH: usize = 3;
const SOLVER_BYTES: u64 = 1 << 30;

#[derive(clap::Subcommand)]
pub enum OpeningsCommand {
    /// Choose the repertoire by simulated games, and prove each of its pits
    Make,
    /// Play a learner with and without the repertoire, with seeds that had no part in making it
    Measure {
        /// How many games to play for each cell of the table
        #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
    },
}

pub fn run(shell: &Shell, command: &OpeningsCommand) -> Result<()> {
    match *command {
        OpeningsCommand::Make => {
            let solver = workers::warm_solver(Sizes::within(SOLVER_BYTES)?)?;
            let (mut prover, mut text) = (Prover::new(solver, book::load(shell)?), String::new());
            for (seat, size) in SIZES {
                let candidates = grow::candidates(seat, CANDIDATES_FOR_EACH * size, &mut prover)?;
                for Candidate { line, sowing, .. } in prune::to_size(candidates, size) {
                    let best_margin = prover.ask(|facts| facts.margin(sowing.before().position()));
                    let margin = prover.ask(|facts| facts.margin_of(sowing));
                    writeln!(text, "{}", Opening { line, sowing, margin, best_margin })?;
                }
            }
            Ok(shell.write_file(PATH, text)?)
        }
        OpeningsCommand::Measure { games } => {
            let repertoire = Repertoire::read(&shell.read_file(PATH)?);
            worth::report(&repertoire.context("the repertoire is damaged")?, games)
        }
    }
}
