//! `cargo xtask book`: makes the opening book. `docs/perfect.md` explains what goes in it.

mod journal;
mod starts;
mod trial;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Instant,
};

use anyhow::{Context, Result};
use engine::{Book, BookEntry, Goal, PerfectMove, Proof, Seed, Sizes, Solver};
use kalah::{Pit, Position, Then};
use xshell::Shell;

use self::{journal::Journal, trial::Trial};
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
    /// The memory for exact solving, in MiB
    #[arg(long, value_name = "MB", default_value_t = 768)]
    memory: u32,
}

pub fn run(shell: &Shell, args: &BookArgs) -> Result<()> {
    let players = (0..workers::cores().get()).map(|_| workers::warm_solver(Sizes::PAGE));
    let mut players = players.collect::<Result<Vec<_>>>()?;
    let journal = format!("book-{}.journal", fingerprint(&mut players[0])?);
    let journal = shell.create_dir("target")?.join(journal);
    eprintln!("Keeping findings in {}", journal.display());
    let solver = workers::warm_solver(Sizes::within(u64::from(args.memory) << 20)?)?;
    let mut maker = Maker {
        solver: solver.with_threads(workers::cores()),
        players,
        journal: Journal::open(&journal)?,
        book: Book::default(),
        started: Instant::now(),
    };
    maker.add_opening(args.sowings)?;
    shell.write_file(PATH, maker.book.to_bytes())?;
    maker.add_close_positions(args.follow_from)?;
    shell.write_file(PATH, maker.book.to_bytes())?;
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

struct Maker {
    /// A large solver, for exact margins.
    solver: Solver,
    /// Solvers like the page's, for trials.
    players: Vec<Solver>,
    journal: Journal,
    book: Book,
    started: Instant,
}

impl Maker {
    /// Adds every position near the start, the deepest first, since the others follow from them.
    fn add_opening(&mut self, sowings: usize) -> Result<()> {
        let after = |positions: &BTreeSet<Position>| {
            let sown = positions.iter().flat_map(|&from| Pit::ALL.map(|pit| from.play(pit)));
            Some(sown.flatten().map(kalah::Played::next).collect())
        };
        let plies = std::iter::successors(Some(BTreeSet::from([Position::START])), after);
        for (ply, positions) in plies.take(sowings + 1).enumerate().collect::<Vec<_>>().iter().rev()
        {
            for (done, &position) in positions.iter().enumerate() {
                if done % 100 == 0 {
                    self.report(&format!("sowing {ply}: {done} of {} solved", positions.len()));
                }
                self.add(position, false)?;
            }
        }
        Ok(())
    }

    /// Walks the games of Perfect against every reply, fullest positions first, and adds those whose
    /// live proof does not fit the normal budget.
    fn add_close_positions(&mut self, follow_from: u8) -> Result<()> {
        let mut frontier = Frontier::default();
        frontier.add(Position::START);
        frontier.add_replies(Position::START);
        while let Some((stones, positions)) = frontier.waiting.pop_last() {
            self.report(&format!("{stones} stones: trying {} positions", positions.len()));
            self.try_all(&positions, follow_from)?;
            for position in positions {
                let live = self.journal.trial(position);
                let live = live.filter(|live| live.fits() && self.book.get(position).is_none());
                let pits = if let Some(live) = live {
                    Vec::from_iter(live.pit.filter(|_| live.is_followed(position, follow_from)))
                } else {
                    self.add(position, true)?;
                    PerfectMove::book_pits(&self.book, position).unwrap_or_default()
                };
                for played in pits.into_iter().filter_map(|pit| position.play(pit)) {
                    match played.then() {
                        Then::Pass => frontier.add_replies(played.next()),
                        Then::Again | Then::Over => frontier.add(played.next()),
                    }
                }
            }
        }
        Ok(())
    }

    /// Makes the trials that the journal lacks.
    fn try_all(&mut self, positions: &[Position], follow_from: u8) -> Result<()> {
        let is_tried = |position| {
            let is_enough =
                |live: Trial| live.pit.is_some() || !live.is_followed(position, follow_from);
            self.book.get(position).is_some() || self.journal.trial(position).is_some_and(is_enough)
        };
        let untried: Vec<_> =
            positions.iter().copied().filter(|&position| !is_tried(position)).collect();
        workers::run(
            &mut self.players,
            untried,
            |player, position| (position, Trial::run(player, position, follow_from)),
            |(position, trial)| self.journal.add_trial(position, trial),
        )
    }

    /// Adds a position with one best pit or, if `fully`, with all of them.
    fn add(&mut self, position: Position, fully: bool) -> Result<BookEntry> {
        let known = self.journal.entry(position, fully);
        let entry = known.map_or_else(|| self.solve(position, fully), Ok)?;
        self.book.insert(entry);
        Ok(entry)
    }

    fn solve(&mut self, position: Position, fully: bool) -> Result<BookEntry> {
        let solved = self.journal.solved();
        let mut prove = |proof: Proof| {
            let mut proof = proof.consulting(solved);
            proof.advance(&mut self.solver, u64::MAX);
            proof
        };
        let proof = prove(Proof::new(position, Goal::Margin));
        let margin = proof.bounds().lower();
        let is_best = |&pit: &Pit| {
            let mut keeps = |played| prove(Proof::after(played, margin)).bounds().across(played);
            proof.pit() == Some(pit)
                || fully && position.play(pit).is_some_and(|played| keeps(played).lower() >= margin)
        };
        let pits: Vec<_> = position.legal_pits().filter(is_best).collect();
        let entry = BookEntry::new(position, margin, &pits).context("the game is over")?;
        self.journal.add_entry(entry, fully)?;
        Ok(entry)
    }

    fn report(&self, state: &str) {
        let (seconds, entries) = (self.started.elapsed().as_secs(), self.book.entries().len());
        eprintln!("{seconds:>5} s, {entries:>5} entries; {state}");
    }
}

/// The positions in which Perfect may have to move, that are still to be tried.
#[derive(Default)]
struct Frontier {
    /// By the stones in the pits.
    waiting: BTreeMap<u8, Vec<Position>>,
    seen: BTreeSet<Position>,
}

impl Frontier {
    fn add(&mut self, position: Position) {
        let stones = position.stones_in_pits();
        let foreseeable = stones > PerfectMove::VARIES_UP_TO && !position.is_finished();
        if foreseeable && self.seen.insert(position) {
            self.waiting.entry(stones).or_default().push(position);
        }
    }

    /// Adds the end of every turn that the opponent can take from here.
    fn add_replies(&mut self, position: Position) {
        for played in position.legal_pits().filter_map(|pit| position.play(pit)) {
            match played.then() {
                Then::Again => self.add_replies(played.next()),
                Then::Pass | Then::Over => self.add(played.next()),
            }
        }
    }
}
