//! Showing moves that are already made, a stone at a time.

use std::collections::VecDeque;

use kalah::{Line, Sowing};
use worker::Ticket;

use super::{App, Obstacle};
use crate::{
    piles::{Piles, Step},
    preferences::Speed,
};

/// The least time that a sowing holds the board, so that a double click is one move.
const SETTLE_MILLIS: u32 = 350;

#[derive(Debug)]
pub struct Playback {
    /// The first is on show.
    frames: VecDeque<Frame>,
    ticket: Ticket,
    is_repeat: bool,
}

#[derive(Debug)]
struct Frame {
    sowing: Sowing,
    piles: Piles,
    millis: u32,
}

impl App {
    /// The sowing that is being shown, if one is.
    pub(crate) fn travelling(&self) -> Option<Sowing> {
        self.frame().map(|frame| frame.sowing)
    }

    /// Whether the stones are still short of where the last move left them.
    pub(crate) fn is_mid_flight(&self) -> bool {
        self.playback.is_some() && self.speed() != Speed::Instant
    }

    /// The stones as they are drawn now.
    pub(crate) fn piles(&self) -> Piles {
        self.frame()
            .map_or_else(|| Piles::after(self.line(), usize::MAX), |frame| frame.piles.clone())
    }

    /// The moves that have been seen to their end, so that words do not run ahead of the stones.
    pub(crate) fn seen_line(&self) -> Line {
        let mut line = self.line().clone();
        if self.is_mid_flight()
            && self.playback.as_ref().is_some_and(|playback| !playback.is_repeat)
        {
            line.truncate(line.sowings().len() - 1);
        }
        line
    }

    /// Starts showing the move that was just made.
    pub(super) fn play_back_move(&mut self) {
        self.show_frames(self.frames(1), false);
    }

    /// Shows the last turn again, unless stones are travelling or never do.
    pub(super) fn play_back_turn(&mut self) {
        if self.playback.is_none() && self.speed() != Speed::Instant {
            self.show_frames(self.frames(self.line().last_turn().len()), true);
        }
    }

    /// Every step of the last `moves` moves.
    fn frames(&self, moves: usize) -> VecDeque<Frame> {
        let earlier = self.line().sowings().len().saturating_sub(moves);
        let mut piles = Piles::after(self.line(), earlier);
        let mut frames = VecDeque::new();
        let speed = self.speed();
        for &sowing in &self.line().sowings()[earlier..] {
            let mut shown = 0;
            piles.sow(sowing, &mut |piles, step| {
                let millis =
                    if step == Step::Gather { speed.gather_millis() } else { speed.step_millis() };
                shown += millis;
                frames.extend((millis > 0).then(|| Frame { sowing, piles: piles.clone(), millis }));
            });
            if shown < SETTLE_MILLIS {
                frames.push_back(Frame {
                    sowing,
                    piles: piles.clone(),
                    millis: SETTLE_MILLIS - shown,
                });
            }
        }
        frames
    }

    pub(super) fn advance_playback(&mut self, ticket: Ticket) {
        if let Some(Playback { mut frames, is_repeat, .. }) =
            self.playback.take_if(|playback| playback.ticket == ticket)
        {
            frames.pop_front();
            self.show_frames(frames, is_repeat);
        }
    }

    fn show_frames(&mut self, frames: VecDeque<Frame>, is_repeat: bool) {
        let Some(first) = frames.front() else { return self.end_playback() };
        let ticket = self.wait(first.millis);
        self.playback = Some(Playback { frames, ticket, is_repeat });
    }

    /// Puts the stones where the last move left them.
    pub(super) fn end_playback(&mut self) {
        self.playback = None;
        self.attention.refusal.take_if(|refusal| *refusal == Obstacle::StonesTravelling);
    }

    /// Makes a change that may make sowing instant. Stones in the air then land at once.
    pub(super) fn keeping_pace(&mut self, change: impl FnOnce(&mut Self)) {
        let was_mid_flight = self.is_mid_flight();
        change(self);
        if was_mid_flight && !self.is_mid_flight() {
            self.end_playback();
        }
    }

    fn frame(&self) -> Option<&Frame> {
        self.playback.as_ref()?.frames.front()
    }

    pub(crate) const fn speed(&self) -> Speed {
        if self.reduce_motion { Speed::Instant } else { self.preferences.speed }
    }
}
