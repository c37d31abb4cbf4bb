//! Proving a puzzle again by exact margins, and solving puzzles as a simulated player.

use coach::{
    Turn,
    puzzles::{Bank, Puzzle, Rating, refutation},
};
use engine::{Glance, Seeds};
use kalah::Side;

use super::{
    find::is_plain,
    grade::{grade, rivals},
};
use crate::Prover;

/// What is untrue of a puzzle, if anything.
pub fn fault(prover: &mut Prover, puzzle: &Puzzle) -> Option<&'static str> {
    let mut margin = |board| prover.margin_for(board, Side::Bottom);
    if margin(puzzle.line.start()) > 0 {
        return Some("it does not follow a mistake");
    }
    for &sowing in puzzle.solution() {
        let kept = margin(sowing.after());
        if kept <= 0 {
            return Some("the solution does not win");
        }
        for other in rivals(sowing) {
            if sowing.side() == Side::Top && margin(other.after()) < kept {
                return Some("a reply is not the best");
            }
            if sowing.side() == Side::Bottom
                && refutation(other).iter().any(|it| margin(it.after()) > 0)
            {
                return Some("another pit wins, or is not refuted");
            }
        }
    }
    let asked: Vec<_> = puzzle.asked().collect();
    let ends_plainly =
        asked.last() == puzzle.solution().last() && is_plain(puzzle.board(), *asked.last()?);
    match () {
        () if !ends_plainly || Turn::all_in(puzzle.solution()).len() > 5 => {
            Some("it does not end plainly in three turns")
        }
        () => (grade(&asked) != Some(puzzle.grade)).then_some("its grade is wrong"),
    }
}

/// A player's rating after 100 puzzles chosen by that rating, and how many of the next 100 the
/// player solves.
pub fn solve_many(bank: &Bank, player: Glance) -> (u16, usize) {
    let (mut rating, mut seeds, mut left) =
        (Rating::default(), Seeds::new(1), bank.puzzles.clone());
    let (mut settled, mut solved) = (0, 0);
    for number in 0..200 {
        let Some(place) = left.iter().position(|it| it.grade == rating.grade()) else { break };
        let puzzle = left.remove(place);
        let is_solved =
            puzzle.asked().all(|it| player.choose(it.before(), seeds.draw()) == Some(it.pit()));
        rating = rating.after(puzzle.grade, is_solved);
        if number < 100 {
            settled = rating.points;
        } else {
            solved += usize::from(is_solved);
        }
    }
    (settled, solved)
}
