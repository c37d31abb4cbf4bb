//! Working through the lessons.

mod goals;
mod tasks;
#[cfg(test)]
mod tests;

use coach::Facts;
use kalah::{Line, Pit, Side, Sowing};

use self::goals::Stage;
use super::{
    response::{Happening, Response},
    screen::{Screen, Shows},
};
use crate::{
    model::{
        Effect, Event, Mark, PlayableRows, Preference, Seats, Table, Target, Tone,
        lessons::{Course, STEPS, TaskId, Verdict},
    },
    routes::Route,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Set a task up, afresh if it is the one on the board.
    Open(TaskId),
    /// Set the task up afresh, and play its answer out.
    Show,
}

#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub task: TaskId,
    pub verdict: Option<Verdict>,
    /// The page is playing the answer, or has played it.
    pub is_shown: bool,
    /// The lesson's first task that has not been solved during this stay.
    pub unsolved: Option<TaskId>,
}

pub(super) struct Lesson {
    task: TaskId,
    line: Line,
    is_shown: bool,
    /// Kept because it takes a search, and the table is asked for many times in each frame.
    stage: Stage,
    /// Which of this lesson's tasks have been solved. It is done when all are.
    solved: [bool; STEPS],
}

impl Lesson {
    pub fn new(task: TaskId) -> Self {
        let line = Line::new(tasks::of(task).board());
        Self { task, line, is_shown: false, stage: Stage::PlayersTurn, solved: [false; STEPS] }
    }

    fn set_up(&mut self, task: TaskId) {
        let solved = if task.lesson() == self.task.lesson() { self.solved } else { [false; STEPS] };
        *self = Self { solved, ..Self::new(task) };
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
        }
    }

    fn act(&mut self, action: Action, (): ()) -> Response {
        let response = match action {
            Action::Open(task) => {
                self.set_up(task);
                self.arrive(()).and(Effect::Focus(Target::Panel))
            }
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
        let Ok(sowing) = self.line.sow(pit) else { return Response::NONE };
        self.assess();
        let told = match self.stage {
            Stage::Scripted(_) => Response::NONE,
            Stage::PlayersTurn if sowing.side() == Side::Top => Happening::Turn.into(),
            _ => Event::TaskJudged(self.task, self.verdict()).into(),
        };
        let is_met = self.verdict() == Some(Verdict::Met);
        self.solved[self.task.step()] |= is_met;
        let is_done = is_met && self.unsolved().is_none();
        Response::of(Happening::Sown)
            .and(told)
            .and(is_done.then(|| Preference::LessonDone(self.task.lesson())))
    }

    fn arrive(&mut self, (): ()) -> Response {
        Event::TaskSet(self.task).into()
    }
}

impl Shows for Lesson {
    fn table(&self) -> Table<'_> {
        let table = Table::new(&self.line, Seats::Lesson);
        let is_over = self.is_shown || self.verdict().is_some();
        let rows = if is_over { PlayableRows::AttemptOver } else { table.rows };
        Table { rows, scripted: self.scripted(), ..table }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lesson(self.task))
    }

    fn marks(&self, _: &Facts) -> Vec<Mark> {
        let mut marks = Mark::of_turn(self.line.last_turn());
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

/// Only the second course answers a miss, to show what the miss costs.
fn stage(task: TaskId, attempt: &Line) -> Stage {
    tasks::of(task).stage(attempt, task.course() == Course::HowToWin)
}
