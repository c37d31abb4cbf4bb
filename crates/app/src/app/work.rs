//! The work that the top screen calls for: the computer's moves, and proofs for the coach.

use kalah::{Side, Strength};
use worker::{Answer, Job, Report, WorkerKind};

use super::App;
use crate::{
    model::{Event, Notice},
    services::{
        computer::{Reply, Source},
        workers::Workers,
    },
};

impl App {
    pub(super) fn drive_computer(&mut self) {
        self.set_computers_turn();
        if !self.is_travelling()
            && let Some(reply) = self.computer.take_due_reply(&mut self.commons.outbox)
        {
            if self.opponent() == Some(Strength::Perfect) && !reply.proven {
                self.commons.outbox.notify(Notice::Estimated);
            }
            self.stack.top_mut().sow(reply.pit, &mut self.commons.lend());
            self.set_computers_turn();
        }
    }

    /// Gives each worker the job that the state calls for. A hidden page only finishes the computer's turn.
    pub(super) fn drive_workers(&mut self) {
        let facts = &self.commons.facts;
        let query = self.stack.top().query(facts);
        let proof = query.map(|query| Job::Prove { query, known: facts.bounds(query.position) });
        for kind in [WorkerKind::Levels, WorkerKind::Solver] {
            let plays = self.opponent().map(Workers::kind_for) == Some(kind);
            // An idle opponent is started all the same, to be ready by its turn.
            let ahead =
                proof.filter(|_| kind == WorkerKind::Solver).or(plays.then_some(Job::WarmUp));
            let job =
                self.computer.job().filter(|_| plays).or(ahead.filter(|_| !self.device.is_hidden));
            self.workers.assign(kind, job, &mut self.commons.outbox);
        }
    }

    pub(super) fn hear_worker(&mut self, kind: WorkerKind, report: Report) {
        match self.workers.hear(kind, report, &mut self.commons.outbox) {
            Some((_, Answer::Move { pit, proven })) => self.computer.receive(Reply { pit, proven }),
            Some((_, Answer::Thinking { overtime: true })) if self.computer.note_overtime() => {
                self.commons.outbox.events.push(Event::ThinkingLonger);
            }
            Some((Job::Prove { query, .. }, Answer::Found { finding, .. })) => {
                self.commons.facts.learn(query.position, finding);
            }
            _ => {}
        }
    }

    pub(super) fn let_screen_reflect(&mut self) {
        self.commons.is_solver_lost = self.workers.is_broken(WorkerKind::Solver);
        self.stack.top_mut().reflect(&mut self.commons.lend());
    }

    /// Says each conclusion once, when it is reached and the stones have settled.
    pub(super) fn announce_conclusion(&mut self) {
        if self.is_travelling() {
            return;
        }
        let commons = &mut self.commons;
        let conclusion = self.stack.top().conclusion(&commons.facts);
        let mut news = conclusion.clone();
        news.drain(
            ..conclusion.iter().zip(&commons.said).take_while(|(new, old)| new == old).count(),
        );
        if !news.is_empty() {
            commons.outbox.events.push(Event::Coach(news));
            commons.said = conclusion;
        }
    }

    /// The level that plays the top row of the board on show.
    fn opponent(&self) -> Option<Strength> {
        self.stack.top().table().computer.map(|level| self.workers.playing_for(level))
    }

    fn set_computers_turn(&mut self) {
        let board = self.line().board();
        // It waits behind a sheet, where its move would go unseen or cut the player's choices short.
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
