//! The project's own commands: `cargo xtask --help` lists them.

mod check;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// Set-up, checks and benchmarks.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Install what the tests need, then check formatting and lints and run every test
    Test,
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Test => check::run(&shell),
    }
}
