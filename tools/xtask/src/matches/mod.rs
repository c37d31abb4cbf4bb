//! `cargo xtask match`: Perfect against every kind of opponent, in both seats.

mod cases;
mod game;

use std::{fmt::Write, path::PathBuf};

use anyhow::{Result, ensure};
use engine::{Book, Outcome, PerfectMove, Seeds, Sizes};
use xshell::Shell;

use self::game::{Challenger, MatchRunner, Move, Pairing, PlayedGame};
use crate::{book, workers};

const REFEREE: Sizes = Sizes { endgame_stones: 23, cache_bytes: 512 << 20 };

#[derive(clap::Args)]
pub struct MatchArgs {
    /// How many games to play in each seat
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Seeds all the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the position, seed, pit and nodes of each of Perfect's moves to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

pub fn run(shell: &Shell, args: &MatchArgs) -> Result<()> {
    let book = &Book::from_bytes(&shell.read_binary_file(book::PATH)?)?;
    let runner = |_| {
        let (player, referee) =
            (workers::warm_solver(Sizes::PAGE)?, workers::warm_solver(REFEREE)?);
        Ok(MatchRunner { book, player, referee })
    };
    let mut runners = (0..workers::cores().get().min(4)).map(runner).collect::<Result<Vec<_>>>()?;

    cases::run(shell, &mut runners)?;

    let mut seeds = Seeds::new(args.seed);
    let opponents = Challenger::ALL.into_iter().cycle().take(args.games.into());
    let pairings = opponents.flat_map(|opponent| {
        [true, false].map(|perfect_starts| Pairing { opponent, perfect_starts, seed: seeds.draw() })
    });
    let mut games = Vec::new();
    workers::run(&mut runners, pairings, MatchRunner::play, |game| {
        games.push(game?);
        if games.len().is_multiple_of(50) {
            eprintln!("{} of {} games", games.len(), 2 * usize::from(args.games));
        }
        Ok(())
    })?;
    games.sort_by_key(|game| game.pairing.seed.0);

    let moves: Vec<_> = games.iter().flat_map(|game| &game.moves).collect();
    if let Some(path) = &args.log {
        std::fs::write(path, log(&moves)?)?;
    }
    print_results(&games);
    print_effort(&moves);
    check(&games, &moves)
}

fn log(moves: &[&Move]) -> Result<String> {
    let mut text = String::from("position\tseed\tpit\tnodes\n");
    for Move { position, seed, choice, nodes, .. } in moves {
        writeln!(text, "{position}\t{}\t{}\t{nodes}", seed.0, choice.pit)?;
    }
    Ok(text)
}

fn print_results(games: &[PlayedGame]) {
    println!("| Won–drawn–lost against | Sowing first | Sowing second |\n|---|---|---|");
    for opponent in Challenger::ALL {
        let [first, second] = [true, false].map(|starts| {
            let count = |outcome| {
                let is_it = |game: &&PlayedGame| {
                    (game.pairing.opponent, game.pairing.perfect_starts, game.outcome)
                        == (opponent, starts, outcome)
                };
                games.iter().filter(is_it).count().to_string()
            };
            [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count).join("–")
        });
        println!("| {opponent:?} | {first} | {second} |");
    }
}

fn print_effort(moves: &[&Move]) {
    let mut searched: Vec<_> = moves.iter().filter(|made| made.nodes > 0).collect();
    println!("{} moves, {} of them searched", moves.len(), searched.len());
    searched.sort_by_key(|made| made.time);
    for (name, percent) in [("median", 50), ("99th percentile", 99), ("slowest", 100)] {
        if let Some(made) = searched.get(searched.len().saturating_sub(1) * percent / 100) {
            println!(
                "{name}: {} ms, {} nodes, {}",
                made.time.as_millis(),
                made.nodes,
                made.position
            );
        }
    }
}

/// Prints the faults, and fails if they are more than the level allows.
fn check(games: &[PlayedGame], moves: &[&Move]) -> Result<()> {
    let count = |fault: &str, has_it: fn(&Move) -> bool| {
        let faulty: Vec<_> = moves.iter().filter(|made| has_it(made)).collect();
        println!("{fault}: {}", faulty.len());
        for made in &faulty {
            println!("  {}: pit {}, {} nodes", made.position, made.choice.pit, made.nodes);
        }
        faulty.len()
    };
    let unproven = count("unproven", |made| !made.choice.proven);
    let let_go = count("let the outcome go", |made| !made.keeps_outcome);
    let overtime = count("over the normal budget", |made| made.nodes > PerfectMove::NORMAL_NODES);
    ensure!(unproven + let_go == 0, "not every move was proven and right");
    ensure!(overtime * 1000 <= moves.len(), "under 99.9% of the moves fit the normal budget");
    let mut started = games.iter().filter(|game| game.pairing.perfect_starts);
    ensure!(started.all(|game| game.outcome == Outcome::Win), "Perfect started and did not win");
    Ok(())
}
