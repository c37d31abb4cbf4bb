//! The project's own commands: `cargo xtask --help` lists them.

mod advice;
mod binary;
mod book;
mod check;
mod dist;
mod explanations;
mod ladder;
mod matches;
mod openings;
mod optimised;
mod page;
mod peer;
mod pictures;
mod puzzles;
mod setup;
mod solved_case;
mod tally;
mod train;
mod workers;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// Set-up, checks and benchmarks.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Subcommand {
    /// Install what the tests need, then check formatting and lints and run every test
    Test {
        /// Check formatting and run only the tests that need no browser and no wasm build
        #[arg(long)]
        quick: bool,
    },
    /// Train the learned evaluation
    Train(train::TrainArgs),
    /// Make the opening book, or go on making it
    Book(book::BookArgs),
    /// List the fair starts, from the book
    FairStarts,
    /// Draw puzzles from simulated games, or go on doing so; then prove them all again
    Puzzles(puzzles::PuzzlesArgs),
    /// Make the opening repertoire, or measure it
    #[command(subcommand)]
    Openings(openings::OpeningsCommand),
    /// Measure the opponents' strength and variety
    Ladder(ladder::LadderArgs),
    /// Play Perfect against every kind of opponent, and judge its moves
    Match(matches::MatchArgs),
    /// Measure the page's advice with the solver and in simulated games
    Advice(advice::AdviceArgs),
    /// Measure and check the coach's explanations over simulated games
    Explanations(explanations::ExplanationsArgs),
    /// Time the solver against another one
    BenchSolver(peer::PeerArgs),
    /// Measure the page in Chromium
    BenchPage(page::PageArgs),
    /// Make the release archive
    Dist,
    /// Install from a git URL, and run that and the unpacked release archive
    CheckInstall,
    /// Make screenshots of every screen, the README's pictures and the home-screen icons
    Pictures(pictures::PicturesArgs),
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    match Subcommand::parse() {
        Subcommand::Test { quick: true } => check::quick(&shell),
        Subcommand::Test { quick: false } => check::run(&shell),
        Subcommand::Train(args) => optimised::run(&shell, || train::run(&shell, &args)),
        Subcommand::Book(args) => optimised::run(&shell, || book::run(&shell, &args)),
        Subcommand::Match(args) => optimised::run(&shell, || matches::run(&shell, &args)),
        Subcommand::FairStarts => book::write_starts(&shell),
        Subcommand::Puzzles(args) => puzzles::run(&shell, &args),
        Subcommand::Openings(command) => optimised::run(&shell, || openings::run(&shell, &command)),
        Subcommand::Ladder(args) => ladder::run(&shell, &args),
        Subcommand::Advice(args) => advice::run(&args),
        Subcommand::Explanations(args) => explanations::run(&shell, &args),
        Subcommand::BenchSolver(args) => peer::run(&shell, &args),
        Subcommand::BenchPage(args) => page::run(&shell, &args),
        Subcommand::Dist => dist::run(&shell),
        Subcommand::CheckInstall => dist::check(&shell),
        Subcommand::Pictures(args) => pictures::run(&shell, &args),
    }
}
