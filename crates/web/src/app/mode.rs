//! What the one board is being used for. Every mode but play has a line of its own, which is why
//! none of them can change the game in progress.

use kalah::{Line, Opponent};

use super::{
    App, Effect, Seats, Spot,
    analysis::Analysis,
    retry::{Retry, SideGame},
    review::Review,
    study::Study,
};
use crate::text;

#[derive(Clone, Debug)]
pub enum Mode {
    Play,
    Study(Study),
    Review(Review),
    Retry(Retry),
    SideGame(SideGame),
    Analysis(Analysis),
}

impl Mode {
    /// The mode's own line; in play, the game in progress is on show.
    pub const fn line(&self) -> Option<&Line> {
        match self {
            Self::Play => None,
            Self::Study(Study { line, .. })
            | Self::Review(Review { line, .. })
            | Self::Retry(Retry { line, .. })
            | Self::SideGame(SideGame { line, .. })
            | Self::Analysis(Analysis { line, .. }) => Some(line),
        }
    }

    pub const fn line_mut(&mut self) -> Option<&mut Line> {
        match self {
            Self::Play => None,
            Self::Study(Study { line, .. })
            | Self::Review(Review { line, .. })
            | Self::Retry(Retry { line, .. })
            | Self::SideGame(SideGame { line, .. })
            | Self::Analysis(Analysis { line, .. }) => Some(line),
        }
    }

    /// The mode's own seats; in play, the settings give them.
    pub const fn seats(&self) -> Option<Seats> {
        match self {
            Self::Play => None,
            Self::Study(_) => Some(Seats::Lesson),
            Self::Review(review) | Self::Retry(Retry { review, .. }) => {
                Some(Seats::Facing(review.saved.settings.opponent))
            }
            Self::SideGame(_) => Some(Seats::Facing(Opponent::Computer)),
            // The editor names the rows as they are drawn.
            Self::Analysis(Analysis { editor: Some(_), .. }) => Some(Seats::Rows),
            Self::Analysis(analysis) => Some(analysis.seats),
        }
    }

    /// Whether a game is being played, with turns, undo and hints.
    pub const fn is_game(&self) -> bool {
        matches!(self, Self::Play | Self::SideGame(_))
    }

    /// Whether the board shows a finished attempt. No reply follows one, so it is nobody's turn.
    pub fn shows_attempt(&self) -> bool {
        matches!(self, Self::Study(_) | Self::Retry(_)) && !self.takes_moves()
    }

    pub fn takes_moves(&self) -> bool {
        match self {
            Self::Play | Self::SideGame(_) => true,
            Self::Study(study) => study.verdict().is_none(),
            Self::Review(_) => false,
            Self::Retry(retry) => retry.attempt().is_none(),
            Self::Analysis(analysis) => analysis.editor.is_none(),
        }
    }
}

impl App {
    pub(super) fn switch_to(&mut self, mode: Mode) {
        self.interrupt();
        (self.notice, self.said) = (None, None);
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
