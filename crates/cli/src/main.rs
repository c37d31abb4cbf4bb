//! The `mancala` binary.

mod commands;
mod failure;
mod input;
mod output;
mod progress;
mod prover;
mod site;
mod table_store;

use std::{env, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

/// Kalah (6 pits, 4 stones) in your browser, and its tools on the command line.
#[derive(Parser)]
#[command(name = "mancala", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: commands::serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game and open it in a browser (the default)
    Serve(commands::serve::Args),
    /// Write the game as static files, for any web server
    Export(commands::export::Args),
    /// Print a completion script for a shell
    Completions(commands::completions::Args),
    /// Check a game, and print its moves, board and result
    Replay(commands::replay::Args),
    /// Print the computer's choice in each position
    Move(commands::choose::Args),
    /// Print the exact margin and a best pit of each position
    Solve(commands::solve::Args),
    /// Judge every move of a game exactly
    Review(commands::review::Args),
    /// List the puzzles, with their solutions
    Puzzles(commands::puzzles::Args),
    /// List the openings to learn, with their proven margins
    Openings(commands::openings::Args),
}

fn main() -> ExitCode {
    // clap repeats a refused argument as it stands, so it is given a harmless copy to refuse.
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        Cli::try_parse_from(env::args_os().map(output::printable)).err().unwrap_or(error).exit()
    });
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => commands::serve::run(&args),
        Command::Export(args) => commands::export::run(&args),
        Command::Completions(args) => commands::completions::run(&args, Cli::command()),
        Command::Replay(args) => commands::replay::run(&args),
        Command::Move(args) => commands::choose::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Puzzles(args) => commands::puzzles::run(&args),
        Command::Openings(args) => commands::openings::run(&args),
        Command::Review(args) => commands::review::run(&args),
    };
    result.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}
