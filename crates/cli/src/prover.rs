//! The solver as the commands use it: with its stored table, its threads and its progress line.

use std::{fmt::Display, num::NonZeroUsize, thread};

use anyhow::{Result, anyhow};
use engine::{Book, Goal, Proof, Sizes, Solver};
use kalah::Position;

use crate::{failure::Refused, progress::Progress, table_store::TableStore};

/// The nodes searched between two updates of the progress line: about a tenth of a second.
pub const SLICE: u64 = 1 << 20;

/// The options of a command that solves.
#[derive(clap::Args)]
pub struct Options {
    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,
    /// How many threads to search on [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The most memory for all tables together, in MiB
    #[arg(long, value_name = "MB", default_value_t = 256)]
    memory: u32,
}

/// Proves what it is asked, keeping one cache throughout.
pub struct Prover {
    solver: Solver,
    book: Book,
    store: TableStore,
}

impl Prover {
    /// Reserves the memory. The endgame table is filled when a proof first needs it.
    pub fn new(options: &Options) -> Result<Self> {
        let sizes = Sizes::within(u64::from(options.memory) << 20)
            .map_err(|cause| Refused::at(format!("--memory {}", options.memory), cause))?;
        let threads = options.threads.and_then(|count| NonZeroUsize::new(count.into()));
        let solver =
            Solver::new(sizes).map_err(|cause| anyhow!("{cause}; ask for less with --memory"))?;
        Ok(Self {
            solver: solver.with_threads(threads.unwrap_or_else(cores)),
            book: if options.no_book { Book::default() } else { book()? },
            store: TableStore::of_user(),
        })
    }

    /// A proof that has met `goal`. If that takes long, `task` names it in the progress line.
    pub fn prove(&mut self, position: Position, goal: Goal, task: impl Display) -> Proof {
        let mut proof = Proof::new(position, goal).consulting(&self.book);
        let mut progress = Progress::start();
        if !proof.is_done() {
            let threads = self.solver.threads();
            self.store.fill(&mut self.solver, position, threads, &mut progress);
        }
        while !proof.advance(&mut self.solver, SLICE) {
            let (lower, upper) = (proof.bounds().lower(), proof.bounds().upper());
            let millions = proof.nodes() / 1_000_000;
            progress
                .show(format_args!("{task}: from {lower} to {upper}, {millions} million nodes"));
        }
        proof
    }
}

/// The opening book, as a file.
pub const BOOK: &[u8] = include_bytes!("../../engine/book.bin");

pub fn book() -> Result<Book> {
    Ok(Book::from_bytes(BOOK)?)
}

pub fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
