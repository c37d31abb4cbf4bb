//! Explains an error that no short line reveals, by comparing two lines of best play: what is
//! visible on the board now, and where the stones go in the end.

use kalah::{Sowing, Then};

use super::{
    Claim, Loss, Sweep, Theme,
    cause::{self, reaches},
    short,
};
use crate::turn::{Turn, captured, given, with_turn};

type Telling = (Theme, Vec<Claim>);

/// The least difference in the final sweep that is mentioned when another explanation exists.
const PLAIN_SWEEP: i8 = 4;
/// A player can picture a turn this many turns ahead, counting both sides' turns.
const NEAR_TURNS: usize = 5;

pub fn tell(played: &[Sowing], better: &[Sowing], cost: i8) -> Telling {
    let side = played[0].side();
    let swept = Sweep::worth(better, side) - Sweep::worth(played, side);
    let (turns, instead) = (Turn::all_in(played), Turn::all_in(better));
    let loss = largest_loss(played, better, swept);
    let at_once = chain(played[0], better[0])
        .or_else(|| short::reply(&turns, &instead).filter(|_| leads_after_reply(&turns, &instead)));
    if let Some((theme, mut claims)) = at_once {
        claims.push(Claim::Costs(loss));
        return (theme, claims);
    }
    // A difference of one stone, many turns away, has no cause that a person could find.
    let is_close = cost <= 2 && turns.len() > 2 * NEAR_TURNS;
    let is_race = loss == Loss::Sweep && swept >= PLAIN_SWEEP && !is_close;
    let within = |horizon| decisive_turn(&turns, &instead, horizon);
    (within(if is_race { 0 } else { NEAR_TURNS }))
        .or_else(|| {
            (swept >= PLAIN_SWEEP)
                .then(|| race(played, better))
                .filter(|it| !is_close || it.1.len() > 2)
        })
        .or_else(|| within(if is_close { 0 } else { usize::MAX }))
        .or_else(|| (swept > 0 && !is_close).then(|| race(played, better)))
        .unwrap_or_else(|| (Theme::LongGame, vec![Claim::Costs(loss)]))
}

/// Whether the better line is ahead once the other side has replied.
fn leads_after_reply(played: &[Turn], better: &[Turn]) -> bool {
    let stored = |line: &[Turn], turn: usize| line.get(turn).map_or(0, Turn::stored);
    stored(better, 1) < stored(played, 1)
        && stored(better, 0) + stored(played, 1) > stored(played, 0) + stored(better, 1)
}

fn chain(played: Sowing, better: Sowing) -> Option<Telling> {
    let claim = match (played.then(), better.then()) {
        (Then::Again, Then::Again) if reaches(played, better.origin()) => Claim::SpoilsCount,
        (Then::Pass, Then::Again) => Claim::SkipsExtraTurn,
        _ => return None,
    };
    Some((Theme::MissedChain, vec![claim]))
}

/// Which of sowings, captures and the final sweep differs most between the two lines.
fn largest_loss(played: &[Sowing], better: &[Sowing], swept: i8) -> Loss {
    let side = played[0].side();
    let gap = |count: fn(Sowing) -> u8| {
        let signed =
            |&it: &Sowing| count(it).cast_signed() * if it.side() == side { 1 } else { -1 };
        better.iter().map(signed).sum::<i8>() - played.iter().map(signed).sum::<i8>()
    };
    let (captures, stored) = (gap(captured), gap(crate::turn::stored));
    match stored - captures {
        sown if swept >= captures.max(sown) => Loss::Sweep,
        sown if captures >= sown => Loss::Captures,
        _ => Loss::Sowings,
    }
}

/// Claims about a race to the final sweep, in which the stones and spare moves that a side keeps
/// matter most.
fn race(played: &[Sowing], better: &[Sowing]) -> Telling {
    let (side, sowings) = (played[0].side(), [played[0], better[0]]);
    let [fed, kept] = sowings.map(given);
    let [moves, spare] = sowings
        .map(|it| with_turn(it.after(), side).sowings().filter(|&it| given(it) == 0).count());
    let [held, holds] = [played, better].map(|line| {
        let turns = Turn::all_in(line);
        turns[1.min(turns.len() - 1)].closing().after().pits(side).iter().sum::<u8>()
    });
    let (theme, mut claims) = match () {
        () if fed >= kept + 2 => (Theme::Feeding, vec![Claim::Feeds { played: fed, better: kept }]),
        () if held + 2 <= holds && played[0].capture().is_none() => {
            (Theme::RanOut, vec![Claim::Holds { played: held, better: holds }])
        }
        () if moves < spare => {
            (Theme::RanOut, vec![Claim::SpareMoves { played: moves, better: spare }])
        }
        () => (Theme::RanOut, Vec::new()),
    };
    let [turns, longer] = [played, better].map(|it| Turn::all_in(it).len().div_ceil(2));
    claims.push(match Sweep::ending(played) {
        Some(Sweep { side: to, stones }) if to != side => Claim::RunsDry { turns, stones },
        own => Claim::SweepsOnly(own.map_or(0, |it| it.stones)),
    });
    claims.push(Claim::SweepsInstead { sweep: Sweep::ending(better), lasts: longer > turns });
    (theme, claims)
}

/// The turn that best shows the difference between the lines: a turn of the other side's in the
/// played line, or of the mover's in the better line. Earlier turns, and turns with a known cause,
/// are preferred.
fn decisive_turn(played: &[Turn], better: &[Turn], horizon: usize) -> Option<Telling> {
    let (sown, instead) = (played[0].opening(), better[0].opening());
    let mut plainest = None;
    for index in 0..played.len().max(better.len()).min(horizon) {
        let is_own = index % 2 == 0;
        let (line, other) = if is_own { (better, played) } else { (played, better) };
        let Some(turn) = line.get(index).filter(|it| it.is_eventful()) else { continue };
        let rivals = other.iter().take(index + 1).skip(index % 2).step_by(2);
        let excess = turn.stored().saturating_sub(rivals.map(Turn::stored).max().unwrap_or(0));
        let cause = cause::find(sown, instead, &line[..index], turn);
        let plainness = usize::from(excess) * if cause.is_some() { 90 } else { 30 } / (index + 2);
        if excess > 0 && plainest.as_ref().is_none_or(|&(most, _)| plainness > most) {
            let (turn, later) = (turn.clone(), index / 2);
            let (theme, claim) = match (is_own, turn.captured()) {
                (true, _) => (Theme::SetUp, Claim::WinsLater { turn, later }),
                (false, _) if later > 0 => (Theme::LongGame, Claim::LosesLater { turn, later }),
                (false, 0) => (Theme::ChainGiven, Claim::LosesLater { turn, later }),
                (false, _) => (Theme::LeftOpen, Claim::LosesLater { turn, later }),
            };
            let claims = cause.map(Claim::Cause).into_iter().chain([claim]).collect();
            plainest = Some((plainness, (theme, claims)));
        }
    }
    plainest.map(|(_, telling)| telling)
}
