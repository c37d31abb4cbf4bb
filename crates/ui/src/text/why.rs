//! An explanation's claims, a sentence each.

use coach::{Claim, Defence, Explanation, Sweep, Turn};
use engine::Outcome;
use kalah::{Cell, STONES, Side, Sowing, Then};
use words::{pits, t};

use super::{Name, Wording};

impl Wording<'_> {
    /// What is wrong with a move, and the better way.
    pub fn why(self, why: &Explanation) -> String {
        self.sentences(self.claims(why, |_| true))
    }

    /// The same, for beside the two lines, which show what each pit stores and what it prepares.
    pub fn why_in_brief(self, why: &Explanation) -> Vec<String> {
        self.claims(why, |it| match it {
            Claim::StoresAtMost(_) | Claim::CapturesOnly(_) | Claim::NextStores(_) => false,
            Claim::SetsUp(_) => !why.claims[0].is_preparation(),
            _ => true,
        })
    }

    /// What to sow instead.
    pub fn advice(self, why: &Explanation) -> String {
        let pit = why.better[0].origin();
        if why.better[0].then() == Then::Again {
            t!(self, story_sow_first, pit)
        } else {
            t!(self, story_sow, pit)
        }
    }

    fn claims(self, why: &Explanation, is_told: impl Fn(&Claim) -> bool) -> Vec<String> {
        let claims = why.claims.iter().filter(|it| is_told(it)).map(|it| self.claim(it, why));
        let loses = (why.margins[1].outcome() == Outcome::Loss)
            .then(|| t!(self, why_still_loses, better = why.better[0].origin()));
        claims.chain(loses).collect()
    }

    /// The final scores that best play gives after each of the two pits.
    pub fn scores(self, why: &Explanation) -> String {
        let [own, own_instead] = why.margins.map(|it| STONES.cast_signed().midpoint(it.get()));
        let [theirs, theirs_instead] = [own, own_instead].map(|it| STONES.cast_signed() - it);
        let (who, pit, better) =
            (self.name(why.played[0].side()), why.played[0].origin(), why.better[0].origin());
        t!(self, why_scores, who, pit, better, own, theirs, own_instead, theirs_instead)
    }

    pub(super) fn claim(self, claim: &Claim, why: &Explanation) -> String {
        let (side, pit, better) =
            (why.played[0].side(), why.played[0].origin(), why.better[0].origin());
        let (who, owner) = (self.name(side), self.name(side.other()));
        match *claim {
            Claim::StoresAtMost(stones) => t!(self, why_stores_at_most, who, pit, stones),
            Claim::CapturesOnly(total) => t!(self, why_captures_only, who, pit, total),
            Claim::SpoilsCount => t!(self, why_spoils_count, who, pit, better),
            Claim::FillsOwn(empty) => {
                t!(self, why_fills_own, who, pit, empty = Cell::Pit(side, empty))
            }
            Claim::LeavesOpen { ref turn, stones, ref reply } => {
                let (pits, taken) = (self.in_order(turn), turn.captured());
                let (again, total, attacker) =
                    (reply.extra_turns(), reply.captured(), reply.closing().origin());
                let victim = victim(reply);
                // A sowing that goes round adds to the pile before it takes it.
                let round = total > stones + 1;
                t!(
                    self,
                    why_leaves_open,
                    who,
                    owner,
                    pits,
                    taken,
                    stones,
                    victim,
                    again,
                    total,
                    attacker,
                    round
                )
            }
            Claim::GivesChain { ref turn, is_caused, ref reply } => {
                let (pits, start) = (self.in_order(turn), reply.opening().origin());
                let (again, stored) = (reply.extra_turns(), reply.stored());
                if is_caused {
                    t!(self, why_gives_chain, who, owner, pits, start, again, stored)
                } else {
                    t!(self, why_allows_chain, who, owner, pits, start, again, stored)
                }
            }
            Claim::Feeds { played: stones, better: instead } => {
                t!(self, why_feeds, who, owner, pit, better, stones, instead)
            }
            Claim::Arms(target) => {
                t!(self, why_arms, pit, target = Cell::Pit(side.other(), target))
            }
            Claim::Empties => t!(self, why_empties, better),
            Claim::Loads(target) => t!(self, why_loads, better, target = Cell::Pit(side, target)),
            Claim::Disturbs(target) => {
                t!(self, why_disturbs, pit, target = Cell::Pit(side, target))
            }
            Claim::NextStores(stones) => t!(self, why_next_stores, who, pit, stones),
            Claim::Ends(Sweep { side: to, stones }) if to == side => {
                t!(self, why_sweeps_little, who, pit, stones)
            }
            Claim::Ends(Sweep { stones, .. }) => t!(self, why_runs_out, who, owner, pit, stones),

            Claim::Takes(ref turn) => self.takes(turn),
            Claim::Guards { ref turn, defence: Defence::Moves, most: 0 } => {
                t!(self, why_saves, pits = self.in_order(turn))
            }
            Claim::Guards { ref turn, defence, most } => {
                let (defence, target) = selector(defence, side.other());
                t!(self, why_guards, owner, pits = self.in_order(turn), defence, target, most)
            }
            Claim::Denies { ref turn, defence, most } => {
                let (defence, target) = selector(defence, side.other());
                t!(self, why_denies, owner, pits = self.in_order(turn), defence, target, most)
            }
            Claim::SetsUp([ref turn, ref reply, ref next]) => {
                let [own, reply] = [turn, reply].map(|it| self.in_order(it));
                t!(self, why_sets_up, own, reply, gain = self.gain(next))
            }
            Claim::Finishes(Sweep { side: to, stones }) if to == side => {
                t!(self, why_finishes, who, owner, better, stones)
            }
            Claim::Finishes(Sweep { stones, .. }) => {
                t!(self, why_gives_less, owner, better, stones)
            }
            Claim::KeepsGoing => t!(self, why_keeps_going, better),
            Claim::Counts { played: [own, theirs], better: [own_instead, theirs_instead] } => {
                t!(
                    self,
                    why_counts,
                    who,
                    owner,
                    pit,
                    better,
                    own,
                    theirs,
                    own_instead,
                    theirs_instead
                )
            }
            Claim::Grabs(total) => t!(self, why_grabs, who, pit, total),
            Claim::TooFar => {
                let stones = (why.margins[1].get() - why.margins[0].get()) / 2;
                t!(self, why_too_far, pit, better, stones)
            }
        }
    }

    fn takes(self, turn: &Turn) -> String {
        let (pits, again) = (self.in_order(turn), turn.extra_turns());
        let Some(victim) = turn.victim() else {
            return t!(self, why_takes_chain, pits, again, stored = turn.stored());
        };
        let captures = t!(self, why_takes_capture, pits, again, total = turn.captured());
        if turn.closing().before().stones(victim) > 0 {
            return captures;
        }
        // The board shows nothing to capture.
        self.sentences(vec![
            captures,
            t!(self, why_takes_round, pit = turn.closing().origin(), victim),
        ])
    }

    /// The pits of sowings in a row: "4, 6, then 3".
    pub(super) fn in_order(self, sowings: &[Sowing]) -> Name {
        let mut pits = sowings.iter().map(|it| pits::marked(it.side(), it.pit()));
        let last = pits.next_back().unwrap_or_default();
        match pits.reduce(|first, second| t!(self, comma_pair, first, second)) {
            Some(first) => Name { role: "several", label: t!(self, pits_then, first, last) },
            None => Name { role: "one", label: last },
        }
    }

    /// What a turn with a capture or an extra turn gains, as a noun.
    pub(super) fn gain(self, turn: &Turn) -> String {
        let pit = turn.closing().origin();
        match (turn.extra_turns(), turn.captured()) {
            (again, 0) => t!(self, gain_chain, again, pit = turn.opening().origin()),
            (0, total) => t!(self, gain_capture, total, pit),
            (again, total) => t!(self, gain_chain_capture, again, total, pit),
        }
    }
}

/// The catalogue's `$victim`. A store stands for no pit.
pub(super) fn victim(turn: &Turn) -> Cell {
    turn.victim().unwrap_or_else(|| Cell::Store(turn.opening().side().other()))
}

/// The catalogue's `$defence` and `$target`. A store stands for no pit.
const fn selector(defence: Defence, owner: Side) -> (&'static str, Cell) {
    match defence {
        Defence::Moves => ("moves", Cell::Store(owner)),
        Defence::Fills(pit) => ("fills", Cell::Pit(owner, pit)),
        Defence::Spoils(pit) => ("spoils", Cell::Pit(owner, pit)),
        Defence::Avoids => ("avoids", Cell::Store(owner)),
    }
}
