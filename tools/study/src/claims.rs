//! Replaying an explanation against the rules and the solver.

use coach::{Cause, Claim, Defence, Explanation, Loss, Sweep};
use kalah::{Cell, Side, Sowing, Then};

use crate::{
    Prover,
    brute::{again, by, captured, end, given, lead, most, split, stored, turns, turns_from},
};

/// The first false statement in an explanation of `sowing`.
pub fn false_part(sowing: Sowing, why: &Explanation, prover: &mut Prover) -> Option<String> {
    let (played, better) = (&why.played[..], &why.better[..]);
    let is_line = |line: &[Sowing]| {
        line[0].before() == sowing.before()
            && line.windows(2).all(|pair| pair[0].after() == pair[1].before())
    };
    let margins = [sowing, better[0]].map(|it| prover.margin_of(it));
    let is_shown = match why.turns {
        Some(turns) => {
            let is_short = |line: &[Sowing]| {
                let (count, end) = (split(line).len(), end(line));
                let reached = i16::from(end.store(sowing.side()))
                    - i16::from(end.store(sowing.side().other()));
                (count == usize::from(turns)
                    || count < usize::from(turns) && end.winner().is_some())
                    && reached == lead(line[0], turns)
            };
            turns <= 3
                && lead(better[0], turns) >= lead(sowing, turns) + 2
                && is_short(played)
                && is_short(better)
        }
        None => [played, better].into_iter().zip(margins).all(|(line, margin)| {
            end(line).winner().is_some()
                && line.iter().all(|it| prover.margin_for(it.after(), sowing.side()) == margin)
        }),
    };
    let parts = [
        ("the lines", played[0] == sowing && is_line(played) && is_line(better)),
        ("the margins", why.margins.map(engine::Margin::get) == margins && margins[1] > margins[0]),
        ("what the lines show", is_shown),
        ("the better turn", why.key_sowings().iter().all(|&it| prover.margin_of(it) > margins[0])),
        ("the claims", !why.claims.is_empty()),
    ];
    let part = parts.into_iter().find(|it| !it.1).map(|it| it.0.to_owned());
    part.or_else(|| {
        why.claims.iter().find(|it| !holds(it, played, better)).map(|it| format!("{it:?}"))
    })
}

#[expect(clippy::too_many_lines, reason = "one short arm for each claim")]
fn holds(claim: &Claim, played: &[Sowing], better: &[Sowing]) -> bool {
    let (sown, instead, board) = (played[0], better[0], played[0].before());
    let (side, other) = (sown.side(), sown.side().other());
    let touches = |line: &[Sowing], cell| line.iter().any(|it| it.path().any(|it| it == cell));
    let gains = |it: Sowing| it.then() == Then::Again || it.capture().is_some();
    let is_turn = |turn: &[Sowing], first| turns_from(first).iter().any(|it| it == turn);
    let is_reply = |reply: &[Sowing], turn: &[Sowing]| {
        is_turn(turn, sown) && turns(end(turn)).iter().any(|it| it == reply)
    };
    match *claim {
        Claim::StoresAtMost(stones) => {
            most(&turns_from(sown), stored) == stones && stones < stored(split(better)[0])
        }
        Claim::CapturesOnly(total) => {
            captured(&[sown]) == total && total < stored(split(better)[0])
        }
        Claim::SpoilsCount => {
            let is_spoilt = |it: Sowing| it.landing() != instead.landing();
            gains(instead)
                && touches(&[sown], instead.origin())
                && sown.after().sow(instead.pit()).is_ok_and(is_spoilt)
        }
        Claim::FillsOwn(pit) => {
            let cell = Cell::Pit(side, pit);
            let needs =
                split(better)[0].iter().any(|it| it.capture().is_some() && it.landing() == cell);
            needs && board.stones(cell) == 0 && sown.after().stones(cell) > 0
        }
        Claim::LeavesOpen { ref turn, stones, ref reply } => {
            let victim =
                reply[reply.len() - 1].capture().map(|it| Cell::Pit(side, it.pit.facing()));
            is_reply(reply, turn) && victim.is_some_and(|it| end(turn).stones(it) == stones)
        }
        Claim::GivesChain { ref turn, is_caused, ref reply } => {
            is_reply(reply, turn)
                && reply[0].then() == Then::Again
                && (!is_caused || touches(turn, reply[0].origin()))
        }
        Claim::Feeds { played, better } => {
            [given(sown), given(instead)] == [played, better] && played > better
        }
        Claim::NextStores(stones) => {
            split(played).get(2).is_some_and(|it| stored(it) == stones)
                && stones < stored(split(better)[2])
        }
        Claim::Ends(sweep) => {
            ends_in(played) == Some(sweep) && worth(played, side) < worth(better, side)
        }

        Claim::Takes(ref turn) => {
            is_turn(turn, instead)
                && gains(instead)
                && stored(turn) > most(&turns_from(sown), stored)
        }
        Claim::Guards { ref turn, defence, most: limit } => {
            is_turn(turn, instead)
                && most(&turns(end(turn)), captured) == limit
                && defends(turn, defence)
        }
        Claim::Denies { ref turn, defence, most: limit } => {
            is_turn(turn, instead)
                && most(&turns(end(turn)), stored) == limit
                && defends(turn, defence)
        }
        Claim::Hinders { ref turn, defence, stored: stones } => {
            let reply = |line: &[Sowing]| split(line).get(1).map_or(0, |it| stored(it));
            **turn == *split(better)[0]
                && reply(better) == stones
                && stones < reply(played)
                && defends(turn, defence)
        }
        Claim::SetsUp(ref three) => {
            three.iter().map(|it| &it[..]).eq(split(better)) && gains(three[2][0])
        }
        Claim::Finishes(sweep) => {
            ends_in(better) == Some(sweep) && worth(played, side) < worth(better, side)
        }
        Claim::KeepsGoing(stones) => {
            end(better).winner().is_none() && end(better).pits(side).iter().sum::<u8>() == stones
        }
        Claim::Counts { played: one, better: two } => {
            [played, better]
                .map(|line| [side, other].map(|it| end(line).store(it) - board.store(it)))
                == [one, two]
        }

        Claim::SkipsExtraTurn => instead.then() == Then::Again && sown.then() != Then::Again,
        Claim::Grabs(total) => gains(sown) && captured(&[sown]) == total && !gains(instead),
        Claim::Holds { played: one, better: two } => {
            let held = |line: &[Sowing]| {
                end(split(line).into_iter().take(2).next_back().unwrap_or(line))
                    .pits(side)
                    .iter()
                    .sum::<u8>()
            };
            [held(played), held(better)] == [one, two] && one < two
        }
        Claim::SpareMoves { played, better } => {
            let spare =
                [sown, instead].map(|it| again(it).sowings().filter(|&it| given(it) == 0).count());
            spare == [played, better] && played < better
        }

        Claim::Cause(cause) => {
            let only = |one, two, side, pit| {
                touches(&[one], Cell::Pit(side, pit)) && !touches(&[two], Cell::Pit(side, pit))
            };
            let takes = |line: &[Sowing], cell| {
                line.iter().any(|it| {
                    it.capture().is_some_and(|capture| {
                        cell == Cell::Pit(it.side().other(), capture.pit.facing())
                    })
                })
            };
            let profits = |line: &[Sowing], side, pit| {
                line[1..].iter().any(|&it| it.origin() == Cell::Pit(side, pit) && gains(it))
            };
            match cause {
                Cause::Trap => takes(&better[1..], Cell::Pit(other, instead.pit().facing())),
                Cause::TooSoon => profits(better, side, sown.pit()),
                Cause::Loads(pit) => only(instead, sown, side, pit) && profits(better, side, pit),
                Cause::Overfills(pit) => {
                    only(sown, instead, side, pit) && profits(better, side, pit)
                }
                Cause::Stays => takes(played, instead.origin()),
                Cause::Arms(pit) => only(sown, instead, other, pit) && profits(played, other, pit),
                Cause::Spares(pit) => {
                    only(instead, sown, other, pit) && profits(played, other, pit)
                }
                Cause::Exposes(pit) => {
                    only(sown, instead, side, pit) && takes(played, Cell::Pit(side, pit))
                }
            }
        }
        Claim::LosesLater { ref turn, later } => stands_out(turn, later, other, played, better),
        Claim::WinsLater { ref turn, later } => stands_out(turn, later, side, better, played),
        Claim::RunsDry { turns, stones } => {
            ends_in(played) == Some(Sweep { side: other, stones })
                && turns_of(side, played).len() == turns
        }
        Claim::SweepsOnly(stones) => worth(played, side) == i16::from(stones),
        Claim::SweepsInstead { sweep, lasts } => {
            lasts == (turns_of(side, better).len() > turns_of(side, played).len())
                && ends_in(better) == sweep
                && worth(played, side) < worth(better, side)
        }
        Claim::Costs(loss) => {
            let gap = |count: fn(&[Sowing]) -> u8| {
                let net = |line: &[Sowing]| {
                    i16::from(count(&by(side, line))) - i16::from(count(&by(other, line)))
                };
                net(better) - net(played)
            };
            let parts = [
                (Loss::Sowings, gap(stored) - gap(captured)),
                (Loss::Captures, gap(captured)),
                (Loss::Sweep, worth(better, side) - worth(played, side)),
            ];
            parts.iter().any(|&(it, size)| it == loss && parts.iter().all(|part| part.1 <= size))
        }
    }
}

fn defends(turn: &[Sowing], defence: Defence) -> bool {
    let (before, after, other) = (turn[0].before(), end(turn), turn[0].side().other());
    let counts = |pit| [before, after].map(|it| it.stones(Cell::Pit(other, pit)));
    match defence {
        Defence::Moves => {
            turn.iter().any(|it| after.stones(it.origin()) < before.stones(it.origin()))
        }
        Defence::Fills(pit) => matches!(counts(pit), [0, (1..)]),
        Defence::Spoils(pit) => counts(pit)[1] > counts(pit)[0],
        Defence::Avoids => true,
    }
}

/// Whether `side` has the claimed turn at the claimed point in `line`, and no turn as big up to
/// that point in `other`.
fn stands_out(
    turn: &[Sowing],
    later: usize,
    side: Side,
    line: &[Sowing],
    other: &[Sowing],
) -> bool {
    turns_of(side, line).get(later) == Some(&turn)
        && turns_of(side, other).iter().take(later + 1).all(|it| stored(it) < stored(turn))
}

fn turns_of(side: Side, line: &[Sowing]) -> Vec<&[Sowing]> {
    split(line).into_iter().filter(|it| it[0].side() == side).collect()
}

fn ends_in(line: &[Sowing]) -> Option<Sweep> {
    line[line.len() - 1].sweep().map(|(side, stones)| Sweep { side, stones })
}

fn worth(line: &[Sowing], to: Side) -> i16 {
    ends_in(line).map_or(0, |it| i16::from(it.stones) * if it.side == to { 1 } else { -1 })
}
