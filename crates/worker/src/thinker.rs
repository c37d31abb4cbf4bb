//! The solver worker's jobs, done a slice at a time so that a new request interrupts at once.

use engine::{Book, Choice, PerfectMove, Proof, Seed, Sizes, Solver};

use crate::{Answer, Job, Report, Request, Ticket};

/// About 20 ms of work.
const SLICE_NODES: u64 = 100_000;
/// A long job reports this often, which also tells the page that the worker is still running.
const SLICES_PER_REPORT: u32 = 10;

/// Keeps the solver's tables from one job to the next.
pub struct Thinker {
    sizes: Sizes,
    /// Allocated by the first job, or by a later one if memory was refused.
    solver: Option<Solver>,
    book: Book,
    task: Option<(Ticket, Task)>,
    slices: u32,
}

enum Task {
    WarmUp,
    Move(PerfectMove),
    Prove(Proof),
}

impl Thinker {
    /// A thinker with nothing to do yet.
    pub const fn new(sizes: Sizes, book: Book) -> Self {
        Self { sizes, solver: None, book, task: None, slices: 0 }
    }

    /// Uses this book from the next job on.
    pub fn set_book(&mut self, book: Book) {
        self.book = book;
    }

    /// Cancels the current job, if any, and starts this one.
    pub fn accept(&mut self, Request { ticket, job }: Request) {
        let task = match job {
            Job::Rest | Job::Simulate { .. } => None,
            Job::WarmUp => Some(Task::WarmUp),
            Job::Move { position, seed, .. } => {
                PerfectMove::new(position, Seed(seed), Some(&self.book)).map(Task::Move)
            }
            Job::Prove { query, known } => Some(Task::Prove(
                Proof::new(query.position, query.goal).knowing(known).consulting(&self.book),
            )),
        };
        self.task = task.map(|task| (ticket, task));
    }

    /// Whether [`think`](Self::think) has anything to do.
    pub const fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Does one slice of work, and returns a report if one is due.
    pub fn think(&mut self) -> Option<Report> {
        let (ticket, mut task) = self.task.take()?;
        if self.solver.is_none() {
            self.solver = Solver::new(self.sizes).ok();
        }
        let Some(solver) = &mut self.solver else { return Some(Report::NoMemory) };
        let answer = match &mut task {
            Task::WarmUp if solver.warm_up(SLICE_NODES) => return None,
            Task::WarmUp => None,
            Task::Move(choosing) => Some(match choosing.advance(solver, SLICE_NODES) {
                Some(Choice { pit, proven }) => Answer::Move { pit, proven },
                None => Answer::Thinking { overtime: choosing.is_overtime() },
            }),
            Task::Prove(proof) => {
                let done = proof.advance_eagerly(solver, SLICE_NODES);
                Some(Answer::Found { finding: (&*proof).into(), done })
            }
        };
        let is_final = answer.is_some_and(Answer::is_final);
        self.task = (!is_final).then_some((ticket, task));
        self.slices = self.slices.wrapping_add(1);
        let is_due = is_final || self.slices.is_multiple_of(SLICES_PER_REPORT);
        answer.filter(|_| is_due).map(|answer| Report::About(ticket, answer))
    }
}
