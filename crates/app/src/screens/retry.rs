//! Trying a reviewed game's mistakes again.

use coach::{Facts, Query, Verdict};
use kalah::{Board, Line, Pit, Side, Sowing};

use super::screen::Screen;
use crate::{
    context::{Context, Navigation},
    model::{
        Attempt, Effect, Event, Hands, Mark, MarkKind, Notice, Remark, RetryRoute, Route, Table,
        Target,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    TryAgain,
    /// Show the answer.
    Reveal,
    /// Go on to the next move, or back to the review after the last.
    Next,
    /// Play on against the computer from the board on show.
    PlayOn,
}

#[derive(Clone, Debug)]
pub struct Panel {
    /// Which of the moves to retry this is, from 1.
    pub number: usize,
    pub total: usize,
    pub prompt: Remark,
    /// How the attempt did, or the answer. `None` until that is proven.
    pub feedback: Option<Remark>,
    pub is_attempted: bool,
    pub is_revealed: bool,
}

pub(super) struct Retry {
    route: RetryRoute,
    /// The game up to the move, and the attempt if one was made.
    line: Line,
    is_revealed: bool,
}

impl Retry {
    pub fn new(route: RetryRoute) -> Self {
        let mut line = (*route.record.game).clone();
        line.truncate(route.index);
        Self { route, line, is_revealed: false }
    }

    pub fn route(&self) -> Route {
        Route::Retry(self.route.clone())
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::TryAgain => self.arrive(context),
            Action::Reveal => {
                self.line.truncate(self.route.index);
                self.is_revealed = true;
            }
            Action::Next => {
                let mut route = self.route.clone();
                route.earlier.push(route.index);
                let mut to_retry = self.to_retry(context.facts()).into_iter();
                let Some(index) = to_retry.find(|index| !route.earlier.contains(index)) else {
                    context.go(Navigation::Close);
                    return context.notify(Notice::NothingToRetry);
                };
                *self = Self::new(RetryRoute { index, ..route });
                self.arrive(context);
            }
            Action::PlayOn => {
                let (board, record) = (self.line.board(), &self.route.record);
                let is_own_turn = board.mover() == self.original().side();
                let mover = if is_own_turn { Side::Bottom } else { Side::Top };
                let line = Line::new(Board::new(board.position(), mover));
                let level = record.players.strength().unwrap_or(record.next.strength);
                return context.open(Route::SideGame { line, level });
            }
        }
        context.ask_coach_again();
        context.perform(Effect::Focus(Target::Panel));
        context.perform(Effect::ScrollTo(Target::Status));
    }

    pub fn panel(&self, facts: &Facts) -> Panel {
        let number = self.route.earlier.len() + 1;
        Panel {
            number,
            total: self.to_retry(facts).len().max(number),
            prompt: self.prompt(facts),
            feedback: self.feedback(facts),
            is_attempted: self.attempt().is_some(),
            is_revealed: self.is_revealed,
        }
    }

    fn original(&self) -> Sowing {
        self.route.record.game.sowings()[self.route.index]
    }

    fn attempt(&self) -> Option<Sowing> {
        self.line.sowings().get(self.route.index).copied()
    }

    fn to_retry(&self, facts: &Facts) -> Vec<usize> {
        facts.review(&self.route.record.game).to_retry(self.original().side())
    }

    fn prompt(&self, facts: &Facts) -> Remark {
        let (index, sowing) = (self.route.index, self.original());
        Remark::RetryPrompt { index, sowing, verdict: facts.judge(sowing).verdict() }
    }

    fn feedback(&self, facts: &Facts) -> Option<Remark> {
        let Some(attempt) = self.attempt() else {
            return Remark::answer(facts, self.original().before()).filter(|_| self.is_revealed);
        };
        let judged = facts.judge(attempt);
        let (played, best) = (judged.margin, judged.best_margin);
        let result = match judged.verdict()? {
            Verdict::Mistake => Attempt::Mistake { got: played.outcome()?, held: best.outcome()? },
            _ if played.exact().is_none() || best.exact().is_none() => return None,
            Verdict::Best => Attempt::Best(played),
            Verdict::Slip => Attempt::Slip { played, best },
        };
        Some(Remark::Attempt(attempt.pit(), result))
    }
}

impl Screen for Retry {
    fn table(&self) -> Table<'_> {
        let near = self.original().side();
        let hands = if self.attempt().is_some() { Hands::Done } else { Hands::Only(near) };
        Table { hands, near, ..Table::of_game(&self.line, &self.route.record) }
    }

    fn sow(&mut self, pit: Pit, context: &mut Context) {
        context.sow(&mut self.line, pit);
    }

    fn arrive(&mut self, context: &mut Context) {
        self.line.truncate(self.route.index);
        context.tell(Event::Coach(vec![self.prompt(context.facts())]));
    }

    /// The attempt comes first. Meanwhile the answer is proven, and the review goes on.
    fn query(&self, facts: &Facts) -> Option<Query> {
        let position = self.original().before().position();
        let attempt = self.attempt().map(|attempt| attempt.after().position());
        let attempt =
            attempt.and_then(|after| facts.outcome(after).and_then(|_| facts.margin(after)).err());
        let answer = || facts.best_advice(position).and_then(|_| facts.best_pits(position)).err();
        attempt.or_else(answer).or_else(|| {
            facts.prove_review(&self.route.record.game).err().filter(|_| self.route.keeps_proving)
        })
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        self.feedback(facts).into_iter().collect()
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        match self.attempt() {
            Some(attempt) => Mark::of_turn(&[attempt]),
            None if self.is_revealed => Mark::of_best(facts, self.line.board()),
            None => vec![Mark::new(self.original().origin(), MarkKind::Played)],
        }
    }
}
