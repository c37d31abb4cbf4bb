//! Which games enter the player's results, and with what.

use engine::Opponent;
use kalah::Side;

use super::Play;
use crate::screens::response::{Progress, Response};

impl Play {
    /// An analysis is help only while the game goes on.
    pub fn studied(&mut self) -> Response {
        if self.is_over() {
            return Response::NONE;
        }
        Response::of((self.record().fair_start > 0).then(|| self.entered())).and(self.helped())
    }

    pub(super) fn awaits_first_choice(&self) -> bool {
        let record = self.record();
        record.game.sowings().iter().skip(record.fair_start.into()).all(|it| it.side() == Side::Top)
    }

    /// A game counts only if all its choices were made on this device, so it is entered with the first.
    pub(super) fn entry(&mut self) -> Option<Progress> {
        let level = self.record().players.strength()?;
        Some(Progress::GameEntered(self.game.id()?, level))
    }

    /// For help that comes before the first choice.
    pub(super) fn entered(&mut self) -> Option<Progress> {
        self.awaits_first_choice().then(|| self.entry())?
    }

    pub(super) fn helped(&self) -> Option<Progress> {
        self.record().id.map(Progress::Helped)
    }

    pub(super) fn left_out(&self) -> Option<Progress> {
        self.record().id.map(Progress::GameLeftOut)
    }

    /// A game in which another level stood in for the solver does not count.
    pub(super) fn has_stand_in(&self, is_solver_lost: bool) -> bool {
        let level = self.record().players.strength();
        is_solver_lost && level.is_some_and(|level| Opponent::of(level).needs_solver())
    }
}
