//! `mancala move`: the computer's choice.

use std::fmt;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::{Book, Choice, Opponent, PerfectMove, Seed, Seeds, Sizes, Solver};
use kalah::{Pit, Position, Strength};
use serde::Serialize;

use crate::{
    failure::Refused,
    input::{Origin, Positions},
    output::Output,
    progress::Progress,
    prover,
    table_store::TableStore,
};

#[derive(clap::Args)]
pub struct Args {
    /// How well the computer plays
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Strength,
    /// Seed the choice among equal moves, to make the run repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    positions: Positions,
}

fn level_parser() -> impl TypedValueParser<Value = Strength> {
    PossibleValuesParser::new(Strength::ALL.iter().map(|level| level.word()))
        .try_map(|word| Strength::named(&word).ok_or("no such level"))
}

#[derive(Serialize)]
struct Answer {
    position: String,
    pit: Pit,
    proven: bool,
    #[serde(skip)]
    level: Strength,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: pit {}", self.position, self.pit)?;
        match (self.level, self.proven) {
            (_, true) => write!(f, ", proven"),
            (Strength::Perfect, false) => write!(f, ", an estimate: no proof was found in time"),
            (_, false) => Ok(()),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let seed = args.seed.map_or_else(getrandom::u64, Ok).context("no source of randomness")?;
    let mut seeds = Seeds::new(seed);
    let mut player = Player::new(args.level)?;
    for read in args.positions.read() {
        let (origin, position) = read?;
        let Choice { pit, proven } = player
            .choose(origin, position, seeds.draw())
            .ok_or_else(|| Refused::at(origin, "a row is empty, so the game is over"))?;
        let level = args.level;
        args.output.print(&Answer { position: position.to_string(), pit, proven, level })?;
    }
    Ok(())
}

enum Player {
    Unaided(Opponent),
    Perfect(Box<Solver>, Book, TableStore),
}

impl Player {
    fn new(level: Strength) -> Result<Self> {
        let opponent = Opponent::of(level);
        Ok(if opponent.needs_solver() {
            Self::Perfect(
                Box::new(Solver::new(Sizes::PAGE)?),
                prover::book()?,
                TableStore::of_user(),
            )
        } else {
            Self::Unaided(opponent)
        })
    }

    /// `None` if the game is over.
    fn choose(&mut self, origin: Origin, position: Position, seed: Seed) -> Option<Choice> {
        let (solver, book, store) = match self {
            Self::Unaided(opponent) => {
                return opponent.choose(position, seed).map(|pit| Choice { pit, proven: false });
            }
            Self::Perfect(solver, book, store) => (solver, book, store),
        };
        let mut thinking = PerfectMove::new(position, seed, Some(book))?;
        let mut progress = Progress::start();
        while thinking.choice().is_none() {
            store.fill(solver, position, prover::cores(), &mut progress);
            thinking.advance(solver, prover::SLICE);
            progress.show(format_args!("{origin}: {} million nodes", thinking.nodes() / 1_000_000));
        }
        thinking.choice()
    }
}
