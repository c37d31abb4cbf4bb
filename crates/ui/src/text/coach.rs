//! The coach's remarks. A figure that is only a bound always says so.

use app::model::{Attempt, Remark};
use coach::{Advice, Idea, Reason, Verdict};
use engine::{Bounds, Outcome};
use kalah::{Pit, Side, Sowing};
use words::{Key, key, t};

use super::Voice;

impl Voice<'_> {
    pub fn remarks(self, remarks: &[Remark]) -> String {
        self.sentences(remarks.iter().map(|remark| self.remark(remark)).collect())
    }

    pub fn remark(self, remark: &Remark) -> String {
        match *remark {
            Remark::Ideas(_, ref ideas) if ideas.is_empty() => t!(self, idea_none),
            Remark::Ideas(side, ref ideas) => {
                self.sentences(ideas.iter().map(|&idea| self.idea(idea, side)).collect())
            }
            Remark::Nudge(reason) => self.get(nudge(reason)),
            Remark::Advice(side, Advice { pit, bounds, reason }) => {
                let (result, by) = result(bounds);
                let value = match bounds.outcome() {
                    Some(Outcome::Loss) => t!(self, pit_value_unbeaten, pit, result, by),
                    _ => self.value(pit, bounds),
                };
                self.sentences(vec![value, self.reason(reason, side)])
            }
            Remark::Answer(side, Advice { pit, bounds, reason }) => {
                let (result, by) = result(bounds);
                let best = t!(self, pit_is_best, pit, result, by);
                self.sentences(vec![best, self.reason(reason, side)])
            }
            Remark::Keeps(pit, Outcome::Win) => t!(self, pit_keeps_win, pit),
            Remark::Keeps(pit, _) => t!(self, pit_keeps_draw, pit),
            Remark::EveryPitLoses => t!(self, every_pit_loses),
            Remark::Values(ref values) => {
                self.sentences(values.iter().map(|&(pit, it)| self.value(pit, it)).collect())
            }
            Remark::BestLine(ref line) => self.line(line),
            Remark::Turned { index, sowing, from, to } => {
                let (who, pit) = (self.name(sowing.side()), sowing.pit());
                let (from, to) = (outcome(from), outcome(to));
                t!(self, review_turned, number = index + 1, who, pit, from, to)
            }
            Remark::NeverTurned { opener } => {
                t!(self, review_never_turned, who = self.name(opener))
            }
            Remark::ReviewComplete => t!(self, review_complete),
            Remark::Move { index, sowing, verdict: judged, still_wins } => {
                let is_winning_slip = still_wins && judged == Some(Verdict::Slip);
                let verdict = if is_winning_slip { "winning-slip" } else { verdict(judged) };
                let (who, pit) = (self.name(sowing.side()), sowing.pit());
                t!(self, review_move, number = index + 1, who, pit, verdict)
            }
            Remark::MoveResult(bounds) => {
                let (result, by) = result(bounds);
                t!(self, review_move_result, result, by)
            }
            Remark::MarginsUnproven => t!(self, review_margins_unproven),
            Remark::EqualPits(ref pits) => {
                t!(self, equal_pits, pits = self.numbers(&mut pits.iter().map(|it| it.number())))
            }
            Remark::RetryPrompt { index, sowing, verdict: judged } => {
                let (who, pit) = (self.name(sowing.side()), sowing.pit());
                t!(self, retry_prompt, number = index + 1, who, pit, verdict = verdict(judged))
            }
            Remark::Attempt(pit, attempt) => self.attempt(pit, attempt),
        }
    }

    /// A margin in a few characters: "+2", "≤−4".
    pub fn figure(self, bounds: Bounds) -> String {
        let (lower, upper) = (bounds.lower().get(), bounds.upper().get());
        let (relation, margin) = match bounds.exact() {
            Some(_) => ("", lower),
            None if lower >= 0 => ("≥", lower),
            None if upper <= 0 => ("≤", upper),
            None => return "…".to_owned(),
        };
        let sign = match margin {
            1.. => "+",
            0 => "",
            _ => "−",
        };
        [relation, sign, &self.number(margin.abs().into())].concat()
    }

    fn value(self, pit: Pit, bounds: Bounds) -> String {
        let (result, by) = result(bounds);
        t!(self, pit_value, pit, result, by)
    }

    fn idea(self, idea: Idea, side: Side) -> String {
        match idea {
            Idea::ExtraTurn => t!(self, idea_extra_turn),
            Idea::Capture => t!(self, idea_capture),
            Idea::Threat => t!(self, idea_threat, who = self.name(side)),
            Idea::End => t!(self, idea_end),
        }
    }

    fn reason(self, reason: Option<Reason>, side: Side) -> String {
        match reason {
            Some(Reason::OnlyMove) => t!(self, reason_only_move),
            Some(Reason::Captures(total)) => t!(self, reason_captures, total),
            Some(Reason::Ends) => t!(self, reason_ends),
            Some(Reason::ExtraTurnThenCapture { pit, total }) => {
                t!(self, reason_turn_then_capture, pit, total)
            }
            Some(Reason::ExtraTurn) => t!(self, reason_extra_turn),
            Some(Reason::Defends(pit)) => t!(self, reason_defends, who = self.name(side), pit),
            Some(Reason::Threatens(total)) => t!(self, reason_threatens, total),
            None => t!(self, reason_none),
        }
    }

    fn line(self, sowings: &[Sowing]) -> String {
        let turns = sowings.chunk_by(|one, next| one.side() == next.side()).map(|turn| {
            let pits = self.numbers(&mut turn.iter().map(|sowing| sowing.pit().number()));
            t!(self, line_turn, who = self.name(turn[0].side()), count = turn.len(), pits)
        });
        let turns = turns.reduce(|first, second| t!(self, line_turns, first, second));
        let turns = turns.unwrap_or_default();
        match sowings.last().and_then(|last| last.after().winner()) {
            Some(_) => t!(self, line_ends, turns),
            None => t!(self, line_goes_on, turns),
        }
    }

    fn attempt(self, pit: Pit, attempt: Attempt) -> String {
        match attempt {
            Attempt::Best(bounds) => {
                let (result, by) = result(bounds);
                t!(self, retry_right, pit, result, by)
            }
            Attempt::Slip { played, best } => {
                let ((result, by), (_, best)) = (result(played), result(best));
                t!(self, retry_slip, pit, result, by, best)
            }
            Attempt::Mistake { got, held } => {
                t!(self, retry_mistake, pit, to = outcome(got), from = outcome(held))
            }
        }
    }
}

const fn nudge(reason: Option<Reason>) -> Key {
    match reason {
        Some(Reason::OnlyMove) => key!(nudge_only_move),
        Some(Reason::Captures(_)) => key!(nudge_captures),
        Some(Reason::Ends) => key!(nudge_ends),
        Some(Reason::ExtraTurnThenCapture { .. }) => key!(nudge_turn_then_capture),
        Some(Reason::ExtraTurn) => key!(nudge_extra_turn),
        Some(Reason::Defends(_)) => key!(nudge_defends),
        Some(Reason::Threatens(_)) => key!(nudge_threatens),
        None => key!(nudge_none),
    }
}

/// The catalogue's `$result` and `$by`.
fn result(bounds: Bounds) -> (&'static str, i8) {
    let (lower, upper) = (bounds.lower().get(), bounds.upper().get());
    match (bounds.outcome(), bounds.exact()) {
        (Some(Outcome::Win), Some(_)) => ("win", lower),
        (Some(Outcome::Win), None) => ("win-at-least", lower),
        (Some(Outcome::Draw), _) => ("draw", 0),
        (Some(Outcome::Loss), Some(_)) => ("loss", -upper),
        (Some(Outcome::Loss), None) => ("loss-at-least", -upper),
        (None, _) if lower == 0 => ("draw-at-least", 0),
        (None, _) if upper == 0 => ("draw-at-best", 0),
        (None, _) => ("unproven", 0),
    }
}

const fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}

const fn verdict(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Best) => "best",
        Some(Verdict::Slip) => "slip",
        Some(Verdict::Mistake) => "mistake",
        None => "unproven",
    }
}
