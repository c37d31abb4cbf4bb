//! Working through the lessons.

use coach::Facts;
use kalah::{Line, Pit};

use super::screen::Screen;
use crate::{
    context::Context,
    model::{
        Effect, Event, Hands, Preference, Route, Seats, Table, Target,
        lessons::{TaskId, Verdict},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Set a task up, afresh if it is the one on the board.
    Open(TaskId),
}

#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub task: TaskId,
    pub verdict: Option<Verdict>,
}

pub(super) struct Lesson {
    task: TaskId,
    line: Line,
}

impl Lesson {
    pub fn new(task: TaskId) -> Self {
        Self { task, line: Line::new(task.board()) }
    }

    pub const fn route(&self) -> Route {
        Route::Lesson(self.task)
    }

    pub fn act(&mut self, Action::Open(task): Action, context: &mut Context) {
        *self = Self::new(task);
        self.arrive(context);
        context.perform(Effect::Focus(Target::Panel));
        context.perform(Effect::ScrollTo(Target::Status));
    }

    pub fn panel(&self, _: &Facts) -> Panel {
        Panel { task: self.task, verdict: self.verdict() }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.task.goal().judge(&self.line)
    }
}

impl Screen for Lesson {
    fn table(&self) -> Table<'_> {
        let table = Table::new(&self.line, Seats::Lesson);
        Table { hands: if self.verdict().is_some() { Hands::Done } else { table.hands }, ..table }
    }

    fn sow(&mut self, pit: Pit, context: &mut Context) {
        context.sow(&mut self.line, pit);
        context.tell_at_end(Event::TaskJudged(self.task, self.verdict()));
        if self.verdict() == Some(Verdict::Met) && self.task.step() + 1 == self.task.steps() {
            context.prefer(Preference::LessonDone(self.task.lesson()));
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        context.tell(Event::TaskSet(self.task));
        context.withdraw_welcome();
    }
}
