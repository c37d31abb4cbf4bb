//! Working through the lessons.

mod goals;
mod tasks;
#[cfg(test)]
mod tests;

use coach::Facts;
use kalah::{Cell, Line, Pit, Side, Sowing};

use self::goals::Stage;
use super::{
    response::{Happening, Response},
    screen::{Screen, Shows},
};
use crate::{
    model::{
        Cue, Effect, Event, Hand, Mark, MarkKind, PlayableRows, Preference, Remark, Seats, Table,
        Target, Tone,
        lessons::{LessonId, STEPS, TaskId, Verdict},
    },
    routes::{LessonRoute, Route},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Set a task up, afresh if it is the one on the board.
    Open(TaskId),
    /// Set the task up afresh, and play its answer out.
    Show,
    /// Drop the next stone from the hand.
    Drop,
}

#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub task: TaskId,
    pub verdict: Option<Verdict>,
    /// The page is playing the answer, or has played it.
    pub is_shown: bool,
    /// The lesson's first task that has not been solved during this stay.
    pub unsolved: Option<TaskId>,
    pub hand: Option<Hand>,
}

pub(super) struct Lesson {
    task: TaskId,
    line: Line,
    /// In the first lesson the player drops each stone, so that a child can count along.
    hand: Option<Hand>,
    is_shown: bool,
    /// Kept because it takes a search, and the table is asked for many times in each frame.
    stage: Stage,
    /// Which of this lesson's tasks have been solved. It is done when all are.
    solved: [bool; STEPS],
}

impl Lesson {
    pub fn new(LessonRoute { task, solved }: LessonRoute) -> Self {
        let line = Line::new(tasks::of(task).board());
        Self { task, line, hand: None, is_shown: false, stage: Stage::PlayersTurn, solved }
    }

    fn set_up(&mut self, task: TaskId) {
        let solved = if task.lesson() == self.task.lesson() { self.solved } else { [false; STEPS] };
        *self = Self::new(LessonRoute { task, solved });
    }

    fn unsolved(&self) -> Option<TaskId> {
        TaskId::new(self.task.lesson(), self.solved.iter().position(|it| !it)?)
    }

    fn assess(&mut self) {
        self.stage = match stage(self.task, &self.line) {
            Stage::PlayersTurn if self.is_shown => {
                let pit = tasks::of(self.task).answer_after(&self.line);
                pit.map_or(Stage::Judged(Verdict::Shown), Stage::Scripted)
            }
            Stage::Judged(_) if self.is_shown => Stage::Judged(Verdict::Shown),
            stage => stage,
        };
    }

    /// Adds a sowing to the line, and returns what is to be said and kept after it.
    fn make(&mut self, pit: Pit) -> Option<Response> {
        let sowing = self.line.sow(pit).ok()?;
        self.assess();
        let told = match self.stage {
            Stage::Scripted(_) => Response::NONE,
            Stage::PlayersTurn if sowing.side() == Side::Top => Happening::Turn.into(),
            _ => Event::TaskJudged(self.task, self.verdict()).into(),
        };
        let is_met = self.verdict() == Some(Verdict::Met);
        self.solved[self.task.step()] |= is_met;
        let is_done = is_met && self.unsolved().is_none();
        Some(told.and(is_done.then(|| Preference::LessonDone(self.task.lesson()))))
    }

    fn drop_stone(&mut self) -> Response {
        let Some(hand) = self.hand else { return Response::NONE };
        let (cell, sowing) = (hand.next(), hand.sowing);
        let cue = Cue::Drop {
            onto: sowing.before().stones(cell),
            in_store: matches!(cell, Cell::Store(_)),
        };
        self.hand = hand.drop_one();
        let made = self
            .hand
            .is_none()
            .then(|| Response::of(Event::Sown(sowing)).and(self.make(sowing.pit())));
        Response::of(Event::Cue(cue)).and(made)
    }

    const fn verdict(&self) -> Option<Verdict> {
        if let Stage::Judged(verdict) = self.stage { Some(verdict) } else { None }
    }

    const fn scripted(&self) -> Option<Pit> {
        if let Stage::Scripted(pit) = self.stage { Some(pit) } else { None }
    }

    /// The sowing to draw attention to: the next that the page will make, or the last, which made the point.
    fn telling_sowing(&self) -> Option<Sowing> {
        let last = self.line.sowings().last().copied();
        match self.stage {
            Stage::Scripted(pit) => self.line.board().sow(pit).ok(),
            Stage::Judged(Verdict::Shown) => last.filter(|it| it.side() == Side::Bottom),
            Stage::Judged(Verdict::Missed) => last.filter(|it| it.side() == Side::Top),
            _ => None,
        }
    }
}

impl Screen for Lesson {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = ();

    fn panel(&self, (): ()) -> Panel {
        Panel {
            task: self.task,
            verdict: self.verdict(),
            is_shown: self.is_shown,
            unsolved: self.unsolved(),
            hand: self.hand,
        }
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        let response = match action {
            Action::Open(task) => {
                self.set_up(task);
                self.arrive(()).and(Effect::Focus(Target::Panel))
            }
            Action::Drop => return self.drop_stone(),
            Action::Show => {
                self.set_up(self.task);
                self.is_shown = true;
                self.assess();
                Event::SetUp(self.line.board()).into()
            }
        };
        response.and(Effect::ScrollTo(Target::Status))
    }

    fn sow(&mut self, pit: Pit, (): ()) -> Response {
        if self.task.lesson() != LessonId::Sowing || self.is_shown {
            return self.make(pit).map(|told| Response::of(Happening::Sown).and(told)).into();
        }
        let Ok(sowing) = self.line.board().sow(pit) else { return Response::NONE };
        self.hand = Some(Hand::lift(sowing));
        Response::of(Event::Cue(Cue::Lift(sowing.before().stones(sowing.origin()))))
            .and(Happening::CoachAsked)
    }

    /// A press elsewhere only has the place of the next stone said again.
    fn point_at(&mut self, cell: Cell, (): ()) -> Response {
        if self.hand.is_some_and(|it| it.next() == cell) {
            self.drop_stone()
        } else {
            Happening::CoachAsked.into()
        }
    }

    fn arrive(&mut self, (): ()) -> Response {
        Event::TaskSet(self.task).into()
    }
}

impl Shows for Lesson {
    fn table(&self) -> Table<'_> {
        let table = Table::new(&self.line, Seats::Lesson);
        let is_over = self.is_shown || self.verdict().is_some();
        let rows = match self.hand {
            Some(_) => PlayableRows::Pointing,
            None if is_over => PlayableRows::AttemptOver,
            None => table.rows,
        };
        Table { rows, scripted: self.scripted(), hand: self.hand, ..table }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lesson(LessonRoute { task: self.task, solved: self.solved }))
    }

    fn conclusion(&self, _: &Facts) -> Vec<Remark> {
        self.hand.map(Remark::Holding).into_iter().collect()
    }

    fn marks(&self, _: &Facts) -> Vec<Mark> {
        let mut marks = Mark::of_turn(self.line.last_turn());
        marks.extend(self.hand.map(|it| Mark::new(it.next(), MarkKind::DropHere)));
        if let Some(sowing) = self.telling_sowing() {
            let tone = if sowing.side() == Side::Bottom { Tone::Good } else { Tone::Bad };
            marks.push(Mark::trail(sowing, tone));
        }
        if self.line.sowings().is_empty() {
            marks.extend(tasks::of(self.task).threats().map(|it| Mark::trail(it, Tone::Bad)));
        }
        marks
    }
}

fn stage(task: TaskId, attempt: &Line) -> Stage {
    tasks::of(task).stage(attempt, tasks::shows_cost(task.lesson()))
}
