//! Explains an error by comparing two short lines. The difference in their stores is split into
//! four parts, and the largest part that is easy to picture is explained.

use kalah::{Cell, Sowing, Then};

use super::{Claim, Defence, Sweep, Theme};
use crate::turn::{
    Turn, can_capture, captured, given, most_captured, most_extra_turns, most_stored,
    most_stored_from,
};

/// A difference in the final sweep of this many stones makes a distant loss one of running out.
const PLAIN_SWEEP: i8 = 4;

/// A turn that is yet to come is hard to picture with more sowings than this.
pub const EASY_SOWINGS: usize = 3;

type Telling = (Theme, Vec<Claim>);

/// A line, and its turns: the mover's, the reply, and the mover's next.
struct Branch<'a> {
    line: &'a [Sowing],
    turns: Vec<Turn>,
}

impl<'a> Branch<'a> {
    fn new(line: &'a [Sowing]) -> Self {
        Self { line, turns: Turn::all_in(line) }
    }

    fn stored(&self, turn: usize) -> u8 {
        self.turns.get(turn).map_or(0, Turn::stored)
    }

    /// What the mover and the other side store, with the sweep.
    fn counts(&self) -> [u8; 2] {
        let (first, last) = (self.line[0], self.line[self.line.len() - 1]);
        [first.side(), first.side().other()]
            .map(|side| last.after().store(side) - first.before().store(side))
    }
}

pub fn tell(played: &[Sowing], better: &[Sowing]) -> Telling {
    let side = played[0].side();
    let swept = Sweep::worth(better, side) - Sweep::worth(played, side);
    let (played, better) = (Branch::new(played), Branch::new(better));
    let more = |turn| better.stored(turn).cast_signed() - played.stored(turn).cast_signed();
    // `max_by_key` takes the last of equal parts, so the earliest turn, being easiest to see, is
    // listed last.
    let parts = [
        (more(2), next_turn(&played, &better)),
        (swept, ending(&played, &better)),
        (-more(1), reply(&played.turns, &better.turns)),
        (more(0), this_turn(&played.turns[0], &better.turns[0])),
    ];
    let told =
        parts.into_iter().filter_map(|(size, told)| Some((size, told?)).filter(|_| size > 0));
    told.max_by_key(|(size, (theme, claims))| (!is_hard_to_picture(*theme, claims), *size))
        .map_or_else(
            || {
                let counts = Claim::Counts { played: played.counts(), better: better.counts() };
                (Theme::LongGame, vec![counts])
            },
            |(_, told)| told,
        )
}

/// Whether the claims leave little to point at on a board.
pub fn is_hard_to_picture(theme: Theme, claims: &[Claim]) -> bool {
    match claims {
        [Claim::Counts { .. } | Claim::LeavesOpen { stones: 0, .. } | Claim::NextStores(_), ..] => {
            true
        }
        [Claim::LeavesOpen { reply, .. }, ..] => reply.len() > EASY_SOWINGS,
        // The better turn lets most of the gain happen too.
        [Claim::GivesChain { reply, .. }, Claim::Denies { most, .. }] => 2 * most > reply.stored(),
        // A game that goes on may end just as badly a turn later.
        [.., Claim::KeepsGoing] => theme != Theme::EndedTooSoon,
        [.., Claim::SetsUp([_, reply, next])] => {
            reply.len() >= EASY_SOWINGS
                || next.len() > EASY_SOWINGS
                || next.stored() < 3
                || next.captured() > 0 && given(next.closing()) > 0
        }
        _ => false,
    }
}

/// For lines of best play that are too long to follow.
pub fn too_far(played: &[Sowing], better: &[Sowing]) -> Telling {
    let swept = Sweep::worth(better, played[0].side()) - Sweep::worth(played, played[0].side());
    (if swept >= PLAIN_SWEEP { Theme::RanOut } else { Theme::LongGame }, vec![Claim::TooFar])
}

fn this_turn(played: &Turn, better: &Turn) -> Option<Telling> {
    let (sowing, most) = (played.opening(), most_stored_from(played.opening()));
    if !better.is_eventful() || most >= better.stored() {
        return None;
    }
    let theme = match (better.len(), better.captured()) {
        (_, 0) if better.extra_turns() <= played.extra_turns() => return None,
        (_, 0) => Theme::MissedChain,
        (1, _) => Theme::MissedCapture,
        _ => Theme::ChainCapture,
    };
    // Only a move that keeps the turn could have been followed by the better pit.
    let touches = |cell| sowing.then() == Then::Again && reaches(sowing, cell);
    let is_empty = |cell| sowing.before().stones(cell) == 0;
    let trap = better.closing().landing();
    let fault = match better.capture() {
        _ if touches(better.opening().origin()) => Claim::SpoilsCount,
        Some(capture) if touches(trap) && is_empty(trap) => Claim::FillsOwn(capture.pit),
        _ if captured(sowing) > 0 => Claim::CapturesOnly(captured(sowing)),
        _ => Claim::StoresAtMost(most),
    };
    Some((theme, vec![fault, Claim::Takes(better.clone())]))
}

/// Blames the reply, if the better turn leaves nothing like it.
fn reply(played: &[Turn], better: &[Turn]) -> Option<Telling> {
    let (turn, reply, answer) = (&played[0], played.get(1)?, &better[0]);
    let (raid, chain) = (leaves_open(turn, reply, answer), gives_chain(turn, reply, answer));
    let is_raid = usize::from(reply.captured()) >= reply.extra_turns();
    let (theme, claims) = if is_raid { raid.or(chain) } else { chain.or(raid) }?;
    let is_bait = turn.captured() > 0 && turn.stored() > answer.stored();
    Some((if is_bait { Theme::Bait } else { theme }, claims))
}

fn leaves_open(turn: &Turn, reply: &Turn, answer: &Turn) -> Option<Telling> {
    let (victim, left) = (reply.victim()?, answer.closing().after());
    let (stones, most) = (reply.opening().before().stones(victim), most_captured(left));
    (most + 2 <= reply.captured() && !can_capture(left, victim)).then(|| {
        let defence = defence(answer, reply, Theme::LeftOpen);
        let fault = Claim::LeavesOpen { turn: turn.clone(), stones, reply: reply.clone() };
        let attacker = reply.closing();
        // A longer reply's cause is told only if nothing else says how the better turn stops it.
        let is_armed = (reply.len() == 1 || defence == Defence::Avoids)
            && reply.iter().filter(|it| it.pit() == attacker.pit()).count() == 1
            && reaches(turn.opening(), attacker.origin())
            && !answer.iter().any(|&it| reaches(it, attacker.origin()));
        let cause = is_armed.then_some(Claim::Arms(attacker.pit()));
        let merit = Claim::Guards { turn: answer.clone(), defence, most };
        (Theme::LeftOpen, [fault].into_iter().chain(cause).chain([merit]).collect())
    })
}

fn gives_chain(turn: &Turn, reply: &Turn, answer: &Turn) -> Option<Telling> {
    let (start, left) = (reply.opening(), answer.closing().after());
    let touches = |turn: &Turn| turn.iter().any(|&it| reaches(it, start.origin()));
    let (is_caused, most) = (touches(turn) && !touches(answer), most_stored(left));
    let is_gone = most < reply.stored()
        && most_extra_turns(left) < reply.extra_turns()
        && !left.sow(start.pit()).is_ok_and(|it| it.then() == Then::Again);
    is_gone.then(|| {
        let defence = defence(answer, reply, Theme::ChainGiven);
        let fault = Claim::GivesChain { turn: turn.clone(), is_caused, reply: reply.clone() };
        (Theme::ChainGiven, vec![fault, Claim::Denies { turn: answer.clone(), defence, most }])
    })
}

fn reaches(sowing: Sowing, cell: Cell) -> bool {
    sowing.path().any(|it| it == cell)
}

fn defence(answer: &Turn, reply: &Turn, theme: Theme) -> Defence {
    let (before, after) = (answer.opening().before(), answer.closing().after());
    let landing = reply.closing().landing();
    let is_spoilt = |sowing: &&Sowing| {
        let counts = [before, reply.opening().before()].map(|it| it.stones(sowing.origin()));
        counts.iter().all(|&count| after.stones(sowing.origin()) > count)
    };
    let is_moved = |victim: Cell| {
        answer.iter().any(|it| it.origin() == victim)
            && after.stones(victim) < before.stones(victim)
    };
    match (reply.capture(), reply.iter().find(is_spoilt)) {
        _ if theme == Theme::LeftOpen && reply.victim().is_some_and(is_moved) => Defence::Moves,
        (Some(capture), _) if before.stones(landing) == 0 && after.stones(landing) > 0 => {
            Defence::Fills(capture.pit)
        }
        (_, Some(spoilt)) if spoilt.then() == Then::Again || spoilt.capture().is_some() => {
            Defence::Spoils(spoilt.pit())
        }
        _ => Defence::Avoids,
    }
}

fn next_turn(played: &Branch, better: &Branch) -> Option<Telling> {
    let turns: [Turn; 3] = better.turns.clone().try_into().ok()?;
    let taken = played.turns[0].captured();
    let (theme, fault) = if played.line[0].capture().is_some() && !turns[0].is_eventful() {
        (Theme::Bait, Claim::Grabs(taken))
    } else {
        let plain = Claim::NextStores(played.turns.get(2)?.stored());
        (Theme::SetUp, preparation(played.line[0], &turns).unwrap_or(plain))
    };
    turns[2].is_eventful().then(|| (theme, vec![fault, Claim::SetsUp(turns)]))
}

/// What a single better sowing does for the first sowing of the next turn.
fn preparation(played: Sowing, [own, _, next]: &[Turn; 3]) -> Option<Claim> {
    let (&[better], key) = (&own[..], next.opening()) else { return None };
    let (from, changes) =
        (key.origin(), |it: Sowing| it.origin() == key.origin() || reaches(it, key.origin()));
    let is_as_now = key.before().stones(from) == played.before().stones(from);
    match (changes(played), changes(better)) {
        _ if key.capture().is_some() && key.landing() == better.origin() => Some(Claim::Empties),
        (false, true) if better.origin() != from => Some(Claim::Loads(key.pit())),
        (true, false) if is_as_now => Some(Claim::Disturbs(key.pit())),
        _ => None,
    }
}

fn ending(played: &Branch, better: &Branch) -> Option<Telling> {
    let side = played.line[0].side();
    let [ends, finishes] = [played, better].map(|it| Sweep::ending(it.line));
    let goes_on = better.line.last()?.then() != Then::Over;
    let merit = match finishes {
        Some(sweep) => Claim::Finishes(sweep),
        None => goes_on.then_some(Claim::KeepsGoing)?,
    };
    let [fed, kept] = [played, better].map(|it| given(it.line[0]));
    Some(match ends {
        Some(sweep) if sweep.side != side && played.turns.len() == 1 => {
            (Theme::EndedTooSoon, vec![Claim::Ends(sweep), merit])
        }
        Some(sweep) if sweep.side != side => (Theme::RanOut, vec![Claim::Ends(sweep), merit]),
        Some(sweep) => (Theme::MissedEnding, vec![Claim::Ends(sweep), merit]),
        None if fed > kept => {
            (Theme::Feeding, vec![Claim::Feeds { played: fed, better: kept }, merit])
        }
        None => (Theme::MissedEnding, vec![merit]),
    })
}
