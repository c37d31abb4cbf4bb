//! Showing moves that are already made, a stone at a time.

use std::collections::VecDeque;

use kalah::{Board, Cell, Line, Side, Sowing, Then};
use worker::Ticket;

use super::outbox::Outbox;
use crate::model::{CaptureOrSweep, Cue, Event, Landing, Piles, Speed, Step};

/// The least time that a sowing holds the board, so that a key pressed twice is one move.
const SETTLE_MILLIS: u32 = 350;

#[derive(Debug, Default)]
pub struct Playback {
    /// The first is on show.
    frames: VecDeque<Frame>,
    /// The timer that ends the first frame.
    ticket: Ticket,
    /// What becomes true when the last stone lands, such as whose turn it is.
    afterwards: Vec<Event>,
    speed: Speed,
    is_repeat: bool,
}

#[derive(Debug)]
struct Frame {
    sowing: Sowing,
    piles: Piles,
    /// `None` while the board is only being held.
    step: Option<Step>,
    millis: u32,
}

impl Playback {
    pub const fn speed(&self) -> Speed {
        self.speed
    }

    /// If sowing becomes instant, stones in the air land at once. If it stops being so, those that
    /// have landed stay down.
    pub fn set_speed(&mut self, speed: Speed, outbox: &mut Outbox) {
        if (speed == Speed::Instant) != (self.speed == Speed::Instant) {
            self.finish(outbox);
        }
        self.speed = speed;
    }

    /// Whether the next step waits for this ticket.
    pub fn awaits(&self, ticket: Ticket) -> bool {
        ticket == self.ticket
    }

    /// The sowing that holds the board, if one does.
    pub fn current(&self) -> Option<Sowing> {
        self.frames.front().map(|frame| frame.sowing)
    }

    /// The sowing on show, while the stones are still short of where the last move left them.
    pub fn in_flight(&self) -> Option<Sowing> {
        self.current().filter(|_| self.speed != Speed::Instant || self.frames.len() > 1)
    }

    /// Whether this side must wait. A board at rest is held only against a repeat of the press
    /// that ended a turn.
    pub fn holds(&self, side: Side) -> bool {
        self.in_flight().is_some()
            || self.current().is_some_and(|it| it.side() == side && it.then() != Then::Again)
    }

    /// The stones before and after the step that this ticket ends, if all that it does is drop one.
    pub fn landing(&self, ticket: Ticket, near: Side) -> Option<Landing> {
        let (now, next) = (self.frames.front()?, self.frames.get(1)?);
        (ticket == self.ticket && matches!(next.step, Some(Step::Drop(_)))).then(|| Landing {
            before: now.piles.clone(),
            after: next.piles.clone(),
            near,
        })
    }

    /// The capture or sweep that is being shown.
    pub fn taken(&self) -> Option<CaptureOrSweep> {
        match self.frames.front()?.step? {
            Step::Linger(taken) | Step::Gather(taken) => Some(taken),
            Step::Lift | Step::Drop(_) => None,
        }
    }

    /// How many of the last moves are yet to be seen to their end.
    pub fn unseen_moves(&self) -> usize {
        if self.in_flight().is_none() || self.is_repeat {
            return 0;
        }
        let later = self.frames.iter().skip(1);
        match self.speed {
            Speed::Instant => later.count(),
            _ => 1 + later.filter(|it| it.step == Some(Step::Lift)).count(),
        }
    }

    /// The stones as they are drawn now.
    pub fn piles(&self, line: &Line) -> Piles {
        self.frames.front().map_or_else(|| Piles::after(line, usize::MAX), |it| it.piles.clone())
    }

    /// Starts showing the move that was just made.
    pub fn show_move(&mut self, line: &Line, outbox: &mut Outbox) {
        self.is_repeat = false;
        self.start(line, 1, outbox);
        if let turn @ [.., last] = line.last_turn()
            && last.then() == Then::Again
        {
            self.cue_at_end(Cue::ExtraTurn(turn.len().try_into().unwrap_or(u8::MAX)), outbox);
        }
    }

    /// Starts showing every move of a line.
    pub fn show_all(&mut self, line: &Line, outbox: &mut Outbox) {
        self.is_repeat = false;
        self.start(line, usize::MAX, outbox);
    }

    /// Shows the last turn again, unless stones are travelling or never do.
    pub fn repeat_turn(&mut self, line: &Line, outbox: &mut Outbox) {
        self.stop_unless_leading_to(line.board());
        if self.frames.is_empty() && self.speed != Speed::Instant {
            self.is_repeat = true;
            self.start(line, line.last_turn().len(), outbox);
        }
    }

    /// Tells an event once the stones have settled.
    pub fn tell_at_end(&mut self, event: Event, outbox: &mut Outbox) {
        if self.in_flight().is_none() {
            outbox.events.push(event);
        } else if !self.afterwards.contains(&event) {
            self.afterwards.push(event);
        }
    }

    /// Sounds a cue when the last stone is seen to have landed.
    pub fn cue_at_end(&mut self, cue: Cue, outbox: &mut Outbox) {
        let events =
            if self.in_flight().is_some() { &mut self.afterwards } else { &mut outbox.events };
        events.push(Event::Cue(cue));
    }

    pub fn advance(&mut self, ticket: Ticket, outbox: &mut Outbox) {
        if self.awaits(ticket)
            && let Some(ended) = self.frames.pop_front()
        {
            if let Some(Step::Drop(cell)) = ended.step {
                outbox.events.push(Event::Cue(landing(&ended.piles, cell)));
            }
            self.begin_frame(outbox);
        }
    }

    /// Puts the stones where the last move left them, and frees the board.
    pub fn finish(&mut self, outbox: &mut Outbox) {
        self.frames.clear();
        outbox.events.append(&mut self.afterwards);
    }

    /// As `finish`, for a move that is no longer on the board, so nothing more is told of it.
    pub fn stop(&mut self) {
        self.frames.clear();
        self.afterwards.clear();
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
        self.stop();
        for &sowing in &line.sowings()[earlier..] {
            let (mut shown, mut last_cue) = (0, None);
            piles.sow(sowing, &mut |piles, step| {
                let millis = match step {
                    Step::Lift | Step::Drop(_) => speed.step_millis(),
                    Step::Linger(_) => 2 * speed.step_millis(),
                    Step::Gather(_) => speed.gather_millis(),
                };
                shown += millis;
                match step {
                    _ if millis > 0 => {
                        let (piles, step) = (piles.clone(), Some(step));
                        self.frames.push_back(Frame { sowing, piles, step, millis });
                    }
                    Step::Drop(cell) => last_cue = Some(landing(piles, cell)),
                    Step::Gather(taken) => last_cue = Some(gathering(taken)),
                    Step::Lift | Step::Linger(_) => {}
                }
            });
            // Where nothing travels, a sowing is one sound.
            outbox.events.extend(last_cue.map(Event::Cue));
            if let Some(millis @ 1..) = SETTLE_MILLIS.checked_sub(shown) {
                self.frames.push_back(Frame { sowing, piles: piles.clone(), step: None, millis });
            }
        }
        self.begin_frame(outbox);
    }

    fn begin_frame(&mut self, outbox: &mut Outbox) {
        let Some(Frame { sowing, step, millis, .. }) = self.frames.front() else {
            return self.finish(outbox);
        };
        let cue = match *step {
            Some(Step::Lift) => Some(Cue::Lift(sowing.before().stones(sowing.origin()))),
            Some(Step::Gather(taken)) => Some(gathering(taken)),
            _ => None,
        };
        outbox.events.extend(cue.map(Event::Cue));
        self.ticket = outbox.wait(*millis);
        if self.in_flight().is_none() {
            outbox.events.append(&mut self.afterwards);
        }
    }
}

fn landing(piles: &Piles, cell: Cell) -> Cue {
    let onto = u8::try_from(piles.resting_in(cell).len() - 1).unwrap_or(u8::MAX);
    Cue::Drop { onto, in_store: matches!(cell, Cell::Store(_)) }
}

const fn gathering(taken: CaptureOrSweep) -> Cue {
    match taken {
        CaptureOrSweep::Capture(_, capture) => Cue::Capture(capture.total),
        CaptureOrSweep::Sweep(_, stones) => Cue::Sweep(stones),
    }
}
