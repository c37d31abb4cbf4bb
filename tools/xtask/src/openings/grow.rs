//! Growing a tree of positions that a repertoire might hold, with the pit for each and what it gains.

use std::{cmp::Ordering, collections::BTreeMap};

use anyhow::{Context, Result};
use coach::openings::{Rule, Seat};
use engine::turns;
use kalah::{Line, Position, Side, Sowing, Then};
use study::Prover;

use super::games::{FRIENDS, LEVELS, Learnt, Pairing, Purpose, play_all};
use crate::tally::{Tally, result};

/// How many games against each rival show where the repertoire ends.
const SURVEYED: u32 = 1500;
/// Every turn is tried in a few games, and the best few turns in many.
const FEW_GAMES: usize = 100;
const MANY_GAMES: usize = 800;
const FINALISTS: usize = 4;
/// A pit that a rule of thumb gives is easier to remember, which is worth this many points of score.
const RULES_WORTH: f64 = 3.0;
/// The repertoire ends with this turn of the player's. Without a limit, it becomes one whole game against Medium.
const LAST_TURN: usize = 5;

#[derive(Clone)]
pub struct Candidate {
    /// The first way that was found to the position.
    pub line: Line,
    pub sowing: Sowing,
    /// What learning the sowing added to the learner's score, in points of per cent.
    pub gain: f64,
}

/// A position in which games have run out of what is learnt.
struct Exit {
    line: Line,
    /// The places of those games in the survey.
    games: Vec<usize>,
    /// How much the learner dropped in those games, in half points.
    dropped: u32,
}

/// Whether the player has yet to sow. A repertoire has every such position, so that any opening has its answer.
pub fn is_before_first_sowing(line: &Line) -> bool {
    line.sowings().iter().all(|it| it.side() == Side::Top)
}

/// Each step adds the position from which the most is being lost. So a position follows those that lead to it.
pub fn candidates(seat: Seat, count: usize, prover: &mut Prover) -> Result<Vec<Candidate>> {
    let rivals = (0..SURVEYED).flat_map(|_| LEVELS.into_iter().chain(FRIENDS));
    let pairings: Vec<_> = (0..)
        .zip(rivals)
        .map(|(number, it)| Pairing::new(it, Purpose::FindingPositions, number))
        .collect();
    let (start, mut learnt, mut candidates) = (Line::new(seat.start()), Learnt::new(), Vec::new());
    let mut survey = play_all(&start, &learnt, &pairings)?;
    for _ in 0..count {
        let exit =
            exits(&survey, &learnt).max_by_key(|it| (is_before_first_sowing(&it.line), it.dropped));
        let Exit { line, games, .. } = exit.context("no game leaves the repertoire")?;
        let reaching: Vec<_> = games.iter().map(|&place| pairings[place]).collect();
        let (sowing, before) =
            (choose(&line, &learnt, &reaching, prover)?, Tally::of(&survey).score());
        learnt.insert(line.board().position(), sowing.pit());
        for (place, game) in games.into_iter().zip(play_all(&start, &learnt, &reaching)?) {
            survey[place] = game;
        }
        let after = Tally::of(&survey).score();
        eprintln!(
            "{} {}: sow {}, for a score of {after:.1}%",
            seat.word(),
            line.digits(),
            sowing.pit()
        );
        candidates.push(Candidate { line, sowing, gain: after - before });
    }
    Ok(candidates)
}

fn exits(survey: &[Line], learnt: &Learnt) -> impl Iterator<Item = Exit> {
    let is_unknown =
        |it: &Sowing| it.side() == Side::Bottom && !learnt.contains_key(&it.before().position());
    let ends_own_turn = |it: &&Sowing| (it.side(), it.then()) == (Side::Bottom, Then::Pass);
    let mut exits = BTreeMap::<Position, Exit>::new();
    for (place, game) in survey.iter().enumerate() {
        let Some(known) = game.sowings().iter().position(is_unknown) else { continue };
        let mut line = game.clone();
        line.truncate(known);
        if line.sowings().iter().filter(ends_own_turn).count() < LAST_TURN {
            let position = line.board().position();
            let exit =
                exits.entry(position).or_insert(Exit { line, games: Vec::new(), dropped: 0 });
            exit.games.push(place);
            exit.dropped += match result(game) {
                Ordering::Greater => 0,
                Ordering::Equal => 1,
                Ordering::Less => 2,
            };
        }
    }
    exits.into_values()
}

/// The first pit of the turn that scores most, among those that are proven to keep the best result.
/// Whole turns are compared, since an extra turn is worth little to a learner who then goes wrong.
fn choose(
    line: &Line,
    learnt: &Learnt,
    reaching: &[Pairing],
    prover: &mut Prover,
) -> Result<Sowing> {
    // The survey takes the rivals in turn, so any stretch of its games has them in proportion.
    let trials = (0..).zip(reaching.iter().cycle()).take(FEW_GAMES + MANY_GAMES);
    let trials: Vec<_> =
        trials.map(|(number, it)| Pairing::new(it.rival, Purpose::ChoosingPits, number)).collect();
    let by_rule = Rule::first_to_apply(line.board()).map(|it| it.1);
    let best_first = |turns: Vec<Vec<Sowing>>, trials: &[Pairing]| -> Result<Vec<Vec<Sowing>>> {
        let mut ranked = Vec::new();
        for turn in turns {
            let after = Line::new(turn[turn.len() - 1].after());
            let bonus = if by_rule == Some(turn[0]) { RULES_WORTH } else { 0.0 };
            ranked.push((Tally::of(&play_all(&after, learnt, trials)?).score() + bonus, turn));
        }
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        Ok(ranked.into_iter().map(|it| it.1).collect())
    };
    let keeps_result =
        |turn: &Vec<Sowing>| turn.iter().all(|&it| !prover.ask(|facts| facts.changes_result(it)));

    let (few, many) = trials.split_at(FEW_GAMES);
    let finalists =
        best_first(turns::all(line.board()), few)?.into_iter().filter(keeps_result).take(FINALISTS);
    Ok(best_first(finalists.collect(), many)?.first().context("no pit keeps the result")?[0])
}
