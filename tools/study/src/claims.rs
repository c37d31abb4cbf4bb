//! Replaying an explanation against the rules and the solver.

use coach::{Claim, Defence, Explanation, Sweep};
use engine::turns;
use kalah::{Board, Cell, Side, Sowing, Then};

use crate::{
    Prover,
    brute::{captured, end, given, lead, most, split, stored},
};

/// The first false statement in an explanation of `sowing`.
pub fn false_part(sowing: Sowing, why: &Explanation, prover: &mut Prover) -> Option<String> {
    let (played, better) = (&why.played[..], &why.better[..]);
    let is_line = |line: &[Sowing]| {
        line[0].before() == sowing.before()
            && line.windows(2).all(|pair| pair[0].after() == pair[1].before())
    };
    let margins = [sowing, better[0]].map(|it| prover.margin_of(it));
    let (best, advised) = (prover.margin_for(sowing.before(), sowing.side()), split(better)[0]);
    let is_shown = match why.turns {
        Some(turns) => {
            // After its first turn, a line is what both sides would play, looking that far.
            let is_short = |line: &[Sowing], from: Sowing| {
                let (count, end) = (split(line).len(), end(line));
                let reached = i16::from(end.store(sowing.side()))
                    - i16::from(end.store(sowing.side().other()));
                (count == usize::from(turns)
                    || count < usize::from(turns) && end.winner().is_some())
                    && reached == lead(from, turns)
            };
            let closing = advised[advised.len() - 1];
            turns <= 3
                && lead(closing, turns) >= lead(sowing, turns) + 2
                && is_short(played, sowing)
                && is_short(better, closing)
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
        (
            "a final score",
            [played, better].into_iter().zip(margins).all(|(line, margin)| {
                end(line).winner().is_none() || end(line).seen_by(sowing.side()).lead() == margin
            }),
        ),
        (
            "the better turn",
            advised
                .iter()
                .map(|&it| prover.margin_of(it))
                .all(|it| it > margins[0] && it.signum() == best.signum()),
        ),
        ("the best pit", why.turns.is_some() || margins[1] == best),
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
    let is_reply = |reply: &[Sowing], turn: &[Sowing]| split(played).starts_with(&[turn, reply]);
    let extra_turns = |turn: &[Sowing]| turn.iter().filter(|it| it.then() == Then::Again).count();
    // What a move is blamed for must not be among these.
    let left = turns::all(end(split(better)[0]));
    let next = || split(better)[2][0];
    match *claim {
        Claim::StoresAtMost(stones) => {
            most(&turns::all_from(sown), stored) == stones && stones < stored(split(better)[0])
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
            let takes_it = |it: &Vec<Sowing>| {
                it[it.len() - 1].capture().map(|it| Cell::Pit(side, it.pit.facing())) == victim
            };
            is_reply(reply, turn)
                && victim.is_some_and(|it| end(turn).stones(it) == stones)
                && !left.iter().any(takes_it)
                && most(&left, captured) < captured(reply)
        }
        Claim::GivesChain { ref turn, is_caused, ref reply } => {
            is_reply(reply, turn)
                && reply[0].then() == Then::Again
                && left.iter().all(|it| extra_turns(it) < extra_turns(reply))
                && !left.iter().any(|it| it[0].origin() == reply[0].origin() && it.len() > 1)
                && (!is_caused || touches(turn, reply[0].origin()))
        }
        Claim::Feeds { played, better } => {
            [given(sown), given(instead)] == [played, better] && played > better
        }
        Claim::Arms(pit) => {
            let cell = Cell::Pit(other, pit);
            touches(&[sown], cell)
                && !touches(split(better)[0], cell)
                && matches!(split(played)[1], [earlier @ .., it]
                    if it.origin() == cell && it.capture().is_some() && earlier.iter().all(|it| it.origin() != cell))
        }
        Claim::Empties => next().capture().is_some() && next().landing() == instead.origin(),
        Claim::Loads(pit) => {
            next().pit() == pit
                && gains(next())
                && touches(&[instead], next().origin())
                && !touches(&[sown], next().origin())
        }
        Claim::Disturbs(pit) => {
            let count = |board: Board| board.stones(Cell::Pit(side, pit));
            next().pit() == pit
                && gains(next())
                && count(next().before()) == count(board)
                && count(sown.after()) != count(board)
        }
        Claim::NextStores(stones) => {
            split(played).get(2).is_some_and(|it| stored(it) == stones)
                && stones < stored(split(better)[2])
        }
        Claim::Ends(sweep) => {
            ends_in(played) == Some(sweep) && worth(played, side) < worth(better, side)
        }

        Claim::Takes(ref turn) => {
            **turn == *split(better)[0]
                && gains(instead)
                && stored(turn) > most(&turns::all_from(sown), stored)
        }
        Claim::Guards { ref turn, defence, most: limit } => {
            **turn == *split(better)[0]
                && most(&turns::all(end(turn)), captured) == limit
                && defends(turn, defence)
        }
        Claim::Denies { ref turn, defence, most: limit } => {
            **turn == *split(better)[0]
                && most(&turns::all(end(turn)), stored) == limit
                && defends(turn, defence)
        }
        Claim::SetsUp(ref three) => {
            three.iter().map(|it| &it[..]).eq(split(better)) && gains(three[2][0])
        }
        Claim::Finishes(sweep) => {
            ends_in(better) == Some(sweep) && worth(played, side) < worth(better, side)
        }
        Claim::KeepsGoing => end(better).winner().is_none(),
        Claim::Counts { played: one, better: two } => {
            [played, better]
                .map(|line| [side, other].map(|it| end(line).store(it) - board.store(it)))
                == [one, two]
        }
        Claim::Grabs(total) => gains(sown) && captured(&[sown]) == total && !gains(instead),
        Claim::TooFar => [played, better].iter().all(|it| end(it).winner().is_some()),
    }
}

/// What is wrong with an explanation as it is worded in English: a number that its lines do not
/// account for, or a "best" that is not proven.
pub fn false_wording(text: &str, why: &Explanation) -> Option<String> {
    let mut numbers: Vec<u8> = Vec::new();
    for line in [&why.played, &why.better] {
        let (start, side) = (line[0].before(), line[0].side());
        numbers.extend(Side::BOTH.map(|it| end(line).store(it) - start.store(it)));
        numbers.extend([given(line[0]), most(&turns::all_from(line[0]), stored)]);
        numbers.extend(line[line.len() - 1].sweep().map(|it| it.1));
        for turn in split(line) {
            let again = turn.iter().map(|it| u8::from(it.then() == Then::Again)).sum();
            numbers.extend([stored(turn), captured(turn), again]);
            numbers.extend(turn.iter().map(|it| it.pit().number()));
            if let Some(capture) = turn[turn.len() - 1].capture() {
                let victim = Cell::Pit(turn[0].side().other(), capture.pit.facing());
                numbers.extend([
                    capture.pit.number(),
                    capture.pit.facing().number(),
                    turn[0].before().stones(victim),
                ]);
            }
            if turn[0].side() == side {
                numbers.extend([captured, stored].map(|it| most(&turns::all(end(turn)), it)));
            }
        }
    }
    if !why.can_be_shown() {
        numbers.push((why.margins[1].get() - why.margins[0].get()).unsigned_abs() / 2);
    }
    let mut said = text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let says_best = text.replace("best play", "").contains("best");
    (says_best || !said.all(|it| numbers.contains(&it))).then(|| text.to_owned())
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

fn ends_in(line: &[Sowing]) -> Option<Sweep> {
    line[line.len() - 1].sweep().map(|(side, stones)| Sweep { side, stones })
}

fn worth(line: &[Sowing], to: Side) -> i16 {
    ends_in(line).map_or(0, |it| i16::from(it.stones) * if it.side == to { 1 } else { -1 })
}
