//! The project's own commands: `cargo xtask --help` lists them.

mod book;
mod check;
mod matches;
mod optimised;
mod peer;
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
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Test => check::run(&shell),
        Task::Book(args) => optimised::run(&shell, || book::run(&shell, &args)),
        Task::Match(args) => optimised::run(&shell, || matches::run(&shell, &args)),
        Task::BenchSolver(args) => peer::run(&shell, &args),
    }
}
