//! The project's own commands: `cargo xtask --help` lists them.

mod binary;
mod book;
mod check;
mod dist;
mod matches;
mod optimised;
mod page;
mod peer;
mod pictures;
mod setup;
mod solved_case;
mod workers;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// Set-up, checks and benchmarks.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Install what the tests need, then check formatting and lints and run every test
    Test,
    /// Make the opening book, or go on making it
    Book(book::Args),
    /// Play Perfect against every kind of opponent, and judge its moves
    Match(matches::Args),
    /// Time the solver against another one
    BenchSolver(peer::Args),
    /// Measure the page in Chromium
    BenchPage(page::Args),
    /// Make the release archive
    Dist,
    /// Make the README's screenshot and the home-screen icons again
    Pictures,
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Test => check::run(&shell),
        Task::Book(args) => optimised::run(&shell, || book::run(&shell, &args)),
        Task::Match(args) => optimised::run(&shell, || matches::run(&shell, &args)),
        Task::BenchSolver(args) => peer::run(&shell, &args),
        Task::BenchPage(args) => page::run(&shell, &args),
        Task::Dist => dist::run(&shell),
        Task::Pictures => pictures::run(&shell),
    }
}
