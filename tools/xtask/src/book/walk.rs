//! The positions of Perfect's own games whose live proof does not fit the normal budget.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use engine::{PerfectMove, Solver};
use kalah::{Position, Then};

use super::{maker::Maker, trial::Trial};
use crate::workers;

/// Walks Perfect's games against every reply, fullest positions first. `players` are solvers like
/// the page's. Returns the positions that it passed through.
pub fn add_close_positions(
    maker: &mut Maker,
    players: &mut [Solver],
    follow_from: u8,
) -> Result<BTreeSet<Position>> {
    let mut frontier = Frontier::default();
    frontier.add(Position::START);
    frontier.add_replies(Position::START);
    while let Some((stones, positions)) = frontier.waiting.pop_last() {
        maker.report(&format!("{stones} stones: trying {} positions", positions.len()));
        let (mut booked, live): (Vec<_>, Vec<_>) = positions
            .into_iter()
            .partition(|&it| PerfectMove::book_pits(&maker.book, it).is_some());
        try_all(maker, players, &live, follow_from)?;
        let mut moves = Vec::new();
        for position in live {
            match maker.journal.trial(position).filter(|trial| trial.fits()) {
                Some(trial) if trial.is_followed(position, follow_from) => {
                    moves.extend(trial.pit.and_then(|pit| position.play(pit)));
                }
                Some(_) => {}
                None => booked.push(position),
            }
        }
        maker.add(&booked, true)?;
        for position in booked {
            // In a lost position, Perfect may still search for a better trap than the book's pit.
            let searched =
                || Vec::from_iter(Trial::run(&mut players[0], &maker.book, position, 0).pit);
            let pits = PerfectMove::book_pits(&maker.book, position).unwrap_or_else(searched);
            moves.extend(pits.into_iter().filter_map(|pit| position.play(pit)));
        }
        for played in moves {
            match played.then() {
                Then::Pass => frontier.add_replies(played.next()),
                Then::Again | Then::Over => frontier.add(played.next()),
            }
        }
    }
    Ok(&frontier.seen | &frontier.passed)
}

/// Makes the trials that the journal lacks.
fn try_all(
    maker: &mut Maker,
    players: &mut [Solver],
    positions: &[Position],
    follow_from: u8,
) -> Result<()> {
    let is_tried = |position| {
        let is_enough =
            |live: Trial| live.pit.is_some() || !live.is_followed(position, follow_from);
        maker.journal.trial(position).is_some_and(is_enough)
    };
    let untried: Vec<_> =
        positions.iter().copied().filter(|&position| !is_tried(position)).collect();
    workers::run(
        players,
        untried,
        |player, position| (position, Trial::run(player, &maker.book, position, follow_from)),
        |(position, trial)| maker.journal.add_trial(position, trial),
    )
}

/// The positions in which Perfect may have to move, that are still to be tried.
#[derive(Default)]
struct Frontier {
    /// By the stones in the pits.
    waiting: BTreeMap<u8, Vec<Position>>,
    seen: BTreeSet<Position>,
    /// The positions already visited in which the opponent is to move.
    passed: BTreeSet<Position>,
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
        self.passed.insert(position);
        for played in position.legal_pits().filter_map(|pit| position.play(pit)) {
            match played.then() {
                Then::Again => self.add_replies(played.next()),
                Then::Pass | Then::Over => self.add(played.next()),
            }
        }
    }
}
