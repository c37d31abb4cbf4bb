//! Showing moves that are already made, a stone at a time.

use std::collections::VecDeque;

use kalah::Sowing;
use worker::Ticket;

use super::{App, Obstacle};
use crate::piles::{Piles, Step};

/// The least time that a sowing holds the board, so that a double click is one move.
const SETTLE_MILLIS: u32 = 350;

#[derive(Debug)]
pub struct Playback {
    /// The first is on show.
    frames: VecDeque<Frame>,
    ticket: Ticket,
}

#[derive(Debug)]
struct Frame {
    sowing: Sowing,
    piles: Piles,
    millis: u32,
}

impl App {
    /// How long a stone takes to reach its place in the next drawing; 0 if nothing may travel.
    pub fn flight_millis(&self) -> u32 {
        let frame = self.frame().map(|frame| frame.millis);
        if self.step_millis() == 0 { 0 } else { frame.unwrap_or(SETTLE_MILLIS) }
    }

    /// The sowing that is being shown, if one is.
    pub(crate) fn travelling(&self) -> Option<Sowing> {
        self.frame().map(|frame| frame.sowing)
    }

    /// Whether the stones are still short of where the last move left them.
    pub(crate) fn is_mid_flight(&self) -> bool {
        self.playback.is_some() && self.step_millis() > 0
    }

    /// The stones as they are drawn now.
    pub(crate) fn piles(&self) -> Piles {
        self.frame()
            .map_or_else(|| Piles::after(self.line(), usize::MAX), |frame| frame.piles.clone())
    }

    /// Starts showing the last `moves` moves.
    pub(super) fn play_back(&mut self, moves: usize) {
        let earlier = self.line().sowings().len().saturating_sub(moves);
        let mut piles = Piles::after(self.line(), earlier);
        let mut frames = VecDeque::new();
        let step_millis = self.step_millis();
        for &sowing in &self.line().sowings()[earlier..] {
            let mut shown = 0;
            piles.sow(sowing, &mut |piles, step| {
                let millis = if step == Step::Gather { 5 * step_millis / 2 } else { step_millis };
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
        self.show_frames(frames);
    }

    pub(super) fn advance_playback(&mut self, ticket: Ticket) {
        if let Some(Playback { mut frames, .. }) =
            self.playback.take_if(|playback| playback.ticket == ticket)
        {
            frames.pop_front();
            self.show_frames(frames);
        }
    }

    fn show_frames(&mut self, frames: VecDeque<Frame>) {
        let ticket = frames.front().map(|frame| self.wait(frame.millis));
        self.playback = ticket.map(|ticket| Playback { frames, ticket });
        if self.playback.is_none() {
            self.attention.refusal.take_if(|refusal| *refusal == Obstacle::StonesTravelling);
        }
    }

    fn frame(&self) -> Option<&Frame> {
        self.playback.as_ref()?.frames.front()
    }

    fn step_millis(&self) -> u32 {
        if self.reduce_motion { 0 } else { self.preferences.speed.step_millis() }
    }
}
