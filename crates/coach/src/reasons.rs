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
    /// The pit comes out ahead of every weaker pit after these turns of best play: the mover's and the reply.
    Trades([Turn; 2]),
    /// The pit comes out ahead of every weaker pit after these three turns of best play. The last has a capture
    /// or an extra turn, and stores more than the third turn after any weaker pit.
    SetsUp([Turn; 3]),
    /// The pit comes out ahead of every weaker pit after these three turns of best play.
    ComesAhead([Turn; 3]),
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
            let mut plain =
                gain(&self.best_turns(best, 1)?[0], &weaker).or_else(|| safety(best, &weaker));
            if plain.is_none() {
                let keeps = weaker.iter().all(|&it| given(it) > given(best));
                plain =
                    self.foresight(best, &weaker)?.or(keeps.then(|| Reason::Keeps(given(best))));
            }
            plain.map_or_else(|| self.payment(best), Ok)
        })
    }

    /// So many turns of best play, or fewer if the game ends.
    fn best_turns(&self, opening: Sowing, mut turns: u8) -> Known<Vec<Turn>> {
        let (mut line, mut next) = (Vec::new(), Some(opening));
        while let Some(sowing) = next {
            line.push(sowing);
            turns -= u8::from(sowing.then() != Then::Again);
            next = if turns > 0 { self.best_sowing(sowing.after())? } else { None };
        }
        Ok(Turn::all_in(&line))
    }

    /// A reason that a short look ahead suggests, told of the line of best play if that bears it out.
    fn foresight(&self, best: Sowing, weaker: &[Sowing]) -> Known<Option<Reason>> {
        let outlook = self.outlook(best.before());
        let leading = |turns| {
            if !weaker.iter().all(|&it| outlook.gain(best, it, turns) > 0) {
                return Ok(Vec::new());
            }
            let mut line = self.best_turns(best, turns)?;
            let last = line[line.len() - 1].closing();
            let lead = last.after().seen_by(best.side()).lead();
            // The reported counts leave out a final sweep, so a line with one cannot be the reason.
            if last.sweep().is_some()
                || weaker.iter().any(|&it| turns::lead_after(it, turns) >= lead)
            {
                line.clear();
            }
            Ok(line)
        };
        if let Ok(two) = leading(2)?.try_into() {
            return Ok(Some(Reason::Trades(two)));
        }
        let Ok(three) = <[Turn; 3]>::try_from(leading(3)?) else { return Ok(None) };
        let next = three[2].stored();
        let third = |&it| Turn::all_in(&turns::line_from(it, 3)).get(2).map_or(0, Turn::stored);
        Ok(Some(if three[2].is_eventful() && weaker.iter().all(|it| third(it) < next) {
            Reason::SetsUp(three)
        } else {
            Reason::ComesAhead(three)
        }))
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
    let captures_most = weaker.iter().all(|&it| captured(it) < captured(best));
    match best.then() {
        _ if captures_most => Some(Reason::Captures(captured(best))),
        _ if stores_most && (turn.captured() > 0 || turn.extra_turns() > 1) => {
            Some(Reason::Takes(turn.clone()))
        }
        Then::Again if rivals.peek().is_none() => Some(Reason::ExtraTurn),
        Then::Again => rivals.all(|it| it.pit() < best.pit()).then_some(Reason::NearestExtraTurn),
        _ => None,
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
