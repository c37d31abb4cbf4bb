//! The computer's turn. It thinks while the stones travel, and sows after a pause.

use kalah::{Board, Level, Opponent, Pit, Side};
use worker::{Job, Ticket};

use super::{App, Seats};

/// Long enough to see each sowing of a chain apart.
const PAUSE_MILLIS: u32 = 550;

/// One sowing that the computer owes.
#[derive(Debug)]
pub struct Turn {
    board: Board,
    level: Level,
    seed: u64,
    pause: Pause,
    reply: Option<Pit>,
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
        let (board, level) = (self.line().board(), self.saved.settings.level);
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
                reply: None,
            });
        match (&turn.pause, turn.reply) {
            _ if self.playback.is_some() => {}
            (Pause::Pending, _) => turn.pause = Pause::Running(self.wait(PAUSE_MILLIS)),
            (Pause::Over, Some(pit)) => {
                self.commit(pit);
                return self.drive_computer();
            }
            _ => {}
        }
        self.turn = Some(turn);
    }

    pub(super) fn faces_computer(&self) -> bool {
        self.mode.is_game() && self.seats() == Seats::Facing(Opponent::Computer)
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

    pub(super) fn take_reply(&mut self, pit: Pit) {
        if let Some(turn) = &mut self.turn {
            turn.reply = turn.board.sow(pit).is_ok().then_some(pit);
        }
    }
}
