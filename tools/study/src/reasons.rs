//! Whether a hint's reason is true of its pit, and of no weaker one.

use coach::{Reason, Turn};
use engine::turns;
use kalah::{STONES, Sowing, Then};

use crate::{
    Prover,
    brute::{captured, end, given, lead, most, stored},
};

/// Whether `other` is as good as `best` by the reason's own measure.
pub fn fits(reason: &Reason, best: Sowing, other: Sowing, prover: &mut Prover) -> bool {
    let leaves = |measure, limit| {
        turns::all_from(other).iter().any(|it| most(&turns::all(end(it)), measure) < limit)
    };
    let lead_at = |turn: &Turn| i16::from(end(turn).seen_by(best.side()).lead());
    match *reason {
        Reason::OnlyMove | Reason::AllEqual => true,
        Reason::Takes(ref turn) => most(&turns::all_from(other), stored) >= stored(turn),
        Reason::ExtraTurn => other.then() == Then::Again,
        Reason::NearestExtraTurn => other.then() == Then::Again && other.pit() >= best.pit(),
        Reason::Captures(total) => captured(&[other]) >= total,
        Reason::Guards { others, .. } => leaves(captured, others),
        Reason::Denies { others, .. } => leaves(stored, others),
        Reason::Trades(ref two) => lead(other, 2) >= lead_at(&two[1]),
        Reason::SetsUp(ref three) | Reason::ComesAhead(ref three) => {
            lead(other, 3) >= lead_at(&three[2])
        }
        Reason::Keeps(stones) => given(other) <= stones,
        Reason::Pays { store, .. } => final_store(other, prover) >= store.into(),
    }
}

/// Whether what the reason states of `best` is true.
pub fn is_told_truly(reason: &Reason, best: Sowing, prover: &mut Prover) -> bool {
    let (board, replies) = (best.before(), turns::all(best.after()));
    // The line that a hint shows under its reason.
    let shown = prover.ask(|facts| {
        let (line, query) = facts.best_line(best.after(), 24);
        query.map_or_else(|| Ok([&[best], line.sowings()].concat()), Err)
    });
    let mut is_best_play = |turns: &[Turn]| {
        let margin = prover.margin_of(best);
        let mut told = turns.iter().flat_map(|it| it.iter());
        told.clone().zip(&shown).all(|(told, shown)| told == shown)
            && told.all(|it| prover.margin_for(it.after(), best.side()) == margin)
    };
    match *reason {
        Reason::OnlyMove => board.sowings().count() == 1,
        Reason::AllEqual => {
            board.sowings().all(|it| prover.margin_of(it) == prover.margin_of(best))
        }
        Reason::Takes(ref turn) => is_best_play(std::slice::from_ref(turn)),
        Reason::ExtraTurn | Reason::NearestExtraTurn => best.then() == Then::Again,
        Reason::Captures(total) => total > 0 && captured(&[best]) == total,
        Reason::Guards { most: limit, others } => {
            most(&replies, captured) == limit && limit < others
        }
        Reason::Denies { most: limit, others } => most(&replies, stored) == limit && limit < others,
        Reason::Trades(ref two) => is_best_play(two),
        Reason::SetsUp(ref three) | Reason::ComesAhead(ref three) => is_best_play(three),
        Reason::Keeps(stones) => given(best) == stones,
        Reason::Pays { store, captured, swept } => {
            final_store(best, prover) == i16::from(store)
                && board.store(best.side()) + captured + swept <= store
        }
    }
}

fn final_store(sowing: Sowing, prover: &mut Prover) -> i16 {
    i16::midpoint(STONES.into(), prover.margin_of(sowing).into())
}
