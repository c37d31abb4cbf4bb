//! What two lines of best play differ in, where no short line shows it: something to see on the
//! board now, and where the stones go in the end.

use engine::turns;
use kalah::{Board, Side, Sowing, Then};

use super::{Claim, Sweep, Theme, short};
use crate::turn::{Turn, captured, given, most_stored_from, with_turn};

type Clue = fn(Sowing, Sowing) -> Option<(Theme, Vec<Claim>)>;

/// In a race to the final sweep, stones and moves that are kept count for most.
const CLUES_TO_A_SWEEP: [Clue; 7] = [chain, feeding, spare_moves, grab, reply, readiness, pile];
const CLUES_TO_A_FIGHT: [Clue; 7] = [chain, reply, readiness, grab, feeding, pile, spare_moves];

pub fn tell(played: &[Sowing], better: &[Sowing]) -> (Theme, Vec<Claim>) {
    let payoff = payoff(played, better);
    let is_race = matches!(payoff, Claim::Sweeps { .. });
    let clues = if is_race { CLUES_TO_A_SWEEP } else { CLUES_TO_A_FIGHT };
    let plain = if is_race { Theme::RanOut } else { Theme::LongGame };
    let clue = clues.iter().find_map(|clue| clue(played[0], better[0]));
    let (theme, mut claims) = clue.unwrap_or((plain, Vec::new()));
    claims.push(payoff);
    (theme, claims)
}

fn chain(played: Sowing, better: Sowing) -> Option<(Theme, Vec<Claim>)> {
    let claim = match (played.then(), better.then()) {
        (Then::Again, Then::Again) if played.path().any(|it| it == better.origin()) => {
            Claim::SpoilsCount
        }
        (Then::Pass, Then::Again) => Claim::SkipsExtraTurn,
        _ => return None,
    };
    Some((Theme::MissedChain, vec![claim]))
}

fn feeding(played: Sowing, better: Sowing) -> Option<(Theme, Vec<Claim>)> {
    let (played, better) = (given(played), given(better));
    (played > better).then(|| (Theme::Feeding, vec![Claim::Feeds { played, better }]))
}

fn spare_moves(played: Sowing, better: Sowing) -> Option<(Theme, Vec<Claim>)> {
    let [played, better] = [played, better].map(|sowing| {
        with_turn(sowing.after(), sowing.side()).sowings().filter(|&it| given(it) == 0).count()
    });
    (played < better).then(|| (Theme::RanOut, vec![Claim::SpareMoves { played, better }]))
}

fn grab(played: Sowing, better: Sowing) -> Option<(Theme, Vec<Claim>)> {
    let gains = |it: Sowing| it.then() == Then::Again || it.capture().is_some();
    (gains(played) && !gains(better)).then(|| (Theme::Bait, vec![Claim::Grabs(captured(played))]))
}

fn reply(played: Sowing, better: Sowing) -> Option<(Theme, Vec<Claim>)> {
    let ([turn, reply], [answer]) = (passing_turns(played, 2)?, passing_turns(better, 1)?);
    short::punish(&turn, &reply, &answer)
}

/// The turns that follow a sowing which is a whole turn itself, if there are just so many.
fn passing_turns<const N: usize>(sowing: Sowing, turns: u8) -> Option<[Turn; N]> {
    let turns = Turn::all_in(&turns::line_from(sowing, turns));
    turns.try_into().ok().filter(|_| sowing.then() == Then::Pass)
}

fn readiness(played: Sowing, better: Sowing) -> Option<(Theme, Vec<Claim>)> {
    let next = |it: Sowing| with_turn(it.after(), it.side());
    let most = next(played).sowings().map(most_stored_from).max()?;
    let line = turns::line_from(turns::best_sowing(next(better), 1)?, 1);
    let turn = Turn::all_in(&line).pop().filter(|it| it.is_eventful() && it.stored() > most)?;
    (better.then() == Then::Pass).then(|| (Theme::SetUp, vec![Claim::Readies(turn)]))
}

fn pile(played: Sowing, better: Sowing) -> Option<(Theme, Vec<Claim>)> {
    let (board, other) = (played.before(), played.side().other());
    let empty = |it: Board| it.pits(other).into_iter().filter(|&stones| stones == 0).count();
    let was_empty = empty(board);
    let stones = board.stones(better.origin());
    let claim = match (empty(played.after()), empty(better.after())) {
        (more, fewer) if fewer < more.min(was_empty) && given(better) > given(played) => {
            Claim::Fills(was_empty - fewer)
        }
        _ if stones > board.stones(played.origin()).max(4) => Claim::Unloads(stones),
        _ => return None,
    };
    Some((Theme::LongGame, vec![claim]))
}

/// The largest of the three ways in which the lines fill the stores differently.
fn payoff(played: &[Sowing], better: &[Sowing]) -> Claim {
    let side = played[0].side();
    let tally = |count: fn(Sowing) -> u8| {
        [played, better].map(|line| {
            [side, side.other()]
                .map(|side| line.iter().filter(|it| it.side() == side).map(|&it| count(it)).sum())
        })
    };
    let net = |[own, other]: [u8; 2]| i16::from(own) - i16::from(other);
    let gap = |[played, better]: [[u8; 2]; 2]| net(better) - net(played);
    let (captures, turns) = (tally(captured), tally(|it| (it.then() == Then::Again).into()));
    let swept = i16::from(Sweep::worth(better, side) - Sweep::worth(played, side));
    if swept >= gap(captures).max(gap(turns)).max(1) {
        Claim::Sweeps { played: Sweep::ending(played), better: Sweep::ending(better) }
    } else if gap(captures) >= gap(turns).max(1) {
        let all = Claim::Captures { played: captures[0], better: captures[1] };
        one_capture(played, better, gap(captures)).unwrap_or(all)
    } else if gap(turns) > 0 {
        Claim::ExtraTurns { played: turns[0], better: turns[1] }
    } else {
        let stored = |line: &[Sowing]| {
            let end = line[line.len() - 1].after();
            [side, side.other()].map(|it| end.store(it) - line[0].before().store(it))
        };
        Claim::Counts { played: stored(played), better: stored(better) }
    }
}

/// One capture that makes at least half of the lines' difference in captures.
fn one_capture(played: &[Sowing], better: &[Sowing], difference: i16) -> Option<Claim> {
    let side = played[0].side();
    let excess = |line, instead, side| {
        let (turn, sowing) = biggest_capture(line, side)?;
        let otherwise = biggest_capture(instead, side).map_or(0, |(_, it)| captured(it));
        let excess = i16::from(captured(sowing)) - i16::from(otherwise);
        (2 * excess >= difference).then_some((excess, sowing, turn, otherwise))
    };
    let lost = excess(played, better, side.other()).map(|(excess, sowing, turn, otherwise)| {
        (excess, Claim::LosesLater { sowing, turn: turn + 1, otherwise })
    });
    let won = excess(better, played, side).map(|(excess, sowing, turn, otherwise)| {
        (excess, Claim::WinsLater { sowing, turn, otherwise })
    });
    won.into_iter().chain(lost).max_by_key(|(excess, _)| *excess).map(|(_, claim)| claim)
}

/// The first of a side's biggest captures, and how many of that side's turns come before it.
fn biggest_capture(line: &[Sowing], side: Side) -> Option<(usize, Sowing)> {
    let mut turns = Turn::all_in(line);
    turns.retain(|turn| turn.opening().side() == side);
    let closings = turns.iter().map(Turn::closing).enumerate();
    closings.rev().max_by_key(|&(_, it)| captured(it)).filter(|(_, it)| it.capture().is_some())
}
