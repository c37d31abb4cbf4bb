//! A round of questions that are answered on the board: a drill in seeing, or a test of the repertoire.

use coach::{Facts, openings::Opening, seeing::Sight};
use engine::Seed;
use kalah::{Cell, Line, Pit, Side};

use super::{
    response::{Happening, Progress, Response},
    screen::{Screen, Shows},
};
use crate::{
    model::{
        Effect, Event, Mark, MarkKind, PlayableRows, QuizQuestion, QuizState, QuizTopic, Remark,
        Seats, Table, Target, Tone,
        path::{Practice, Round},
    },
    routes::{QuizRoute, Route},
    storage::practice::PracticeLog,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    TryAgain,
    /// Play the answer out.
    Show,
    Next,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub topic: QuizTopic,
    pub round: Round,
    pub state: QuizState,
    pub remarks: Vec<Remark>,
}

pub(super) struct Quiz {
    route: QuizRoute,
    /// The positions of the repertoire, in the order that this round asks them.
    openings: Vec<&'static Opening>,
    /// `None` only until the screen has opened.
    asking: Option<Asking>,
}

/// One question on the board.
struct Asking {
    question: QuizQuestion,
    line: Line,
    state: QuizState,
    /// The hollow that was wrongly pointed at.
    wrong: Option<Cell>,
    /// What the page is about to sow, the next pit last.
    script: Vec<Pit>,
    /// Whether there has been a verdict. Only the first counts.
    is_counted: bool,
}

impl Asking {
    fn new(question: QuizQuestion) -> Self {
        Self {
            line: question.line(),
            question,
            state: QuizState::Open,
            wrong: None,
            script: Vec::new(),
            is_counted: false,
        }
    }

    fn start_again(&mut self) -> Response {
        *self = Self { is_counted: self.is_counted, ..Self::new(self.question.clone()) };
        self.set_up()
    }

    fn set_up(&self) -> Response {
        Response::of(Happening::BoardReplaced).and(Event::SetUp(self.line.board()))
    }

    fn play_solution(&mut self) {
        self.script = self.question.solution().iter().rev().map(|it| it.pit()).collect();
    }

    /// How many sowings have been made since the question was put.
    fn sown(&self) -> usize {
        self.line.sowings().len() - self.question.line().sowings().len()
    }
}

impl Quiz {
    pub const fn new(route: QuizRoute) -> Self {
        Self { route, openings: Vec::new(), asking: None }
    }

    fn ask(&mut self, log: &PracticeLog) -> Response {
        let place = self.route.round.number() - 1;
        let question = match self.route.topic {
            QuizTopic::Seeing(drill) => {
                let seed = self.route.seed.get_or_insert(log.now()).wrapping_add(place.into());
                QuizQuestion::Seeing(drill.question(place.into(), Seed(seed)))
            }
            QuizTopic::Repertoire(seat) => {
                if self.openings.is_empty() {
                    self.openings = log.to_ask(seat);
                }
                QuizQuestion::Opening(self.openings.remove(0))
            }
        };
        self.asking.insert(Asking::new(question)).set_up().and(Happening::CoachAsked)
    }

    /// Sets the state of the question, and reports what that adds to the player's progress.
    fn conclude(&mut self, state: QuizState) -> Response {
        let Some(asking) = &mut self.asking else { return Response::NONE };
        asking.state = state;
        let is_first =
            state != QuizState::SoFar && !std::mem::replace(&mut asking.is_counted, true);
        let tried = match asking.question {
            QuizQuestion::Opening(opening) if is_first => {
                Some(Progress::OpeningTried { opening, is_known: state == QuizState::Right })
            }
            _ => None,
        };
        let is_finished = state.is_over() && self.route.round.is_last();
        let finished =
            is_finished.then_some(Progress::PracticeFinished(Practice::Quiz(self.route.topic)));
        Response::of(tried).and(finished).and(Happening::CoachAsked)
    }

    fn remarks(&self) -> Vec<Remark> {
        self.asking.iter().map(|it| Remark::Quiz(it.question.clone(), it.state)).collect()
    }
}

impl Screen for Quiz {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a PracticeLog;

    fn panel(&self, _: &PracticeLog) -> Panel {
        let QuizRoute { topic, round, .. } = self.route;
        Panel {
            topic,
            round,
            state: self.asking.as_ref().map_or(QuizState::Open, |it| it.state),
            remarks: self.remarks(),
        }
    }

    fn act(&mut self, action: Action, log: &PracticeLog) -> Response {
        let Some(asking) = &mut self.asking else { return Response::NONE };
        match (action, self.route.round.next()) {
            (Action::TryAgain, _) => asking.start_again().and(Happening::CoachAsked),
            (Action::Show, _) => {
                let started = asking.start_again();
                asking.play_solution();
                started.and(self.conclude(QuizState::Shown))
            }
            (Action::Next, Some(round)) if asking.state.is_over() => {
                self.route.round = round;
                self.ask(log).and(Effect::Focus(Target::Panel))
            }
            (Action::Next, _) => Response::NONE,
        }
    }

    fn sow(&mut self, pit: Pit, _: &PracticeLog) -> Response {
        let Some(asking) = &mut self.asking else { return Response::NONE };
        let Ok(sowing) = asking.line.sow(pit) else { return Response::NONE };
        if asking.script.pop().is_some() {
            return Happening::Sown.into();
        }
        let state = asking.question.judge(sowing, asking.sown());
        Response::of(Happening::Sown).and(self.conclude(state))
    }

    fn point_at(&mut self, cell: Cell, _: &PracticeLog) -> Response {
        let Some(asking) = &mut self.asking else { return Response::NONE };
        asking.wrong = Some(cell).filter(|&it| asking.question.cell() != Some(it));
        if asking.wrong.is_some() {
            return self.conclude(QuizState::Missed);
        }
        asking.play_solution();
        self.conclude(QuizState::Right)
    }

    fn arrive(&mut self, log: &PracticeLog) -> Response {
        self.asking.is_none().then(|| self.ask(log)).into()
    }
}

impl Shows for Quiz {
    fn table(&self) -> Table<'_> {
        let Some(Asking { question, line, state, script, .. }) = &self.asking else {
            return Table::none();
        };
        let rows = match (state, question.cell()) {
            (QuizState::Open | QuizState::Missed, Some(_)) => PlayableRows::Pointing,
            (QuizState::Open | QuizState::SoFar, None) => PlayableRows::Only(Side::Bottom),
            _ => PlayableRows::AttemptOver,
        };
        Table {
            rows,
            scripted: script.last().copied(),
            allows_previews: false,
            ..Table::new(line, Seats::Lesson)
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Quiz(self.route))
    }

    fn conclusion(&self, _: &Facts) -> Vec<Remark> {
        self.remarks()
    }

    fn marks(&self, _: &Facts) -> Vec<Mark> {
        let Some(asking) = &self.asking else { return Vec::new() };
        if let Some(next) = asking.script.last().and_then(|&pit| asking.line.board().sow(pit).ok())
        {
            return vec![Mark::trail(next, Tone::Plain)];
        }
        let asked_of = match &asking.question {
            QuizQuestion::Seeing(
                Sight::Landing(sowing) | Sight::Threat { after: Some(sowing), .. },
            ) if asking.sown() == 0 => Some(Mark::new(sowing.origin(), MarkKind::Selected)),
            _ => None,
        };
        let wrong = asking.wrong.map(|cell| Mark::new(cell, MarkKind::Wrong));
        Mark::of_turn(asking.line.last_turn()).into_iter().chain(asked_of).chain(wrong).collect()
    }
}
