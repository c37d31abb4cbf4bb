//! Which games enter the player's record, and with what.

use engine::Opponent;
use kalah::Side;

use super::Play;
use crate::{context::Context, screens::screen::Screen};

impl Play {
    pub(super) fn awaits_first_choice(&self) -> bool {
        let record = self.record();
        record.game.sowings().iter().skip(record.fair_start.into()).all(|it| it.side() == Side::Top)
    }

    /// Only a game whose every choice was made here counts, so it is entered with the first.
    pub(super) fn enter_in_record(&mut self, context: &mut Context) {
        if let Some(level) = self.record().players.strength()
            && let Some(id) = self.games.id()
        {
            context.results().begin(id, level);
        }
    }

    pub(super) fn note_help(&self, context: &mut Context) {
        if let Some(id) = self.record().id {
            context.results().note_help(id);
        }
    }

    /// An analysis or a review is help only while the game goes on.
    pub fn note_study(&mut self, context: &mut Context) {
        if self.record().game.board().winner().is_none() {
            if self.record().fair_start > 0 && self.awaits_first_choice() {
                self.enter_in_record(context);
            }
            self.note_help(context);
        }
    }

    /// A game in which Hard stood in for the solver is no game against its level.
    pub(super) fn note_result(&self, context: &mut Context) {
        let level = self.record().players.strength();
        if context.is_solver_lost() && level.is_some_and(|it| Opponent::of(it).needs_solver()) {
            self.leave_out_of_record(context);
        }
        if let (Some(id), Some(result)) = (self.record().id, self.table().result()) {
            context.results().finish(id, result);
        }
    }

    /// Leaves this game out, unless it has counted already.
    pub(super) fn leave_out_of_record(&self, context: &mut Context) {
        if let Some(id) = self.record().id {
            context.results().seal(id);
        }
    }
}
