//! The `mancala` binary.

mod commands;
mod failure;
mod input;
mod output;
mod progress;
mod prover;
mod table_store;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Kalah (6 pits, 4 stones) in your browser, and its tools on the command line.
#[derive(Parser)]
#[command(name = "mancala", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check a saved game, and print its moves, board and result
    Replay(commands::replay::Args),
    /// Print the computer's choice in each position
    Move(commands::choose::Args),
    /// Print the exact margin and a best pit of each position
    Solve(commands::solve::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Replay(args) => commands::replay::run(&args),
        Command::Move(args) => commands::choose::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
    };
    result.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}
