//! What each worker should be doing, and what to do when one fails.

use engine::{Lookahead, Seed};
use kalah::Level;
use worker::{Answer, Job, Report, Request, WorkerKind};

use super::{App, Effect, Extra, Message, Notice};
use crate::text::notices;

/// A worker that fails this often with no answer in between is given up on.
const MAX_FAILURES: u8 = 3;

#[derive(Debug, Default)]
pub struct Workers([Worker; 2]);

#[derive(Debug, Default)]
struct Worker {
    /// The request that it is working on.
    request: Option<Request>,
    failures: u8,
}

impl App {
    pub(crate) fn is_broken(&self, module: WorkerKind) -> bool {
        self.workers.0[module as usize].failures >= MAX_FAILURES
    }

    /// The level that the computer plays at: Hard stands in for a Perfect that cannot run.
    pub(crate) fn level(&self) -> Level {
        match self.saved.settings.level {
            Level::Perfect if self.is_broken(WorkerKind::Solver) => Level::Hard,
            level => level,
        }
    }

    /// Gives each worker the job that the state calls for, if it does not have it already.
    pub(super) fn drive_workers(&mut self) {
        let player =
            if self.level() == Level::Perfect { WorkerKind::Solver } else { WorkerKind::Levels };
        if self.is_broken(player) {
            self.think_here();
        }
        for module in [WorkerKind::Levels, WorkerKind::Solver] {
            let asked = self.worker(module).request.map(|request| request.job);
            let plays = module == player && self.faces_computer();
            let job = self.move_job().filter(|_| plays).or_else(|| self.proof_job(module, asked));
            // An idle opponent is started all the same, to be ready by its turn.
            let job = job.or((plays || asked.is_some()).then_some(Job::Rest));
            if let Some(job) = job.filter(|&job| asked != Some(job) && !self.is_broken(module)) {
                let request = Request { ticket: self.tickets.advance(), job };
                self.worker(module).request = Some(request);
                self.effects.push(Effect::Ask(module, request));
            }
        }
    }

    fn proof_job(&self, module: WorkerKind, asked: Option<Job>) -> Option<Job> {
        let query = (module == WorkerKind::Solver).then(|| self.coach_query())??;
        // A proof that is under way is not started again just because it has made progress.
        let running = asked
            .filter(|job| matches!(job, Job::Prove { query: running, .. } if *running == query));
        running.or(Some(Job::Prove { query, known: self.facts.bounds(query.position) }))
    }

    pub(super) fn hear_worker(&mut self, module: WorkerKind, report: Report) {
        match report {
            Report::Ready => {}
            Report::NoBook => self.notify(Notice::problem(notices::NO_BOOK)),
            Report::NoMemory => self.give_up(module, notices::NO_MEMORY),
            Report::About(ticket, answer) => {
                let worker = self.worker(module);
                let Some(Request { job, .. }) =
                    worker.request.filter(|request| request.ticket == ticket)
                else {
                    return;
                };
                if answer.is_final() {
                    *worker = Worker::default();
                }
                match (answer, job) {
                    (Answer::Move { pit, proven }, _) => self.take_reply(pit, proven),
                    (Answer::Thinking { overtime: true }, _) => self.note_overtime(),
                    (Answer::Found { finding, .. }, Job::Prove { query, .. }) => {
                        self.facts.learn(query.position, finding);
                    }
                    _ => {}
                }
            }
        }
    }

    pub(super) fn restart_worker(&mut self, module: WorkerKind) {
        let worker = self.worker(module);
        *worker = Worker { request: None, failures: worker.failures.saturating_add(1) };
        if worker.failures == MAX_FAILURES {
            self.give_up(
                module,
                if module == WorkerKind::Solver {
                    notices::SOLVER_BROKEN
                } else {
                    notices::LEVELS_BROKEN
                },
            );
        }
    }

    pub(super) fn revive_workers(&mut self) {
        self.workers.0.iter_mut().for_each(|worker| worker.failures = 0);
        self.notice = None;
    }

    fn give_up(&mut self, module: WorkerKind, why: &str) {
        *self.worker(module) = Worker { request: None, failures: MAX_FAILURES };
        self.notify(
            Notice::problem(why).with(Extra::Offer(notices::TRY_AGAIN, Message::ReviveWorkers)),
        );
    }

    fn worker(&mut self, module: WorkerKind) -> &mut Worker {
        &mut self.workers.0[module as usize]
    }

    /// The last resort. These levels take milliseconds, which is better than a game that stands still.
    fn think_here(&mut self) {
        while let Some(Job::Move { position, level, seed }) = self.move_job()
            && let Some(pit) =
                Lookahead::of(level).and_then(|player| player.choose(position, Seed(seed)))
        {
            self.take_reply(pit, false);
            self.drive_computer();
        }
    }
}
