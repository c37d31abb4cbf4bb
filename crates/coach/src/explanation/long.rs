//! What two lines of best play differ in, where no short line shows it: something to see on the
//! board now, and where the stones go in the end.

use kalah::{Sowing, Then};

use super::{
    Claim, Loss, Sweep, Theme,
    cause::{self, reaches},
    short,
};
use crate::turn::{Turn, captured, given, with_turn};

type Telling = (Theme, Vec<Claim>);

/// A smaller difference in the final sweep is told only if nothing else can be.
const PLAIN_SWEEP: i8 = 4;

pub fn tell(played: &[Sowing], better: &[Sowing]) -> Telling {
    let side = played[0].side();
    let swept = Sweep::worth(better, side) - Sweep::worth(played, side);
    let (turns, instead) = (Turn::all_in(played), Turn::all_in(better));
    let loss = largest_loss(played, better, swept);
    let at_once = chain(played[0], better[0])
        .or_else(|| short::punish(&turns[0], turns.get(1)?, &instead[0]));
    if let Some((theme, mut claims)) = at_once {
        claims.push(Claim::Costs(loss));
        return (theme, claims);
    }
    let is_race = loss == Loss::Sweep && swept >= PLAIN_SWEEP;
    match decisive_turn(&turns, &instead).filter(|_| !is_race) {
        Some(telling) => telling,
        None if swept > 0 => race(played, better),
        None => (Theme::LongGame, vec![Claim::Costs(loss)]),
    }
}

fn chain(played: Sowing, better: Sowing) -> Option<Telling> {
    let claim = match (played.then(), better.then()) {
        (Then::Again, Then::Again) if reaches(played, better.origin()) => Claim::SpoilsCount,
        (Then::Pass, Then::Again) => Claim::SkipsExtraTurn,
        _ => return None,
    };
    Some((Theme::MissedChain, vec![claim]))
}

/// The largest of the three ways in which the lines fill the stores differently.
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

/// In a race to the final sweep, the stones and moves that are kept count for most.
fn race(played: &[Sowing], better: &[Sowing]) -> Telling {
    let (side, sowings) = (played[0].side(), [played[0], better[0]]);
    let [fed, kept] = sowings.map(given);
    let [moves, spare] = sowings
        .map(|it| with_turn(it.after(), side).sowings().filter(|&it| given(it) == 0).count());
    let (theme, mut claims) = match () {
        () if fed >= kept + 2 => (Theme::Feeding, vec![Claim::Feeds { played: fed, better: kept }]),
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

/// The turn that sets the lines apart most plainly: one of the other side's after the move, or of
/// the mover's after the better pit. A soon one counts for more, and so does one with a cause.
fn decisive_turn(played: &[Turn], better: &[Turn]) -> Option<Telling> {
    let (sown, instead) = (played[0].opening(), better[0].opening());
    let mut plainest = None;
    for index in 0..played.len().max(better.len()) {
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
