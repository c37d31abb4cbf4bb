//! The words of the path, its practice and the openings.

use app::model::{
    Hand, QuizQuestion, QuizState, QuizTopic,
    path::{Next, NextReason, Practice, Round, Stage, Step},
};
use coach::{
    Theme,
    openings::{Followed, Opening, Rule, Seat},
    seeing::Sight,
};
use kalah::Side;
use words::{key, t};

use super::Wording;

impl Wording<'_> {
    pub fn theme(self, theme: Theme) -> String {
        t!(self, theme_title, theme = theme.word())
    }

    pub fn stage_title(self, stage: Stage) -> String {
        t!(self, stage_title, stage = <&str>::from(stage))
    }

    pub fn step_title(self, step: Step) -> String {
        match step {
            Step::Lesson(lesson) => t!(self, theme_lesson, title = self.lesson_title(lesson)),
            Step::Practice(Practice::Puzzles(theme)) => {
                t!(self, step_puzzles, title = t!(self, puzzle_theme, theme = theme.word()))
            }
            Step::Practice(Practice::Missed) => t!(self, step_missed),
            Step::Practice(Practice::Quiz(QuizTopic::Seeing(drill))) => {
                t!(self, step_drill, title = t!(self, drill_title, drill = drill.word()))
            }
            Step::Practice(Practice::Quiz(QuizTopic::Repertoire(seat))) => {
                self.repertoire_title(seat)
            }
            Step::Game(level) => t!(self, step_game, level = self.level(level)),
            Step::Review(_) => t!(self, step_review),
        }
    }

    pub fn next_reason(self, Next { step, reason }: Next) -> String {
        match reason {
            NextReason::Path(_) if matches!(step, Step::Game(_)) => t!(self, next_game),
            NextReason::Path(stage) => t!(self, stage_purpose, stage = <&str>::from(stage)),
            NextReason::Lost(level) => t!(self, next_lost, level = self.level(level)),
            NextReason::Weakness { theme, games: 1, .. } => {
                t!(self, next_weakness_last, theme = self.theme(theme))
            }
            NextReason::Weakness { theme, games, of } => {
                t!(self, next_weakness, theme = self.theme(theme), games, of)
            }
            NextReason::LeftRepertoire => t!(self, next_left),
            NextReason::Due(count) => t!(self, next_due, count),
            NextReason::PathFinished => t!(self, next_beyond),
        }
    }

    pub(super) fn next(self, next: Next) -> String {
        self.sentences(vec![
            t!(self, next_said, step = self.step_title(next.step)),
            self.next_reason(next),
        ])
    }

    pub fn in_round(self, title: &str, round: Round) -> String {
        t!(self, lesson_heading, title, step = round.number(), steps = round.length())
    }

    pub fn next_drop(self, hand: Hand) -> String {
        t!(self, lesson_drop_next, owner = self.name(hand.next().side()), place = hand.next())
    }

    pub(super) fn holding(self, hand: Hand) -> String {
        let held = t!(self, lesson_hand, stones = hand.held());
        self.sentences(vec![t!(self, as_sentence, headline = held), self.next_drop(hand)])
    }

    pub(super) fn quiz(self, question: &QuizQuestion, state: QuizState) -> String {
        match state {
            QuizState::Open => self.quiz_prompt(question),
            QuizState::SoFar => t!(self, lessons_keep_going),
            QuizState::Missed => self.get(match question {
                QuizQuestion::Seeing(Sight::Landing(_)) => key!(quiz_landing_missed),
                QuizQuestion::Seeing(Sight::Chain(_)) => key!(quiz_chain_missed),
                QuizQuestion::Seeing(Sight::Threat { .. }) => key!(quiz_threat_missed),
                QuizQuestion::Opening(_) => key!(quiz_opening_missed),
            }),
            QuizState::Right => {
                self.sentences(vec![t!(self, quiz_yes), self.quiz_answer(question)])
            }
            QuizState::Shown => self.quiz_answer(question),
        }
    }

    fn quiz_prompt(self, question: &QuizQuestion) -> String {
        match question {
            QuizQuestion::Seeing(Sight::Landing(it)) if it.side() == Side::Bottom => {
                t!(self, quiz_landing, pit = it.origin())
            }
            QuizQuestion::Seeing(Sight::Landing(it)) => {
                t!(self, quiz_landing_theirs, pit = it.origin())
            }
            QuizQuestion::Seeing(Sight::Chain(chain)) => t!(self, quiz_chain, turns = chain.len()),
            QuizQuestion::Seeing(Sight::Threat { after: Some(it), .. }) => {
                t!(self, quiz_threat_after, pit = it.origin())
            }
            QuizQuestion::Seeing(Sight::Threat { after: None, .. }) => t!(self, quiz_threat),
            QuizQuestion::Opening(opening) => {
                let last = Some(opening.line.last_turn()).filter(|it| !it.is_empty());
                self.sentences(vec![
                    last.map(|it| self.turn_in_brief(it)).unwrap_or_default(),
                    t!(self, quiz_opening),
                ])
            }
        }
    }

    fn quiz_answer(self, question: &QuizQuestion) -> String {
        match question {
            QuizQuestion::Seeing(Sight::Landing(it)) => {
                t!(self, as_sentence, headline = self.preview(*it))
            }
            QuizQuestion::Seeing(Sight::Chain(chain)) => {
                t!(self, quiz_chain_answer, turns = chain.len())
            }
            QuizQuestion::Seeing(Sight::Threat { capture, .. }) => self.turn_in_brief(capture),
            QuizQuestion::Opening(opening) => self.pit_to_learn(opening),
        }
    }

    pub fn seat(self, seat: Seat) -> String {
        self.get(match seat {
            Seat::First => key!(going_first),
            Seat::Second => key!(going_second),
        })
    }

    pub fn repertoire_title(self, seat: Seat) -> String {
        t!(self, repertoire_title, seat = seat.word())
    }

    pub fn rule(self, rule: Rule) -> String {
        self.get(match rule {
            Rule::ExtraTurn => key!(opening_rule_extra_turn),
            Rule::Capture => key!(opening_rule_capture),
            Rule::Rescue => key!(opening_rule_rescue),
            Rule::LastPit => key!(opening_rule_last_pit),
        })
    }

    pub fn rule_behind(self, opening: &Opening) -> String {
        opening.rule().map_or_else(|| t!(self, opening_no_rule), |it| self.rule(it))
    }

    pub(super) fn pit_to_learn(self, opening: &Opening) -> String {
        self.sentences(vec![
            t!(self, opening_to_learn, pit = opening.sowing.origin()),
            self.rule_behind(opening),
        ])
    }

    pub(super) fn followed(self, followed: Followed) -> String {
        let Followed::Left { index, played, opening } = followed else {
            return t!(self, story_kept_opening);
        };
        let pit = kalah::Cell::Pit(played.side(), opening.sowing.pit());
        t!(self, story_left_opening, number = index + 1, played = played.origin(), pit)
    }
}
