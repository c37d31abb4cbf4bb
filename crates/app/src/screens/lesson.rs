//! Working through the lessons.

use coach::Facts;
use kalah::{Line, Pit, Side, Sowing};

use super::screen::Screen;
use crate::{
    context::Context,
    model::{
        Effect, Event, Mark, MarkKind, PlayableRows, Preference, Route, Seats, Table, Target, Tone,
        lessons::{Progress, TaskId, Verdict},
    },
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
}

pub(super) struct Lesson {
    task: TaskId,
    line: Line,
    is_shown: bool,
    /// Kept because it takes a search, and the table is asked for many times in each frame.
    progress: Progress,
}

impl Lesson {
    pub fn new(task: TaskId) -> Self {
        let line = Line::new(task.board());
        Self { task, line, is_shown: false, progress: Progress::PlayersTurn }
    }

    pub const fn route(&self) -> Route {
        Route::Lesson(self.task)
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Open(task) => {
                *self = Self::new(task);
                self.arrive(context);
                context.perform(Effect::Focus(Target::Panel));
            }
            Action::Show => {
                *self = Self { is_shown: true, ..Self::new(self.task) };
                self.assess();
                context.tell(Event::SetUp(self.line.board()));
            }
        }
        context.perform(Effect::ScrollTo(Target::Status));
    }

    pub const fn panel(&self, _: &Facts) -> Panel {
        Panel { task: self.task, verdict: self.verdict(), is_shown: self.is_shown }
    }

    fn assess(&mut self) {
        self.progress = match self.task.progress(&self.line) {
            Progress::PlayersTurn if self.is_shown => {
                let pit = self.task.task().answer_after(&self.line);
                pit.map_or(Progress::Judged(Verdict::Shown), Progress::Scripted)
            }
            Progress::Judged(_) if self.is_shown => Progress::Judged(Verdict::Shown),
            progress => progress,
        };
    }

    const fn verdict(&self) -> Option<Verdict> {
        if let Progress::Judged(verdict) = self.progress { Some(verdict) } else { None }
    }

    const fn scripted(&self) -> Option<Pit> {
        if let Progress::Scripted(pit) = self.progress { Some(pit) } else { None }
    }

    /// The sowing to draw attention to: the one about to sow itself, or the one that made the point.
    fn telling_sowing(&self) -> Option<Sowing> {
        let last = self.line.sowings().last().copied();
        match self.progress {
            Progress::Scripted(pit) => self.line.board().sow(pit).ok(),
            Progress::Judged(Verdict::Shown) => last.filter(|it| it.side() == Side::Bottom),
            Progress::Judged(Verdict::Missed) => last.filter(|it| it.side() == Side::Top),
            _ => None,
        }
    }
}

impl Screen for Lesson {
    fn table(&self) -> Table<'_> {
        let table = Table::new(&self.line, Seats::Lesson);
        let is_over = self.is_shown || self.verdict().is_some();
        let rows = if is_over { PlayableRows::AttemptOver } else { table.rows };
        Table { rows, scripted: self.scripted(), ..table }
    }

    fn sow(&mut self, pit: Pit, context: &mut Context) {
        let Some(sowing) = context.sow(&mut self.line, pit) else { return };
        self.assess();
        match self.progress {
            Progress::Scripted(_) => {}
            Progress::PlayersTurn if sowing.side() == Side::Top => {
                context.tell_at_end(Event::Turn(sowing.after()));
            }
            _ => context.tell_at_end(Event::TaskJudged(self.task, self.verdict())),
        }
        if self.verdict() == Some(Verdict::Met) && self.task.ends_lesson() {
            context.prefer(Preference::LessonDone(self.task.lesson()));
            context.keep_storage();
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        context.tell(Event::TaskSet(self.task));
        context.withdraw_welcome();
    }

    fn marks(&self, _: &Facts) -> Vec<Mark> {
        let mut marks = Mark::of_turn(self.line.last_turn());
        if let Some(sowing) = self.telling_sowing() {
            marks.retain(|mark| !matches!(mark.kind, MarkKind::Trail(..)));
            let tone = if sowing.side() == Side::Bottom { Tone::Good } else { Tone::Bad };
            marks.push(Mark::trail(sowing, tone));
        }
        if self.line.sowings().is_empty() {
            marks.extend(self.task.task().threats().map(|it| Mark::trail(it, Tone::Bad)));
        }
        marks
    }
}
