//! Showing moves that are already made, a stone at a time.

use std::collections::VecDeque;

use kalah::{Board, Line, Sowing};
use worker::Ticket;

use super::outbox::Outbox;
use crate::model::{Piles, Speed, Step};

/// The least time that a sowing holds the board, so that a double click is one move.
const SETTLE_MILLIS: u32 = 350;

#[derive(Debug, Default)]
pub struct Playback {
    /// The first is on show.
    frames: VecDeque<Frame>,
    /// The timer that ends the first frame.
    ticket: Ticket,
    speed: Speed,
    is_repeat: bool,
}

#[derive(Debug)]
struct Frame {
    sowing: Sowing,
    piles: Piles,
    millis: u32,
}

impl Playback {
    pub const fn speed(&self) -> Speed {
        self.speed
    }

    /// If sowing becomes instant, stones in the air land at once.
    pub fn set_speed(&mut self, speed: Speed) {
        if speed == Speed::Instant && self.speed != speed {
            self.stop();
        }
        self.speed = speed;
    }

    /// The sowing that holds the board, if one does.
    pub fn current(&self) -> Option<Sowing> {
        self.frames.front().map(|frame| frame.sowing)
    }

    /// The sowing whose stones are still short of where it left them.
    pub fn in_flight(&self) -> Option<Sowing> {
        self.current().filter(|_| self.speed != Speed::Instant)
    }

    /// Whether the last move is yet to be seen to its end.
    pub fn is_behind(&self) -> bool {
        self.in_flight().is_some() && !self.is_repeat
    }

    /// The stones as they are drawn now.
    pub fn piles(&self, line: &Line) -> Piles {
        self.frames.front().map_or_else(|| Piles::after(line, usize::MAX), |it| it.piles.clone())
    }

    /// Starts showing the move that was just made.
    pub fn show_move(&mut self, line: &Line, outbox: &mut Outbox) {
        self.is_repeat = false;
        self.start(line, 1, outbox);
    }

    /// Shows the last turn again, unless stones are travelling or never do.
    pub fn repeat_turn(&mut self, line: &Line, outbox: &mut Outbox) {
        self.stop_unless_leading_to(line.board());
        if self.frames.is_empty() && self.speed != Speed::Instant {
            self.is_repeat = true;
            self.start(line, line.last_turn().len(), outbox);
        }
    }

    pub fn advance(&mut self, ticket: Ticket, outbox: &mut Outbox) {
        if ticket == self.ticket {
            self.frames.pop_front();
            self.time_frame(outbox);
        }
    }

    /// Puts the stones where the last move left them.
    pub fn stop(&mut self) {
        self.frames.clear();
    }

    pub fn stop_unless_leading_to(&mut self, board: Board) {
        if self.frames.back().is_some_and(|last| last.sowing.after() != board) {
            self.stop();
        }
    }

    /// Queues every step of the last `moves` moves.
    fn start(&mut self, line: &Line, moves: usize, outbox: &mut Outbox) {
        let (earlier, speed) = (line.sowings().len().saturating_sub(moves), self.speed);
        let mut piles = Piles::after(line, earlier);
        self.frames.clear();
        for &sowing in &line.sowings()[earlier..] {
            let mut shown = 0;
            piles.sow(sowing, &mut |piles, step| {
                let millis =
                    if step == Step::Gather { speed.gather_millis() } else { speed.step_millis() };
                shown += millis;
                if millis > 0 {
                    self.frames.push_back(Frame { sowing, piles: piles.clone(), millis });
                }
            });
            if let Some(millis @ 1..) = SETTLE_MILLIS.checked_sub(shown) {
                self.frames.push_back(Frame { sowing, piles: piles.clone(), millis });
            }
        }
        self.time_frame(outbox);
    }

    fn time_frame(&mut self, outbox: &mut Outbox) {
        if let Some(frame) = self.frames.front() {
            self.ticket = outbox.wait(frame.millis);
        }
    }
}
