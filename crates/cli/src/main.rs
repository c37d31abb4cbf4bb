//! The `mancala` binary.

mod commands;
mod failure;
mod input;
mod output;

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
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Replay(args) => commands::replay::run(&args),
        Command::Move(args) => commands::choose::run(&args),
    };
    result.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}
