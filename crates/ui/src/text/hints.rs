//! A hint's question, and its reason.

use coach::{Question, Reason, Theme};
use kalah::{Side, Sowing};
use words::{key, t};

use super::{Wording, why::victim};

impl Wording<'_> {
    pub(super) fn question(self, question: &Question, side: Side) -> String {
        let (who, owner) = (self.name(side), self.name(side.other()));
        match question {
            Question::Threat(turn) => {
                let (victim, total) = (victim(turn), turn.captured());
                let laps = turn.closing().path().any(|it| it == victim);
                if laps && turn.opening().before().stones(victim) == 0 {
                    return t!(
                        self,
                        question_threat_round,
                        pit = turn.closing().origin(),
                        victim,
                        total
                    );
                }
                t!(self, question_threat, who, owner, victim, pits = self.in_order(turn), total)
            }
            Question::Order => t!(self, question_order),
            Question::ExtraTurn => t!(self, question_extra_turn),
            Question::Capture => t!(self, question_capture, owner),
            Question::Ending => t!(self, question_ending),
            Question::Reply => t!(self, question_reply, owner),
        }
    }

    pub(super) fn reason(self, reason: &Reason, side: Side) -> String {
        let (who, owner) = (self.name(side), self.name(side.other()));
        match *reason {
            Reason::OnlyMove => t!(self, reason_only_move),
            Reason::AllEqual => t!(self, reason_all_equal),
            Reason::Takes(ref turn) => {
                t!(self, reason_takes, stored = turn.stored(), gain = self.gain(turn))
            }
            Reason::ExtraTurn => t!(self, reason_extra_turn),
            Reason::NearestExtraTurn => t!(self, reason_nearest_extra_turn),
            Reason::Captures(total) => t!(self, reason_captures, total),
            Reason::Guards { most, others } => t!(self, reason_guards, owner, most, others),
            Reason::Denies { most, others } => t!(self, reason_denies, owner, most, others),
            Reason::Trades([ref own, ref theirs]) => {
                t!(self, reason_trades, owner, own = own.stored(), theirs = theirs.stored())
            }
            Reason::SetsUp([_, _, ref next]) => {
                t!(self, reason_sets_up, who, gain = self.gain(next))
            }
            Reason::ComesAhead([ref first, ref reply, ref next]) => {
                t!(
                    self,
                    reason_comes_ahead,
                    owner,
                    own = first.stored() + next.stored(),
                    theirs = reply.stored()
                )
            }
            Reason::Keeps(stones) => t!(self, reason_keeps, owner, stones),
            Reason::Pays { store, captured, swept } => {
                t!(self, reason_pays, who, store, captured, swept)
            }
        }
    }

    /// A warning says where to look, and leaves the fault to be found.
    pub(super) fn warning(self, sowing: Sowing, theme: Theme) -> String {
        let question = self.get(match theme {
            Theme::MissedCapture | Theme::MissedChain | Theme::ChainCapture => {
                key!(warning_own_turn)
            }
            Theme::LeftOpen => key!(warning_capture),
            Theme::ChainGiven => key!(warning_chain),
            Theme::Bait | Theme::SetUp | Theme::LongGame => key!(warning_next_turn),
            Theme::Feeding | Theme::RanOut | Theme::EndedTooSoon | Theme::MissedEnding => {
                key!(warning_ending)
            }
        });
        t!(self, warning, pit = sowing.origin(), question)
    }
}
