//! What the one board is being used for. Every mode but play has a line of its own, which is why
//! none of them can change the game in progress.

use kalah::Line;

use super::{App, Effect, Seats, Spot, study::Study};
use crate::text;

#[derive(Clone, Debug)]
pub enum Mode {
    Play,
    Study(Study),
}

impl Mode {
    /// The mode's own line; in play, the game in progress is on show.
    pub const fn line(&self) -> Option<&Line> {
        match self {
            Self::Play => None,
            Self::Study(study) => Some(&study.line),
        }
    }

    /// The mode's own seats; in play, the settings give them.
    pub const fn seats(&self) -> Option<Seats> {
        match self {
            Self::Play => None,
            Self::Study(_) => Some(Seats::Lesson),
        }
    }

    /// Whether a game is being played, with turns and undo.
    pub const fn is_game(&self) -> bool {
        matches!(self, Self::Play)
    }

    pub fn takes_moves(&self) -> bool {
        match self {
            Self::Play => true,
            Self::Study(study) => study.verdict().is_none(),
        }
    }
}

impl App {
    pub(super) fn switch_to(&mut self, mode: Mode) {
        self.interrupt();
        self.notice = None;
        self.effects.push(if matches!(mode, Mode::Play) {
            Effect::MarkBack
        } else {
            Effect::MarkAway
        });
        self.mode = mode;
    }

    /// Switches to a mode, and takes the player's attention there.
    pub(super) fn enter(&mut self, mode: Mode) {
        self.switch_to(mode);
        self.effects.extend([Effect::Focus(Spot::Panel), Effect::Reveal(Spot::Status)]);
    }

    pub(super) fn leave(&mut self) {
        if !matches!(self.mode, Mode::Play) {
            self.switch_to(Mode::Play);
            self.effects.push(Effect::Focus(Spot::Status));
            self.announce_with_turn(text::play::BACK_IN_GAME);
        }
    }
}
