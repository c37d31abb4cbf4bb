//! The computer's turn. It thinks while the stones travel, and sows after a pause.

use engine::{Seed, Seeds};
use kalah::{Board, Pit, Strength};
use worker::{Answer, Job, Ticket, answer_without_solver};

use super::outbox::Outbox;

/// Long enough to see each sowing of a chain apart.
const PAUSE_MILLIS: u32 = 550;

#[derive(Debug)]
pub struct Computer {
    seeds: Seeds,
    turn: Option<Turn>,
}

/// Where a sowing that the player does not make comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Level(Strength),
    Script(Pit),
}

/// One sowing that the computer has to make.
#[derive(Debug)]
struct Turn {
    board: Board,
    source: Source,
    seed: Seed,
    pause: Pause,
    /// Perfect is past its normal budget.
    overtime: bool,
    reply: Option<Reply>,
}

#[derive(Clone, Copy, Debug)]
pub struct Reply {
    pub pit: Pit,
    pub proven: bool,
}

#[derive(Debug, PartialEq, Eq)]
enum Pause {
    /// The move before is still being shown.
    Pending,
    Running(Ticket),
    Over,
}

/// Why the game is waiting for the computer alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thinking {
    Normally,
    Longer,
}

impl Computer {
    pub fn new(seed: u64) -> Self {
        Self { seeds: Seeds::new(seed), turn: None }
    }

    /// Starts thinking about the move that is due, if it has not already, and drops any other.
    pub fn set_turn(&mut self, due: Option<(Board, Source)>) {
        if self.turn.as_ref().map(|turn| (turn.board, turn.source)) != due {
            self.turn = due.map(|(board, source)| Turn {
                board,
                source,
                seed: self.seeds.draw(),
                pause: Pause::Pending,
                overtime: false,
                reply: match source {
                    Source::Script(pit) => Some(Reply { pit, proven: true }),
                    Source::Level(_) => None,
                },
            });
        }
    }

    /// Called while the board is at rest: starts the pause, and gives the reply when that is over.
    pub fn take_due_reply(&mut self, outbox: &mut Outbox) -> Option<Reply> {
        let turn = self.turn.as_mut()?;
        if turn.pause == Pause::Pending {
            turn.pause = Pause::Running(outbox.wait(PAUSE_MILLIS));
        }
        self.turn.take_if(|turn| turn.pause == Pause::Over && turn.reply.is_some())?.reply
    }

    pub fn end_pause(&mut self, ticket: Ticket) {
        if let Some(turn) = self.turn.as_mut().filter(|turn| turn.pause == Pause::Running(ticket)) {
            turn.pause = Pause::Over;
        }
    }

    pub fn thinking(&self) -> Option<Thinking> {
        let turn = self.turn.as_ref().filter(|turn| turn.pause == Pause::Over)?;
        Some(if turn.overtime { Thinking::Longer } else { Thinking::Normally })
    }

    /// Notes that Perfect is past its normal budget, and returns whether that is news.
    pub fn note_overtime(&mut self) -> bool {
        self.turn.as_mut().is_some_and(|turn| !std::mem::replace(&mut turn.overtime, true))
    }

    /// The job that would end the turn.
    pub fn job(&self) -> Option<Job> {
        let turn = self.turn.as_ref().filter(|turn| turn.reply.is_none())?;
        let Source::Level(level) = turn.source else { return None };
        Some(Job::Move { position: turn.board.position(), level, seed: turn.seed.0 })
    }

    pub fn receive(&mut self, reply: Reply) {
        if let Some(turn) = &mut self.turn {
            turn.reply = turn.board.sow(reply.pit).is_ok().then_some(reply);
        }
    }

    /// For when no worker runs. Blocking the page for a few milliseconds beats a game that stands still.
    pub fn think_on_this_thread(&mut self) {
        if let Some(Answer::Move { pit, proven }) = self.job().and_then(answer_without_solver) {
            self.receive(Reply { pit, proven });
        }
    }
}
