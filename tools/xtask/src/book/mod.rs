//! `cargo xtask book`: makes the opening book. `docs/perfect.md` explains what goes in it.

mod journal;
mod likely;
mod maker;
mod starts;
mod trial;
mod walk;

use std::{collections::BTreeSet, iter};

use anyhow::{Context, Result};
use engine::{Book, PerfectMove, Seed, Sizes, Solver};
use kalah::{Pit, Played, Position};
use xshell::Shell;

use self::{journal::Journal, maker::Maker};
use crate::workers;

pub const PATH: &str = "crates/engine/book.bin";

/// The book as it is committed.
pub fn load(shell: &Shell) -> Result<Book> {
    Ok(Book::from_bytes(&shell.read_binary_file(PATH)?)?)
}

#[derive(clap::Args)]
pub struct BookArgs {
    /// Look past every move of Perfect's with at least this many stones in the pits
    #[arg(long, value_name = "STONES", default_value_t = 41)]
    follow_from: u8,
    /// Solve every position within this many sowings of the start
    #[arg(long, value_name = "N", default_value_t = Book::FULL_SOWINGS)]
    sowings: usize,
    /// Add the positions that are likely in this many simulated games
    #[arg(long, value_name = "N", default_value_t = 2_400_000)]
    games: u64,
    /// The memory for exact solving on each core, in MiB
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    memory: u32,
    /// Prove every entry again. Otherwise the margins in the committed book are taken as proven
    #[arg(long)]
    afresh: bool,
}

pub fn run(shell: &Shell, args: &BookArgs) -> Result<()> {
    let players = (0..workers::cores().get()).map(|_| workers::warm_solver(Sizes::PAGE));
    let mut players = players.collect::<Result<Vec<_>>>()?;
    // A run that takes margins on trust must not feed one that is meant to prove them.
    let kind = if args.afresh { "-afresh" } else { "" };
    let journal = format!("book-{}{kind}.journal", fingerprint(&mut players[0])?);
    let journal = shell.create_dir("target")?.join(journal);
    eprintln!("Keeping findings in {}", journal.display());
    let sizes = Sizes::within(u64::from(args.memory) << 20)?;
    let solvers = players.iter().map(|_| workers::warm_solver(sizes)).collect::<Result<_>>()?;
    let proven = if args.afresh { Book::default() } else { load(shell)? };
    let mut maker = Maker::new(Journal::open(&journal)?, proven, solvers);
    add_opening(&mut maker, args.sowings)?;
    likely::add_likely_positions(&mut maker, args.games)?;
    // Walking Perfect's games comes last, as every other entry can change the moves that Perfect
    // makes.
    let ways = walk::add_close_positions(&mut maker, &mut players, args.follow_from)?;
    shell.write_file(PATH, maker.book.to_bytes(&ways).context("no line leads to an entry")?)?;
    write_starts(shell)?;
    println!("Wrote {} entries to {PATH}", maker.book.entries().len());
    Ok(())
}

/// Lists the fair starts that the book proves.
pub fn write_starts(shell: &Shell) -> Result<()> {
    Ok(shell.write_file(starts::PATH, starts::list(&load(shell)?))?)
}

/// A number that changes when the search does, so that stale trials are not resumed.
fn fingerprint(player: &mut Solver) -> Result<u64> {
    let position = "5,5,0,1,6,1,6,0,6,2,6,0,5,5".parse()?;
    let mut thinking = PerfectMove::new(position, Seed(0), None).context("the game is over")?;
    thinking.advance(player, u64::MAX);
    Ok(PerfectMove::NORMAL_NODES + thinking.nodes())
}

/// Adds every position near the start, the deepest first, since the others follow from them.
fn add_opening(maker: &mut Maker, sowings: usize) -> Result<()> {
    let after = |positions: &BTreeSet<Position>| {
        let sown = positions.iter().flat_map(|&from| Pit::ALL.map(|pit| from.play(pit)));
        Some(sown.flatten().map(Played::next).collect())
    };
    let plies: Vec<_> = iter::successors(Some(BTreeSet::from([Position::START])), after)
        .take(sowings + 1)
        .collect();
    for (ply, positions) in plies.into_iter().enumerate().rev() {
        maker.report(&format!("solving the {} positions of sowing {ply}", positions.len()));
        maker.add(&Vec::from_iter(positions), false)?;
    }
    Ok(())
}
