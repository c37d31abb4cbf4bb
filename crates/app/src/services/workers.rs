//! What each worker is doing, and what to do when one fails.

use engine::Opponent;
use kalah::Strength;
use worker::{Answer, Job, Report, Request, WorkerKind};

use super::outbox::Outbox;
use crate::model::{Effect, Notice, WorkerFault};

/// A worker that fails this often with no answer in between is given up on.
const MAX_FAILURES: u8 = 3;
/// A busy worker reports several times a second. A worker that the browser killed just falls silent.
const SILENCE_MILLIS: u32 = 8_000;
/// Before its first report a worker may still be on its way over a slow network.
const START_MILLIS: u32 = 60_000;

#[derive(Debug, Default)]
pub struct Workers([Worker; 2]);

/// What a worker's report means for the page.
pub enum Heard {
    /// An answer to the job that is still wanted.
    Answer(Job, Answer),
    Trouble(Notice),
}

#[derive(Debug, Default)]
struct Worker {
    request: Option<Request>,
    is_ready: bool,
    failures: u8,
}

impl Workers {
    pub const fn is_broken(&self, kind: WorkerKind) -> bool {
        self.0[kind as usize].failures >= MAX_FAILURES
    }

    /// The level that plays when `wanted` is chosen: Expert stands in if the solver cannot run.
    pub fn playing_for(&self, wanted: Strength) -> Strength {
        match Self::kind_for(wanted) {
            WorkerKind::Solver if self.is_broken(WorkerKind::Solver) => Strength::Expert,
            _ => wanted,
        }
    }

    pub fn kind_for(level: Strength) -> WorkerKind {
        if Opponent::of(level).needs_solver() { WorkerKind::Solver } else { WorkerKind::Levels }
    }

    /// Gives a worker a job that it does not have yet. With no job, the worker's current job is cancelled.
    pub fn assign(&mut self, kind: WorkerKind, job: Option<Job>, outbox: &mut Outbox) {
        let running = self.0[kind as usize].request.map(|request| request.job);
        let Some(job) = job.or(running.map(|_| Job::Rest)) else { return };
        let has_it = match (running, job) {
            // A proof is not started again just because it has made progress.
            (Some(Job::Prove { query: old, .. }), Job::Prove { query, .. }) => old == query,
            _ => running == Some(job),
        };
        if !has_it && !self.is_broken(kind) {
            let request = Request { ticket: outbox.ticket(), job };
            self.0[kind as usize].request = Some(request);
            outbox.effects.push(Effect::Ask(kind, request));
            self.watch(kind, outbox);
        }
    }

    pub fn hear(&mut self, kind: WorkerKind, report: Report, outbox: &mut Outbox) -> Option<Heard> {
        let worker = &mut self.0[kind as usize];
        let heard = match report {
            Report::Ready => {
                worker.is_ready = true;
                // A request that was posted while the worker was starting never reached it.
                outbox.effects.extend(worker.request.map(|request| Effect::Ask(kind, request)));
                None
            }
            Report::NoBook => Some(Heard::Trouble(Notice::NoBook)),
            Report::NoMemory => {
                *worker = Worker { failures: MAX_FAILURES, ..Worker::default() };
                Some(Heard::Trouble(Notice::WorkerLost(WorkerFault::NoMemory)))
            }
            Report::About(ticket, answer) => {
                let request = worker.request.filter(|request| request.ticket == ticket);
                if request.is_some() && answer.is_final() {
                    (worker.request, worker.failures) = (None, 0);
                }
                request.map(|request| Heard::Answer(request.job, answer))
            }
        };
        self.watch(kind, outbox);
        heard
    }

    /// The next job starts the worker again. If it has failed too often, returns the notice to give.
    pub fn note_failure(&mut self, kind: WorkerKind) -> Option<Notice> {
        let worker = &mut self.0[kind as usize];
        *worker = Worker { failures: worker.failures.saturating_add(1), ..Worker::default() };
        (worker.failures == MAX_FAILURES).then_some(Notice::WorkerLost(match kind {
            WorkerKind::Solver => WorkerFault::Solver,
            WorkerKind::Levels => WorkerFault::Levels,
        }))
    }

    pub fn allow_restart(&mut self) {
        self.0.iter_mut().for_each(|worker| worker.failures = 0);
    }

    fn watch(&self, kind: WorkerKind, outbox: &mut Outbox) {
        let worker = &self.0[kind as usize];
        let millis = if worker.is_ready { SILENCE_MILLIS } else { START_MILLIS };
        let awaited = worker.request.filter(|request| request.job.is_answered());
        outbox.effects.push(Effect::Watch(kind, awaited.map(|_| millis)));
    }
}
