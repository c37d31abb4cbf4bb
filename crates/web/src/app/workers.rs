//! What each worker should be doing, and what to do when one fails.

use engine::{Lookahead, Seed};
use worker::{Answer, Job, Module, Report, Request};

use super::{App, Effect, Notice};
use crate::text;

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

impl Workers {
    fn get(&mut self, module: Module) -> &mut Worker {
        &mut self.0[module as usize]
    }

    fn is_broken(&self, module: Module) -> bool {
        self.0[module as usize].failures >= MAX_FAILURES
    }
}

impl App {
    /// Gives each worker the job that the state calls for, if it does not have it already.
    pub(super) fn drive_workers(&mut self) {
        let module = Module::Levels;
        if self.workers.is_broken(module) {
            return self.think_here();
        }
        let asked = self.workers.get(module).request.map(|request| request.job);
        let needed = self.faces_computer() || asked.is_some();
        let job = self.move_job().unwrap_or(Job::Rest);
        if needed && asked != Some(job) {
            let request = Request { ticket: self.tickets.advance(), job };
            self.workers.get(module).request = Some(request);
            self.effects.push(Effect::Ask(module, request));
        }
    }

    pub(super) fn hear_worker(&mut self, module: Module, report: Report) {
        let Report::About(ticket, answer) = report else { return };
        let worker = self.workers.get(module);
        if worker.request.is_none_or(|request| request.ticket != ticket) {
            return;
        }
        if answer.is_final() {
            *worker = Worker::default();
        }
        match answer {
            Answer::Move { pit, .. } => self.take_reply(pit),
        }
    }

    pub(super) fn restart_worker(&mut self, module: Module) {
        let worker = self.workers.get(module);
        *worker = Worker { request: None, failures: worker.failures.saturating_add(1) };
        if worker.failures == MAX_FAILURES {
            self.notify(Notice::problem(text::notices::LEVELS_BROKEN));
        }
    }

    /// The last resort. These levels take milliseconds, which is better than a game that stands still.
    fn think_here(&mut self) {
        if let Some(Job::Move { position, level, seed }) = self.move_job()
            && let Some(pit) =
                Lookahead::of(level).unwrap_or(Lookahead::HARD).choose(position, Seed(seed))
        {
            self.take_reply(pit);
            self.drive_computer();
            self.think_here();
        }
    }
}
