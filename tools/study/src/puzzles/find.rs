//! The filter that a position must pass to be a puzzle.

use coach::{
    Turn,
    puzzles::{Puzzle, THEMES, refutation},
};
use engine::{Opponent, Outcome, Seeds, play, turns};
use kalah::{Board, Line, STONES, Side, Sowing, Strength, Then};

use super::grade::{grade, most_tempting, rivals};
use crate::Prover;

/// With more stones in the pits, proofs are slow and a win is seldom plain so soon.
const STONES_IN_PITS: std::ops::RangeInclusive<u8> = 12..=29;
/// A mistake is natural if it was made, or if it stores at most this much less than the best turn.
const NATURAL_SHORTFALL: i8 = 1;
/// The most sowings in a puzzle, counting the mistake and the replies.
const MOST_SOWINGS: usize = 11;
/// The most turns in a puzzle: the mistake, three turns of the player's, and two replies.
const MOST_TURNS: usize = 6;
/// What the player must have gained, even after the reply.
const PLAIN_GAIN: i8 = 4;

/// The puzzles that the simulated game with this number gives rise to.
pub fn in_game(prover: &mut Prover, number: u32) -> Vec<Puzzle> {
    let mut seeds = Seeds::new(number.into());
    let level = [Strength::Casual, Strength::Steady][number as usize % 2];
    let start = engine::fair_start(Side::Bottom, seeds.draw());
    let game = play((*start).clone(), &mut seeds, |board, seed| {
        Opponent::of(level).choose(board.to_move().map(|_| board.position())?, seed)
    });

    let mut puzzles = Vec::new();
    for made in game.sowings().iter().rev() {
        let best = made.before().sowings().map(|it| turns::lead_after(it, 1)).max().unwrap_or(0);
        let is_natural =
            |it: &Sowing| it == made || turns::lead_after(*it, 1) + NATURAL_SHORTFALL >= best;
        puzzles.extend(
            made.before().sowings().filter(is_natural).filter_map(|it| after_mistake(prover, it)),
        );
    }
    puzzles
}

/// Whether two puzzles have the same solution on nearly the same pits.
pub fn is_near(one: &Puzzle, other: &Puzzle) -> bool {
    let pits = |it: &Puzzle| Side::BOTH.map(|side| it.board().pits(side)).concat();
    let distance = || pits(one).iter().zip(pits(other)).map(|(a, b)| a.abs_diff(b)).sum::<u8>();
    one.solution()[0].pit() == other.solution()[0].pit() && distance() <= 3
}

fn after_mistake(prover: &mut Prover, made: Sowing) -> Option<Puzzle> {
    let mut line = Line::new(Board::new(made.before().position(), Side::Top));
    let mistake = line.sow(made.pit()).ok().filter(|it| it.then() == Then::Pass)?;
    let start = mistake.after();
    let is_open = STONES_IN_PITS.contains(&start.position().stones_in_pits())
        && Side::BOTH.iter().all(|&side| start.store(side) < STONES / 2)
        && start.sowings().count() >= 3;
    if !is_open || is_won(prover, mistake.before()) || !is_won(prover, start) {
        return None;
    }
    let asked = solve(prover, &mut line)?;

    let is_refuted =
        |prover: &mut Prover, wrong| refutation(wrong).iter().all(|it| !is_won(prover, it.after()));
    let grade = grade(&asked)?;

    let tempting = most_tempting(asked[0])?;
    let why = prover.ask(|facts| facts.explain(tempting))?;
    let is_fair = why.better[0] == asked[0]
        && THEMES.contains(&why.theme)
        && asked.iter().flat_map(|&it| rivals(it)).all(|it| is_refuted(prover, it));
    is_fair.then_some(Puzzle { grade, theme: why.theme, line })
}

/// Plays the line on until the gain is plain, and gives the player's sowings.
fn solve(prover: &mut Prover, line: &mut Line) -> Option<Vec<Sowing>> {
    let (start, mut asked) = (line.board(), Vec::new());
    while line.sowings().len() < MOST_SOWINGS && Turn::all_in(line.sowings()).len() <= MOST_TURNS {
        let board = line.board();
        if board.to_move()? == Side::Top {
            line.sow(prover.ask(|facts| facts.best_pit(board.position()))?).ok()?;
            continue;
        }
        let mut winning = board.sowings().filter(|it| is_won(prover, it.after()));
        let sowing = winning.next().filter(|_| winning.next().is_none())?;
        asked.push(line.sow(sowing.pit()).ok()?);
        if is_plain(start, sowing) {
            return (Turn::all_in(line.sowings()).len() <= MOST_TURNS).then_some(asked);
        }
    }
    None
}

/// Whether the player has won outright, or has just captured a lead that the reply cannot undo.
pub(super) fn is_plain(start: Board, last: Sowing) -> bool {
    let lead = || turns::lead_after(last, 2);
    last.after().store(Side::Bottom) > STONES / 2
        || last.capture().is_some() && lead() >= (start.position().lead() + PLAIN_GAIN).max(2)
}

fn is_won(prover: &mut Prover, board: Board) -> bool {
    let wanted = if board.mover() == Side::Bottom { Outcome::Win } else { Outcome::Loss };
    prover.ask(|facts| facts.outcome(board.position())) == wanted
}
