//! The work that the top screen calls for: the computer's moves, proofs and simulated games.

use kalah::{Side, Strength};
use worker::{Answer, Job, Report, WorkerKind};

use super::App;
use crate::{
    model::{Event, Notice},
    screens::{Input, News},
    services::{
        computer::{Reply, Source},
        workers::{Heard, Workers},
    },
};

impl App {
    pub(super) fn drive_computer(&mut self) {
        self.set_computers_turn();
        if !self.is_travelling()
            && let Some(reply) = self.computer.take_due_reply(&mut self.outbox)
        {
            if self.opponent() == Some(Strength::Perfect) && !reply.proven {
                self.apply(Notice::Estimated);
            }
            self.give(Input::Sow(reply.pit));
            self.set_computers_turn();
        }
    }

    /// Gives each worker the job that the state calls for. A hidden page only finishes the computer's turn.
    /// Returns whether a proof is wanted.
    pub(super) fn drive_workers(&mut self) -> bool {
        let facts = &self.sources.facts;
        let query = self.stack.top().query(facts).filter(|_| !self.sources.is_withholding);
        let proof = query.map(|query| Job::Prove { query, known: facts.bounds(query.position) });
        for kind in [WorkerKind::Levels, WorkerKind::Solver] {
            let plays = self.opponent().map(Workers::kind_for) == Some(kind);
            // An idle opponent is started all the same, to be ready by its turn.
            let study = if kind == WorkerKind::Solver { proof } else { self.simulation() };
            let ahead = study.or(plays.then_some(Job::WarmUp));
            let job =
                self.computer.job().filter(|_| plays).or(ahead.filter(|_| !self.device.is_hidden));
            self.workers.assign(kind, job, &mut self.outbox);
        }
        proof.is_some()
    }

    pub(super) fn hear_worker(&mut self, kind: WorkerKind, report: Report) {
        match self.workers.hear(kind, report, &mut self.outbox) {
            Some(Heard::Answer(_, Answer::Move { pit, proven })) => {
                self.computer.receive(Reply { pit, proven });
            }
            Some(Heard::Answer(_, Answer::Thinking { overtime: true }))
                if self.computer.note_overtime() =>
            {
                self.apply(Event::ThinkingLonger);
            }
            Some(Heard::Answer(Job::Prove { query, .. }, Answer::Found { finding, .. })) => {
                self.sources.facts.learn(query.position, finding);
                self.give(Input::Hear(News::Proven));
            }
            Some(Heard::Answer(Job::Simulate { position, pit }, Answer::Simulated(results))) => {
                self.sources.simulations.insert(position, pit, results);
            }
            Some(Heard::Trouble(notice)) => self.tell_trouble(notice),
            _ => {}
        }
    }

    pub(super) fn note_worker_failure(&mut self, kind: WorkerKind) {
        if let Some(notice) = self.workers.note_failure(kind) {
            self.tell_trouble(notice);
        }
    }

    /// Says each conclusion once, when it is reached and the stones have settled.
    pub(super) fn announce_conclusion(&mut self) {
        if self.is_travelling() {
            return;
        }
        let conclusion = self.stack.top().conclusion(self.sources.facts_to_show());
        let said =
            conclusion.iter().zip(&self.announced).take_while(|(new, old)| new == old).count();
        if said < conclusion.len() {
            self.outbox.events.push(Event::Coach(conclusion[said..].to_vec()));
            self.announced = conclusion;
        }
    }

    fn simulation(&self) -> Option<Job> {
        let mut wanted = self.stack.top().to_simulate().into_iter();
        let sowing = wanted.find(|&it| self.sources.simulations.get(it).is_none())?;
        Some(Job::Simulate { position: sowing.before().position(), pit: sowing.pit() })
    }

    fn tell_trouble(&mut self, notice: Notice) {
        self.apply(notice);
        if self.workers.is_broken(WorkerKind::Solver) {
            self.give(Input::Hear(News::SolverLost));
        }
    }

    /// The level that plays the top row of the board on show.
    fn opponent(&self) -> Option<Strength> {
        self.stack.top().table().computer.map(|level| self.workers.playing_for(level))
    }

    fn set_computers_turn(&mut self) {
        let board = self.line().board();
        // The computer waits behind a sheet, where its move would go unseen or cut the player's choices short.
        let is_seen = !self.stack.has_sheet();
        let level = self.opponent().filter(|_| is_seen && board.to_move() == Some(Side::Top));
        let scripted = self.stack.top().table().scripted.filter(|_| is_seen);
        let source = scripted.map(Source::Script).or(level.map(Source::Level));
        self.computer.set_turn(source.map(|source| (board, source)));
        if level.is_some_and(|level| self.workers.is_broken(Workers::kind_for(level))) {
            self.computer.think_on_this_thread();
        }
    }
}
