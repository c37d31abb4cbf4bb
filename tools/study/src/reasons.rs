//! Whether a hint's reason is true of its pit, and of no weaker one.

use coach::Reason;
use kalah::{STONES, Sowing, Then};

use crate::{
    Prover,
    brute::{captured, end, given, lead, most, stored, turns, turns_from},
};

/// Whether `other` is as good as `best` by the reason's own measure.
pub fn fits(reason: &Reason, best: Sowing, other: Sowing, prover: &mut Prover) -> bool {
    let leaves =
        |measure, limit| turns_from(other).iter().any(|it| most(&turns(end(it)), measure) < limit);
    match *reason {
        Reason::OnlyMove | Reason::AllEqual => true,
        Reason::Takes(ref turn) => most(&turns_from(other), stored) >= stored(turn),
        Reason::ExtraTurn => other.then() == Then::Again,
        Reason::NearestExtraTurn => other.then() == Then::Again && other.pit() >= best.pit(),
        Reason::Captures(total) => captured(&[other]) >= total,
        Reason::Guards { others, .. } => leaves(captured, others),
        Reason::Denies { others, .. } => leaves(stored, others),
        Reason::Trades(_) => lead(other, 2) >= lead(best, 2),
        Reason::SetsUp(_) | Reason::ComesAhead { .. } => lead(other, 3) >= lead(best, 3),
        Reason::Keeps(stones) => given(other) <= stones,
        Reason::Pays { store, .. } => final_store(other, prover) >= store.into(),
    }
}

/// Whether what the reason states of `best` is true.
pub fn is_told_truly(reason: &Reason, best: Sowing, prover: &mut Prover) -> bool {
    let (board, replies) = (best.before(), turns(best.after()));
    let gain = |turns| lead(best, turns) - i16::from(board.position().lead());
    let is_opened = |turn: &[Sowing]| turns_from(best).iter().any(|it| it == turn);
    match *reason {
        Reason::OnlyMove => board.sowings().count() == 1,
        Reason::AllEqual => {
            board.sowings().all(|it| prover.margin_of(it) == prover.margin_of(best))
        }
        Reason::Takes(ref turn) => is_opened(turn),
        Reason::ExtraTurn | Reason::NearestExtraTurn => best.then() == Then::Again,
        Reason::Captures(total) => total > 0 && captured(&[best]) == total,
        Reason::Guards { most: limit, others } => {
            most(&replies, captured) == limit && limit < others
        }
        Reason::Denies { most: limit, others } => most(&replies, stored) == limit && limit < others,
        Reason::Trades([ref own, ref theirs]) => {
            is_opened(own) && gain(2) == i16::from(stored(own)) - i16::from(stored(theirs))
        }
        Reason::SetsUp([ref own, ref theirs, ref next]) => {
            is_opened(own)
                && gain(3) == i16::from(stored(own) + stored(next)) - i16::from(stored(theirs))
        }
        Reason::ComesAhead { own, theirs } => gain(3) == i16::from(own) - i16::from(theirs),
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
