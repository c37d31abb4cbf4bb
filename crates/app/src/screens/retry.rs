//! Trying a reviewed game's mistakes again.

use coach::{Facts, Known, Query};
use kalah::{Line, Pit, Position, Sowing};

use super::{
    response::{Happening, Navigation, Response},
    screen::{News, Screen, Shows},
};
use crate::{
    model::{Attempt, Effect, Event, Mark, MarkKind, Notice, PlayableRows, Remark, Table, Target},
    routes::{RetryRoute, Route},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    TryAgain,
    /// Show the answer.
    Reveal,
    /// Go on to the next move, or back after the last.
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
    /// How the attempt did, or the answer. Empty until that is proven.
    pub feedback: Vec<Remark>,
    pub attempt: Option<Attempt>,
    pub is_attempted: bool,
    pub is_revealed: bool,
}

pub(super) struct Retry {
    route: RetryRoute,
    /// The game up to the move, and the attempt if one was made.
    line: Line,
    /// `None` without an attempt, and until it is judged.
    attempt: Option<Attempt>,
    is_revealed: bool,
}

impl Retry {
    pub fn new(route: RetryRoute) -> Self {
        let mut line = (*route.record.game).clone();
        line.truncate(route.index);
        Self { route, line, attempt: None, is_revealed: false }
    }

    fn original(&self) -> Sowing {
        self.route.record.game.sowings()[self.route.index]
    }

    fn tried(&self) -> &[Sowing] {
        &self.line.sowings()[self.route.index..]
    }

    fn prompt(&self, facts: &Facts) -> Remark {
        let (index, sowing) = (self.route.index, self.original());
        Remark::RetryPrompt { index, sowing, verdict: facts.judge(sowing).verdict() }
    }

    fn judge(&self, facts: &Facts) -> Known<Option<Attempt>> {
        Attempt::of(self.tried(), self.original(), facts)
    }

    fn feedback(&self, facts: &Facts) -> Known<Vec<Remark>> {
        let (original, attempt) = (self.original(), self.judge(facts)?);
        let comment = match (attempt, self.tried().last()) {
            (Some(Attempt::Missed), Some(&last)) => {
                facts.explain(last)?.filter(|it| it.has_plain_fault()).map(Remark::Fault)
            }
            (Some(Attempt::Best | Attempt::Better(_)), _) => {
                facts.explain(original)?.map(|why| Remark::Tip(why.theme))
            }
            (None, _) if self.is_revealed => {
                if let Some(why) = facts.explain(original)? {
                    return Ok(vec![Remark::Why(why)]);
                }
                facts.best_advice(original.before().position())?;
                let reason = Remark::reason(facts, original.before())?;
                return Ok(Remark::answer(facts, original.before())
                    .into_iter()
                    .chain(reason)
                    .collect());
            }
            _ => None,
        };
        Ok(attempt.map(Remark::Attempt).into_iter().chain(comment).collect())
    }
}

impl Screen for Retry {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a Facts;

    fn panel(&self, facts: &Facts) -> Panel {
        let number = self.route.earlier.len() + 1;
        Panel {
            number,
            total: number + self.route.later.len(),
            prompt: self.prompt(facts),
            feedback: self.feedback(facts).unwrap_or_default(),
            attempt: self.attempt,
            is_attempted: !self.tried().is_empty(),
            is_revealed: self.is_revealed,
        }
    }

    fn act(&mut self, action: Action, facts: &Facts) -> Response {
        let response = match action {
            Action::TryAgain => self.arrive(facts),
            Action::Reveal => {
                *self = Self { is_revealed: true, ..Self::new(self.route.clone()) };
                Response::NONE
            }
            Action::Next => {
                let mut route = self.route.clone();
                route.earlier.push(route.index);
                if route.later.is_empty() {
                    let moves = route.earlier.len();
                    return Response::of((moves > 1).then_some(Notice::RetryDone(moves)))
                        .and(Navigation::Close);
                }
                route.index = route.later.remove(0);
                *self = Self::new(route);
                self.arrive(facts)
            }
            Action::PlayOn if self.line.board().winner().is_some() => return Response::NONE,
            Action::PlayOn => {
                let record = &self.route.record;
                let level = record.players.strength().unwrap_or(record.next.strength);
                return Route::side_game(self.line.board(), self.original().side(), level).into();
            }
        };
        response
            .and(Happening::CoachAsked)
            .and(Effect::Focus(Target::Panel))
            .and(Effect::ScrollTo(Target::Status))
    }

    fn sow(&mut self, pit: Pit, facts: &Facts) -> Response {
        let Ok(_) = self.line.sow(pit) else { return Response::NONE };
        self.attempt = self.judge(facts).ok().flatten();
        Response::of(Happening::Sown).and(Happening::CoachAsked)
    }

    fn arrive(&mut self, facts: &Facts) -> Response {
        self.line.truncate(self.route.index);
        self.attempt = None;
        Event::Coach(vec![self.prompt(facts)]).into()
    }

    fn hear(&mut self, _: &News, facts: &Facts) -> Response {
        self.attempt = self.judge(facts).ok().flatten();
        Response::NONE
    }
}

impl Shows for Retry {
    fn table(&self) -> Table<'_> {
        let near = self.original().side();
        let may_sow = self.tried().is_empty() || self.attempt == Some(Attempt::SoFar);
        let rows = if may_sow { PlayableRows::Only(near) } else { PlayableRows::AttemptOver };
        Table { rows, near, ..Table::of_game(&self.line, &self.route.record) }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Retry(self.route.clone()))
    }

    fn is_about(&self, position: Position) -> bool {
        self.route.record.game.board().position() == position
    }

    /// What is on show comes first. Meanwhile, what any attempt will need is proven.
    fn query(&self, facts: &Facts) -> Option<Query> {
        let original = self.original();
        let ahead = || {
            facts.explain(original).and_then(|_| facts.pit_margins(original.before().position()))
        };
        self.feedback(facts).err().or_else(|| ahead().err())
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        self.feedback(facts).unwrap_or_default()
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        match (self.tried(), self.feedback(facts).as_deref()) {
            ([], Ok([Remark::Why(why)])) => Mark::of_explanation(why),
            ([], _) if self.is_revealed => Mark::of_best(facts, self.line.board()),
            ([], _) if facts.cost(self.original()) == Ok(0) => Vec::new(),
            ([], _) => vec![Mark::new(self.original().origin(), MarkKind::Played)],
            (tried, Ok([_, Remark::Fault(why)])) => {
                why.punishment().map_or_else(|| Mark::of_turn(tried), Mark::of_threat)
            }
            (tried, _) => Mark::of_turn(tried),
        }
    }
}
