//! `cargo xtask ladder`: the steps between the opponents, and how much their games vary.

mod fair;
mod games;
mod table;
mod usual;
mod variety;

use std::num::NonZeroU32;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use kalah::Strength;
use xshell::Shell;

use self::{
    games::BaseSeed,
    table::{MoveCache, Table},
};
use crate::{book, workers};

#[derive(clap::Args)]
pub struct LadderArgs {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// Leave out the opponents below this one
    #[arg(long, value_name = "LEVEL", default_value = "novice", value_parser = level)]
    from: Strength,
    /// Leave out the opponents above this one. Perfect takes minutes
    #[arg(long, value_name = "LEVEL", default_value = "perfect", value_parser = level)]
    up_to: Strength,
    /// How many games `usual` plays for each cell of its table
    #[arg(long, default_value = "300")]
    games: NonZeroU32,
    /// The base of every game's seed. Runs with different bases share no seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

fn level(word: &str) -> Result<Strength, &'static str> {
    Strength::named(word).ok_or("no such level")
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    /// Each opponent against the one below, from the fair starts
    Steps,
    /// A casual player against each, from the fair starts
    Casual,
    /// Players who see one, two and three turns against each, from the usual start
    Usual,
    /// How many different games each gives a player who always answers alike
    Variety,
    /// How often a line that has beaten Perfect does so again
    Replays,
}

pub fn run(shell: &Shell, args: &LadderArgs) -> Result<()> {
    let ladder: Vec<_> =
        Strength::ALL.iter().copied().filter(|it| (args.from..=args.up_to).contains(it)).collect();
    ensure!(!ladder.is_empty(), "--from is above --up-to");
    let (book, move_cache) = (book::load(shell)?, MoveCache::default());
    let mut tables: Vec<_> =
        (0..workers::cores().get().min(4)).map(|_| Table::new(&book, &move_cache)).collect();
    let base = BaseSeed(args.seed);
    let mut is_met = true;
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::Steps => is_met &= fair::steps(&mut tables, &ladder, base)?,
            Part::Casual => fair::casual(&mut tables, &ladder, base)?,
            Part::Usual => is_met &= usual::run(&mut tables, &ladder, base, args.games)?,
            Part::Variety => is_met &= variety::different_games(&mut tables, &ladder, base)?,
            Part::Replays if args.up_to < Strength::Perfect => {}
            Part::Replays => variety::replays(&mut tables, base)?,
        }
    }
    ensure!(is_met, "a target is missed");
    Ok(())
}
