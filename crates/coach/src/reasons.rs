//! Why a pit is best. A reason is a measure by which the best pit beats every weaker pit, so no
//! reason is also true of a weaker pit.

use engine::turns;
use kalah::{Board, Sowing, Then};

use crate::{
    Facts, Known,
    turn::{Turn, captured, given, least_after, most_captured, most_stored, most_stored_from},
};

/// What a best pit does that no weaker pit does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other pit can be sown.
    OnlyMove,
    /// No pit is weaker.
    AllEqual,
    /// With best play the pit begins this turn, and no weaker pit can store as much in one turn.
    Takes(Turn),
    /// The pit earns an extra turn, and no weaker pit does.
    ExtraTurn,
    /// The pit earns an extra turn, and each weaker pit that does is further from the store.
    NearestExtraTurn,
    /// The pit captures this many stones, and no weaker pit captures as much at once.
    Captures(u8),
    /// No reply captures more than `most`. After each weaker pit, some reply captures `others` or
    /// more.
    Guards {
        /// The biggest capture that the best pit allows.
        most: u8,
        /// The biggest capture that the safest weaker pit allows.
        others: u8,
    },
    /// No reply stores more than `most`. After each weaker pit, some reply stores `others` or more.
    Denies {
        /// The most that a reply can store.
        most: u8,
        /// The most that a reply can store after the safest weaker pit.
        others: u8,
    },
    /// The pit comes out ahead of every weaker pit after these turns: the mover's and the reply.
    Trades([Turn; 2]),
    /// The pit comes out ahead of every weaker pit after these three turns. The last has a capture
    /// or an extra turn, and stores more than the third turn after any weaker pit.
    SetsUp([Turn; 3]),
    /// The pit comes out ahead of every weaker pit after three turns.
    ComesAhead {
        /// The stones that the mover stores in the three turns.
        own: u8,
        /// The stones that the other side stores in the three turns.
        theirs: u8,
    },
    /// The pit puts this many stones in the other row, and every weaker pit puts more there.
    Keeps(u8),
    /// What best play then adds to the mover's store, which is more than after any weaker pit.
    Pays {
        /// The stones in the store at the end.
        store: u8,
        /// The stones that the mover will capture.
        captured: u8,
        /// The stones that the final sweep brings the mover.
        swept: u8,
    },
}

impl Facts {
    /// The plainest thing that sets a best sowing apart.
    pub fn reason(&self, best: Sowing) -> Known<Reason> {
        self.reasons.get_or_try(best, || {
            let board = best.before();
            let equals = self.best_pits(board.position())?;
            let weaker: Vec<_> = board.sowings().filter(|it| !equals.contains(&it.pit())).collect();
            if weaker.is_empty() {
                return Ok(if equals.len() == 1 { Reason::OnlyMove } else { Reason::AllEqual });
            }
            let plain = gain(&self.best_turn(best)?, &weaker)
                .or_else(|| safety(best, &weaker))
                .or_else(|| self.foresight(best, &weaker))
                .or_else(|| {
                    let keeps = weaker.iter().all(|&it| given(it) > given(best));
                    keeps.then(|| Reason::Keeps(given(best)))
                });
            plain.map_or_else(|| self.payment(best), Ok)
        })
    }

    fn best_turn(&self, opening: Sowing) -> Known<Turn> {
        let mut turn = vec![opening];
        while let Some(&last) = turn.last().filter(|it| it.then() == Then::Again) {
            turn.extend(self.best_sowing(last.after())?);
        }
        Ok(Turn::all_in(&turn).swap_remove(0))
    }

    fn foresight(&self, best: Sowing, weaker: &[Sowing]) -> Option<Reason> {
        let outlook = self.outlook(best.before());
        let turns = |turns| {
            let leads = weaker.iter().all(|&it| outlook.gain(best, it, turns) > 0);
            let line = turns::line_from(best, turns);
            // The reported counts leave out a final sweep, so a line with a sweep cannot be the
            // reason.
            if leads && line.iter().all(|it| it.sweep().is_none()) {
                Turn::all_in(&line)
            } else {
                Vec::new()
            }
        };
        let trades = turns(2).try_into().ok().map(Reason::Trades);
        trades.or_else(|| {
            let three: [Turn; 3] = turns(3).try_into().ok()?;
            let [first, theirs, next] = three.each_ref().map(Turn::stored);
            let third = |&it| Turn::all_in(&turns::line_from(it, 3)).get(2).map_or(0, Turn::stored);
            Some(if three[2].is_eventful() && weaker.iter().all(|it| third(it) < next) {
                Reason::SetsUp(three)
            } else {
                Reason::ComesAhead { own: first + next, theirs }
            })
        })
    }

    fn payment(&self, best: Sowing) -> Known<Reason> {
        let (line, side) = (self.best_play_from(best)?, best.side());
        let last = line[line.len() - 1];
        Ok(Reason::Pays {
            store: last.after().store(side),
            captured: line.iter().filter(|it| it.side() == side).map(|&it| captured(it)).sum(),
            swept: last.sweep().filter(|it| it.0 == side).map_or(0, |it| it.1),
        })
    }
}

fn gain(turn: &Turn, weaker: &[Sowing]) -> Option<Reason> {
    let best = turn.opening();
    let mut rivals = weaker.iter().filter(|it| it.then() == Then::Again).peekable();
    let stores_most = weaker.iter().all(|&it| most_stored_from(it) < turn.stored());
    match best.then() {
        _ if stores_most && (turn.captured() > 0 || turn.extra_turns() > 1) => {
            Some(Reason::Takes(turn.clone()))
        }
        Then::Again if rivals.peek().is_none() => Some(Reason::ExtraTurn),
        Then::Again => rivals.all(|it| it.pit() < best.pit()).then_some(Reason::NearestExtraTurn),
        _ => (weaker.iter().all(|&it| captured(it) < captured(best)))
            .then(|| Reason::Captures(captured(best))),
    }
}

fn safety(best: Sowing, weaker: &[Sowing]) -> Option<Reason> {
    let limits = |measure: fn(Board) -> u8| {
        let others = weaker.iter().map(|&it| least_after(it, measure)).min()?;
        let most = measure(best.after());
        (best.then() == Then::Pass && most < others).then_some((most, others))
    };
    let guards = limits(most_captured).map(|(most, others)| Reason::Guards { most, others });
    guards.or_else(|| limits(most_stored).map(|(most, others)| Reason::Denies { most, others }))
}
