//! An explanation's claims, a sentence each.

use coach::{Claim, Defence, Explanation, Sweep, Turn};
use kalah::{STONES, Sowing};
use words::t;

use super::{Name, Voice};

impl Voice<'_> {
    /// What is wrong with a move, and the better way.
    pub fn why(self, why: &Explanation) -> String {
        self.sentences(why.claims.iter().map(|claim| self.claim(claim, why)).collect())
    }

    /// The final scores that best play gives after each of the two pits.
    pub fn scores(self, why: &Explanation) -> String {
        let [own, own_instead] = why.margins.map(|it| (STONES.cast_signed() + it.get()) / 2);
        let [theirs, theirs_instead] = [own, own_instead].map(|it| STONES.cast_signed() - it);
        let (who, pit, better) =
            (self.name(why.played[0].side()), why.played[0].pit(), why.better[0].pit());
        t!(self, why_scores, who, pit, better, own, theirs, own_instead, theirs_instead)
    }

    #[expect(clippy::too_many_lines, reason = "one short arm for each claim")]
    pub(super) fn claim(self, claim: &Claim, why: &Explanation) -> String {
        let (side, pit, better) = (why.played[0].side(), why.played[0].pit(), why.better[0].pit());
        let (who, owner) = (self.name(side), self.name(side.other()));
        match *claim {
            Claim::StoresAtMost(stones) => t!(self, why_stores_at_most, who, pit, stones),
            Claim::CapturesOnly(total) => t!(self, why_captures_only, who, pit, total),
            Claim::SpoilsCount => t!(self, why_spoils_count, who, pit, better),
            Claim::FillsOwn(empty) => t!(self, why_fills_own, who, pit, empty),
            Claim::LeavesOpen { ref turn, stones, ref reply } => {
                let (pits, taken) = (self.in_order(turn), turn.captured());
                let (again, total, attacker) =
                    (reply.extra_turns(), reply.captured(), reply.closing().pit());
                let victim = reply.victim().map_or(0, super::place);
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
                    attacker
                )
            }
            Claim::GivesChain { ref turn, is_caused, ref reply } => {
                let (pits, start) = (self.in_order(turn), reply.opening().pit());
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
            Claim::NextStores(stones) => t!(self, why_next_stores, who, pit, stones),
            Claim::Ends(Sweep { side: to, stones }) if to == side => {
                t!(self, why_sweeps_little, who, pit, stones)
            }
            Claim::Ends(Sweep { stones, .. }) => t!(self, why_runs_out, who, owner, pit, stones),

            Claim::Takes(ref turn) => {
                let (pits, again) = (self.in_order(why.key_sowings()), turn.extra_turns());
                match turn.captured() {
                    0 => t!(self, why_takes_chain, pits, again, stored = turn.stored()),
                    total => t!(self, why_takes_capture, pits, again, total),
                }
            }
            Claim::Guards { ref turn, defence: Defence::Moves, most: 0 } => {
                t!(self, why_saves, pits = self.in_order(turn))
            }
            Claim::Guards { ref turn, defence, most } => {
                let (defence, target) = selector(defence);
                t!(self, why_guards, owner, pits = self.in_order(turn), defence, target, most)
            }
            Claim::Denies { ref turn, defence, most } => {
                let (defence, target) = selector(defence);
                t!(self, why_denies, owner, pits = self.in_order(turn), defence, target, most)
            }
            Claim::SetsUp([_, _, ref next]) => {
                t!(self, why_sets_up, who, better, gain = self.gain(next))
            }
            Claim::Finishes(Sweep { side: to, stones }) if to == side => {
                t!(self, why_finishes, who, owner, better, stones)
            }
            Claim::Finishes(Sweep { stones, .. }) => {
                t!(self, why_gives_less, owner, better, stones)
            }
            Claim::KeepsGoing(stones) => t!(self, why_keeps_going, who, better, stones),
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

            Claim::SkipsExtraTurn => t!(self, why_skips_extra_turn, who, pit, better),
            Claim::Grabs(total) => t!(self, why_grabs, who, pit, total),
            Claim::Readies(ref turn) => {
                t!(self, why_readies, who, pit, better, gain = self.gain(turn))
            }
            Claim::SpareMoves { played: moves, better: instead } => {
                t!(self, why_spare_moves, who, pit, better, moves, instead)
            }
            Claim::Fills(count) => t!(self, why_fills, who, owner, pit, better, count),
            Claim::Unloads(stones) => t!(self, why_unloads, who, pit, better, stones),

            Claim::LosesLater { sowing, turn, otherwise } => {
                t!(self, why_loses_later, owner, better, total = total(sowing), turn, otherwise)
            }
            Claim::WinsLater { sowing, turn, otherwise } => {
                t!(self, why_wins_later, pit, better, total = total(sowing), turn, otherwise)
            }
            Claim::Sweeps { played, better: instead } => {
                t!(
                    self,
                    why_sweeps,
                    pit,
                    better,
                    played = self.swept(played),
                    instead = self.swept(instead)
                )
            }
            Claim::ExtraTurns { played: [own, theirs], better: [own_instead, theirs_instead] } => {
                t!(
                    self,
                    why_extra_turns,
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
            Claim::Captures { played: [own, theirs], better: [own_instead, theirs_instead] } => {
                t!(
                    self,
                    why_captures,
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
        }
    }

    /// The pits of sowings in a row: "4, 6, then 3".
    pub(super) fn in_order(self, sowings: &[Sowing]) -> Name {
        let mut pits = sowings.iter().map(|it| self.number(it.pit().number().into()));
        let last = pits.next_back().unwrap_or_default();
        match pits.reduce(|first, second| t!(self, comma_pair, first, second)) {
            Some(first) => Name { role: "several", label: t!(self, pits_then, first, last) },
            None => Name { role: "one", label: last },
        }
    }

    /// What a turn with a capture or an extra turn gains, as a noun.
    pub(super) fn gain(self, turn: &Turn) -> String {
        let pit = turn.closing().pit();
        match (turn.extra_turns(), turn.captured()) {
            (again, 0) => t!(self, gain_chain, again, pit = turn.opening().pit()),
            (0, total) => t!(self, gain_capture, total, pit),
            (again, total) => t!(self, gain_chain_capture, again, total, pit),
        }
    }

    fn swept(self, sweep: Option<Sweep>) -> String {
        match sweep {
            Some(Sweep { side, stones }) => t!(self, swept_to, who = self.name(side), stones),
            None => t!(self, swept_nothing),
        }
    }
}

/// The catalogue's `$defence` and `$target`.
const fn selector(defence: Defence) -> (&'static str, u8) {
    match defence {
        Defence::Moves => ("moves", 0),
        Defence::Fills(pit) => ("fills", pit.number()),
        Defence::Spoils(pit) => ("spoils", pit.number()),
        Defence::Avoids => ("avoids", 0),
    }
}

fn total(sowing: Sowing) -> u8 {
    sowing.capture().map_or(0, |capture| capture.total)
}
