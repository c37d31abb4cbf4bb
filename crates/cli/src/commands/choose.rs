//! `mancala move`: the computer's choice.

use std::fmt;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::{Lookahead, Seeds};
use kalah::{Level, Pit};
use serde::Serialize;

use crate::{failure::Refused, input::Positions, output::Output};

#[derive(clap::Args)]
pub struct Args {
    /// How well the computer plays
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// Seed the choice among equal moves, to make the run repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    positions: Positions,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.word())).try_map(|word| {
        let level = Level::ALL.iter().find(|level| level.word().eq_ignore_ascii_case(&word));
        level.copied().ok_or("no such level")
    })
}

#[derive(Serialize)]
struct Choice {
    position: String,
    pit: Pit,
    proven: bool,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: pit {}", self.position, self.pit)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let seed = args.seed.map_or_else(getrandom::u64, Ok).context("no source of randomness")?;
    let mut seeds = Seeds::new(seed);
    for read in args.positions.read() {
        let (origin, position) = read?;
        let pit = Lookahead::of(args.level)
            .and_then(|player| player.choose(position, seeds.draw()))
            .ok_or_else(|| Refused::at(origin, "a row is empty, so the game is over"))?;
        args.output.print(&Choice { position: position.to_string(), pit, proven: false })?;
    }
    Ok(())
}
