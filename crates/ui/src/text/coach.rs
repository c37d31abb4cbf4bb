//! The coach's remarks. A figure that is only a bound always says so.

use app::model::{Attempt, PuzzleNote, Remark};
use coach::{Advice, Verdict, puzzles::payoff};
use engine::{Bounds, Outcome};
use kalah::{Cell, Sowing};
use words::{key, t};

use super::Wording;

impl Wording<'_> {
    pub fn remarks(self, remarks: &[Remark]) -> String {
        self.sentences(remarks.iter().map(|remark| self.remark(remark)).collect())
    }

    pub fn remark(self, remark: &Remark) -> String {
        match *remark {
            Remark::Question(side, ref question) => self.question(question, side),
            Remark::Advice(side, Advice { pit, bounds }) => match bounds.outcome() {
                Some(Outcome::Loss) => t!(self, pit_best_try, pit = Cell::Pit(side, pit)),
                _ => self.value(Cell::Pit(side, pit), bounds),
            },
            Remark::Reason(side, ref reason) => self.reason(reason, side),
            Remark::Answer(side, Advice { pit, bounds }) => {
                let (result, by) = result(bounds);
                t!(self, pit_is_best, pit = Cell::Pit(side, pit), result, by)
            }
            Remark::Keeps(pit, Outcome::Win) => t!(self, pit_keeps_win, pit),
            Remark::Keeps(pit, _) => t!(self, pit_keeps_draw, pit),

            Remark::Values(side, ref values) => self.sentences(
                values.iter().map(|&(pit, it)| self.value(Cell::Pit(side, pit), it)).collect(),
            ),
            Remark::BestLine(ref line) => self.line(line),
            Remark::Why(ref why) => self.why(why),
            Remark::Instead(ref why) => self.sentences(vec![
                t!(self, as_sentence, headline = self.advice(why)),
                self.sentences(self.why_in_brief(why)),
            ]),
            Remark::GivenAway(stones) if stones > kalah::STONES.into() => self
                .sentences(vec![t!(self, story_given_away, stones), t!(self, story_given_again)]),
            Remark::GivenAway(stones) => t!(self, story_given_away, stones),
            Remark::Fault(ref why) => self.claim(&why.claims[0], why),
            Remark::Tip(theme) => t!(self, theme_tip, theme = theme.word()),
            Remark::Moment { index, sowing, theme } => {
                let (who, pit) = (self.name(sowing.side()), sowing.origin());
                t!(self, theme_moment, number = index + 1, who, pit, theme = theme.word())
            }
            Remark::Finest { index, sowing } => {
                t!(
                    self,
                    story_finest,
                    number = index + 1,
                    who = self.name(sowing.side()),
                    pit = sowing.origin()
                )
            }
            Remark::NoStory => t!(self, story_none),
            Remark::Warning(sowing, theme) => self.warning(sowing, theme),
            Remark::Turned { index, sowing, from, to } => {
                let (who, pit) = (self.name(sowing.side()), sowing.origin());
                let (from, to) = (outcome(from), outcome(to));
                t!(self, review_turned, number = index + 1, who, pit, from, to)
            }
            Remark::NeverTurned { opener } => {
                t!(self, review_never_turned, who = self.name(opener))
            }
            Remark::StayedDrawn => t!(self, review_stayed_drawn),
            Remark::Given => t!(self, review_given),
            Remark::ReviewComplete => t!(self, review_complete),
            Remark::Move { index, sowing, verdict: judged, still_wins } => {
                let is_winning_slip = still_wins && judged == Some(Verdict::Slip);
                let verdict = if is_winning_slip { "winning-slip" } else { verdict(judged) };
                let (who, pit) = (self.name(sowing.side()), sowing.origin());
                t!(self, review_move, number = index + 1, who, pit, verdict)
            }
            Remark::MoveResult(bounds) => {
                let (result, by) = result(bounds);
                t!(self, review_move_result, result, by)
            }
            Remark::MarginsUnproven => t!(self, review_margins_unproven),
            Remark::EqualPits(side, ref pits) => {
                t!(self, equal_pits, pits = self.pits(side, pits.iter().copied()))
            }
            Remark::RetryPrompt { index, sowing, verdict: judged } => {
                let (who, pit) = (self.name(sowing.side()), sowing.origin());
                t!(self, retry_prompt, number = index + 1, who, pit, verdict = verdict(judged))
            }
            Remark::Puzzle(ref note) => self.puzzle_note(note),
            Remark::Next(next) => self.next(next),
            Remark::Holding(hand) => self.holding(hand),
            Remark::Quiz(ref question, state) => self.quiz(question, state),
            Remark::ToLearn(opening) => self.pit_to_learn(opening),
            Remark::Followed(followed) => self.followed(followed),
            Remark::Attempt(attempt) => self.get(match attempt {
                Attempt::SoFar => key!(retry_so_far),
                Attempt::Best => key!(retry_right),
                Attempt::Better(Outcome::Loss) => key!(retry_loses_less),
                Attempt::Better(_) => key!(retry_better),
                Attempt::FallsShort(Outcome::Loss) => key!(retry_still_loses),
                Attempt::FallsShort(_) => key!(retry_only_draws),
                Attempt::Missed => key!(retry_missed),
            }),
        }
    }

    fn puzzle_note(self, note: &PuzzleNote) -> String {
        self.get(match *note {
            PuzzleNote::FindWin(pit) => return t!(self, puzzle_find_win, pit),
            PuzzleNote::Sow(pit) => return t!(self, puzzle_sow, pit),
            PuzzleNote::Reply(sowing) => return self.turn_in_brief(&[sowing]),
            PuzzleNote::Solution(ref line) => {
                let gain =
                    payoff(line).map(|turn| t!(self, puzzle_payoff, gain = self.gain(&turn)));
                let said = [
                    t!(self, puzzle_solution, turns = self.turns(line)),
                    gain.unwrap_or_else(|| t!(self, puzzle_keeps_win)),
                ];
                return self.sentences(said.into());
            }
            PuzzleNote::Returns => key!(puzzle_comes_back),
            PuzzleNote::FindBest => key!(puzzle_find_best),
            PuzzleNote::IsBack => key!(puzzle_is_back),
            PuzzleNote::WinIsGone => key!(puzzle_win_is_gone),
            PuzzleNote::AnotherIsBetter => key!(puzzle_another_is_better),
            PuzzleNote::Wins => key!(puzzle_wins),
        })
    }

    /// What a pit leads to, in words that follow the pit.
    pub fn result(self, bounds: Bounds) -> String {
        let (result, by) = result(bounds);
        t!(self, explorer_result, result, by)
    }

    pub fn value(self, pit: Cell, bounds: Bounds) -> String {
        let (result, by) = result(bounds);
        t!(self, pit_value, pit, result, by)
    }

    /// Each turn of a line, with its player.
    pub fn turns(self, sowings: &[Sowing]) -> String {
        let turns = sowings.chunk_by(|one, next| one.side() == next.side()).map(|turn| {
            let pits = self.pits(turn[0].side(), turn.iter().map(|it| it.pit()));
            t!(self, line_turn, who = self.name(turn[0].side()), count = turn.len(), pits)
        });
        turns.reduce(|first, second| t!(self, line_turns, first, second)).unwrap_or_default()
    }

    fn line(self, sowings: &[Sowing]) -> String {
        let turns = self.turns(sowings);
        match sowings.last().and_then(|last| last.after().winner()) {
            Some(_) => t!(self, line_ends, turns),
            None => t!(self, line_goes_on, turns),
        }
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
