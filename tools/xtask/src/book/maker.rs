//! Solving positions for the book, on every core.

use std::time::Instant;

use anyhow::{Context, Result};
use engine::{Book, BookEntry, Goal, Proof, Solver};
use kalah::{Pit, Position};

use super::journal::Journal;
use crate::workers;

/// How many neighbouring positions go to one solver, so that they share its cache.
const BATCH: usize = 16;

pub struct Maker {
    pub book: Book,
    pub journal: Journal,
    /// Entries of an earlier book. A margin stays true however the search changes.
    proven: Book,
    solvers: Vec<Solver>,
    started: Instant,
}

impl Maker {
    pub fn new(journal: Journal, proven: Book, solvers: Vec<Solver>) -> Self {
        Self { book: Book::default(), journal, proven, solvers, started: Instant::now() }
    }

    /// Adds positions, each with one best pit or, if `fully`, with all of them.
    pub fn add(&mut self, positions: &[Position], fully: bool) -> Result<()> {
        let is_new = |&position: &Position| self.journal.entry(position, fully).is_none();
        let unsolved: Vec<_> = positions.iter().copied().filter(is_new).collect();
        let known = self.journal.solved().clone();
        workers::run(
            &mut self.solvers,
            unsolved.chunks(BATCH),
            |solver, batch| {
                batch
                    .iter()
                    .map(|&it| solve(solver, [&self.proven, &known], it, fully))
                    .collect::<Vec<_>>()
            },
            |entries| {
                entries.into_iter().try_for_each(|entry| {
                    self.journal.add_entry(entry.context("the game is over")?, fully)
                })
            },
        )?;
        for &position in positions {
            self.book.insert(
                self.journal.entry(position, fully).context("a position was left unsolved")?,
            );
        }
        Ok(())
    }

    pub fn report(&self, state: &str) {
        let (seconds, entries) = (self.started.elapsed().as_secs(), self.book.entries().len());
        eprintln!("{seconds:>5} s, {entries:>6} entries; {state}");
    }
}

fn solve(
    solver: &mut Solver,
    known: [&Book; 2],
    position: Position,
    fully: bool,
) -> Option<BookEntry> {
    let mut prove = |proof: Proof| {
        let mut proof = known.into_iter().fold(proof, Proof::consulting);
        proof.advance(solver, u64::MAX);
        proof
    };
    let proof = prove(Proof::new(position, Goal::Margin));
    let margin = proof.bounds().lower();
    let is_best = |&pit: &Pit| {
        let mut keeps = |played| prove(Proof::after(played, margin)).bounds().across(played);
        proof.pit() == Some(pit)
            || fully && position.play(pit).is_some_and(|played| keeps(played).lower() >= margin)
    };
    BookEntry::new(position, margin, &position.legal_pits().filter(is_best).collect::<Vec<_>>())
}
