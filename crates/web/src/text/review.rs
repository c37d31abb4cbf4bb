//! Words for reviews and retries.

use engine::{
    Outcome,
    coach::{self, Facts, Judgement, Progress, Verdict},
};
use kalah::Side;

use super::{
    Name,
    coach::{reason, result},
    counted, listed,
};
use crate::app::{Seats, retry::Retry, review::Review};

pub const STARTED: &str = "Reviewing the game from its end. Results come first, then margins.";
pub const CHOOSE: &str = "Choose a move, on the graph or in the list, to see its board.";
pub const NOTHING_TO_RETRY: &str = "Nothing more is proven to be worth retrying.";
pub const SIDE_GAME: &str = "This side game is not saved, and your own game waits as you left it.";

pub fn progress(Progress { positions, results, margins }: Progress) -> String {
    if results < positions {
        format!("Proving results: {results} of {positions}")
    } else {
        format!("All mistakes found. Proving margins: {margins} of {positions}")
    }
}

const fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "a win",
        Outcome::Draw => "a draw",
        Outcome::Loss => "a loss",
    }
}

/// The move on which the game turned, once that is proven.
pub fn turning_point(review: &coach::Review, seats: Seats) -> Option<String> {
    let Some(index) = review.turning_move() else {
        let opener = Name::of(review.moves.first()?.sowing.side(), seats).within();
        let is_settled = review.progress.results == review.progress.positions;
        return is_settled.then(|| {
            format!("The game never turned: {opener} held a winning position from the first move.")
        });
    };
    let Judgement { sowing, margin, best_margin } = review.moves[index];
    Some(format!(
        "The game turned on move {}, when {} pit {} changed {} into {}.",
        index + 1,
        Name::of(sowing.side(), seats).whose(),
        sowing.pit(),
        outcome(best_margin.outcome()?),
        outcome(margin.outcome()?),
    ))
}

pub fn tally(review: &coach::Review, side: Side) -> String {
    let [best, slips, mistakes] =
        Verdict::ALL.map(|verdict| review.with_verdict(side, verdict).count());
    let open = review
        .moves
        .iter()
        .filter(|one| one.sowing.side() == side && one.verdict().is_none())
        .count();
    let open = if open > 0 { format!(", {open} to go") } else { String::new() };
    format!("{best} best, {}, {}{open}", counted(slips, "slip"), counted(mistakes, "mistake"))
}

pub fn graph_caption(side: Side, seats: Seats) -> String {
    format!(
        "The graph and the list give the margin after each move, with best play from there, from {} side.",
        Name::of(side, seats).whose()
    )
}

pub fn graph_key(has_bounds: bool) -> String {
    let bounds = if has_bounds { " A hollow bar is only a bound so far." } else { "" };
    format!("A mistake (✕) changes the result; a slip (○) only costs stones.{bounds}")
}

/// Which board of a review is on show, unless it is the last.
pub fn headline(review: &Review) -> Option<String> {
    let number = review.selected? + 1;
    Some(match review.stepped().len() {
        0 => format!("Before move {number}"),
        steps => format!("Best play from move {number}, step {steps}"),
    })
}

/// "Move 2: you sowed pit 1, a mistake."
fn introduced(index: usize, one: Judgement, seats: Seats) -> String {
    let verdict = match one.verdict() {
        Some(Verdict::Best) => ", a best move",
        Some(Verdict::Slip) if one.margin.outcome() == Some(Outcome::Win) => {
            ", a slip that still wins"
        }
        Some(Verdict::Slip) => ", a slip",
        Some(Verdict::Mistake) => ", a mistake",
        None => "",
    };
    let name = Name::of(one.sowing.side(), seats).within();
    format!("Move {}: {name} sowed pit {}{verdict}.", index + 1, one.sowing.pit())
}

/// One move's verdict and margin, with the better pit if there is one. `None` until all are proven.
pub fn judged(index: usize, one: Judgement, facts: &Facts, seats: Seats) -> Option<String> {
    one.margin.exact()?;
    let told = format!("{} It {}.", introduced(index, one, seats), result(one.margin));
    Some(if one.verdict()? == Verdict::Best {
        told
    } else {
        format!("{told} {}", answer(one, facts, seats)?)
    })
}

/// As much of that as is proven so far.
pub fn partly_judged(index: usize, one: Judgement, facts: &Facts, seats: Seats) -> String {
    let safe = facts.safe_advice(one.sowing.before().position()).ok().flatten();
    let better = safe.filter(|_| one.verdict() == Some(Verdict::Mistake));
    let better = better.map(|safe| format!(" Pit {} {}.", safe.pit, result(safe.bounds)));
    format!(
        "{}{} The exact margins are not proven yet.",
        introduced(index, one, seats),
        better.unwrap_or_default()
    )
}

fn answer(one: Judgement, facts: &Facts, seats: Seats) -> Option<String> {
    let board = one.sowing.before();
    let advice = facts.best_advice(board.position()).ok()??;
    Some(format!(
        "Pit {} is best, and {}. {}",
        advice.pit,
        result(advice.bounds),
        reason(advice.reason, board, seats)
    ))
}

/// "Pits 1 and 2 are equally good.", if several are best.
pub fn equals(one: Judgement, facts: &Facts) -> Option<String> {
    let best =
        facts.best_pits(one.sowing.before().position()).ok().filter(|best| best.len() > 1)?;
    Some(format!("Pits {} are equally good.", listed(best)))
}

/// What is worth saying aloud: the selected move, or else the whole review once it is complete.
pub fn conclusion(review: &Review, facts: &Facts, seats: Seats) -> Option<String> {
    if let Some(index) = review.selected {
        return judged(index, facts.judge(review.selected_move()?), facts, seats);
    }
    let whole = facts.review(&review.saved.game);
    let turn = turning_point(&whole, seats)?;
    Some(if whole.progress.margins == whole.progress.positions {
        "The review is complete.".to_owned()
    } else {
        turn
    })
}

pub fn retry_prompt(index: usize, original: Judgement, seats: Seats) -> String {
    let name = Name::of(original.sowing.side(), seats).within();
    let verdict = original.verdict().map_or("move", Verdict::word);
    format!(
        "On move {}, {name} sowed pit {}, a {verdict}. Find the best pit.",
        index + 1,
        original.sowing.pit()
    )
}

/// How an attempt did, or the answer if it was asked for. `None` until that is proven.
pub fn retry_feedback(retry: &Retry, facts: &Facts, seats: Seats) -> Option<String> {
    let Some(attempt) = retry.attempt() else {
        return answer(facts.judge(retry.original), facts, seats).filter(|_| retry.revealed);
    };
    let one = facts.judge(attempt);
    let (pit, played, best) = (attempt.pit(), result(one.margin), result(one.best_margin));
    let are_exact = one.margin.exact().is_some() && one.best_margin.exact().is_some();
    match one.verdict()? {
        Verdict::Mistake => {
            let [got, held] = [one.margin.outcome()?, one.best_margin.outcome()?].map(outcome);
            Some(format!("Not that one. Pit {pit} leads to {got}, and there is {held} here."))
        }
        Verdict::Best => are_exact.then(|| format!("Right! Pit {pit} {played}, and no pit does better.")),
        Verdict::Slip => are_exact.then(|| {
            format!("Not the best. Pit {pit} has the same result at a lower margin: it {played}, and the best pit {best}.")
        }),
    }
}
