//! The computer's turn. It thinks while the stones travel, and sows after a pause.

use kalah::{Board, Level, Opponent, Pit, Side};
use worker::{Job, Ticket};

use super::{App, Notice, Seats};
use crate::text;

/// Long enough to see each sowing of a chain apart.
const PAUSE_MILLIS: u32 = 550;

/// One sowing that the computer owes.
#[derive(Debug)]
pub struct Turn {
    board: Board,
    level: Level,
    seed: u64,
    pause: Pause,
    /// Perfect is past its normal budget.
    overtime: bool,
    reply: Option<Reply>,
}

#[derive(Clone, Copy, Debug)]
struct Reply {
    pit: Pit,
    proven: bool,
}

#[derive(Debug, PartialEq, Eq)]
enum Pause {
    /// The move before is still being shown.
    Pending,
    Running(Ticket),
    Over,
}

impl App {
    /// Brings the computer's turn in line with the board on show.
    pub(super) fn drive_computer(&mut self) {
        let (board, level) = (self.line().board(), self.level());
        if !self.faces_computer() || board.to_move() != Some(Side::Top) {
            self.turn = None;
            return;
        }
        let mut turn = self
            .turn
            .take()
            .filter(|turn| (turn.board, turn.level) == (board, level))
            .unwrap_or_else(|| Turn {
                board,
                level,
                seed: self.seeds.draw().0,
                pause: Pause::Pending,
                overtime: false,
                reply: None,
            });
        match (&turn.pause, turn.reply) {
            _ if self.playback.is_some() => {}
            (Pause::Pending, _) => turn.pause = Pause::Running(self.wait(PAUSE_MILLIS)),
            (Pause::Over, Some(Reply { pit, proven })) => {
                self.commit(pit);
                if level == Level::Perfect && !proven {
                    self.notify(Notice::news(text::notices::ESTIMATED));
                }
                return self.drive_computer();
            }
            _ => {}
        }
        self.turn = Some(turn);
    }

    pub(super) fn faces_computer(&self) -> bool {
        self.mode.is_game() && self.seats() == Seats::Facing(Opponent::Computer)
    }

    /// What to say while the game waits for the computer alone.
    pub(crate) fn thinking(&self) -> Option<&'static str> {
        let turn = self.turn.as_ref().filter(|turn| turn.pause == Pause::Over)?;
        Some(if turn.overtime { text::play::THINKING_LONGER } else { text::play::THINKING })
    }

    pub(super) fn note_overtime(&mut self) {
        if let Some(turn) = self.turn.as_mut().filter(|turn| !turn.overtime) {
            turn.overtime = true;
            self.announce(text::play::THINKING_LONGER.to_owned());
        }
    }

    pub(super) fn end_pause(&mut self, ticket: Ticket) {
        if let Some(turn) = self.turn.as_mut().filter(|turn| turn.pause == Pause::Running(ticket)) {
            turn.pause = Pause::Over;
        }
    }

    /// The job that would end the computer's turn.
    pub(super) fn move_job(&self) -> Option<Job> {
        let turn = self.turn.as_ref().filter(|turn| turn.reply.is_none())?;
        Some(Job::Move { position: turn.board.position(), level: turn.level, seed: turn.seed })
    }

    pub(super) fn take_reply(&mut self, pit: Pit, proven: bool) {
        if let Some(turn) = &mut self.turn {
            turn.reply = turn.board.sow(pit).is_ok().then_some(Reply { pit, proven });
        }
    }
}
