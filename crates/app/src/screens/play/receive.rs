//! Other games coming to the board: from a link, a file or the recent games.

use kalah::GameRecord;

use super::Play;
use crate::{
    context::Context,
    game::Reception,
    model::{Arrival, Effect, Notice, Offer, Slot, Target},
};

impl Play {
    /// Opens a game from outside, or the one on this device that it is a version of.
    pub fn receive(&mut self, mut record: GameRecord, how: Arrival, context: &mut Context) {
        self.catch_up(false);
        let is_by_link = record.players.link_seat().is_some();
        let Some((reception, slot)) = self.games.recognise(&record) else {
            if is_by_link && record.id.is_none() && record.game.sowings().is_empty() {
                // An invitation settles the players, and it is the id that marks one.
                record.id = Some(self.games.new_id());
            }
            return self.bring_in(record, None, how, context);
        };
        let doubt = match reception {
            Reception::Same if slot == self.games.slot() && how == Arrival::Link => Notice::SameGame,
            Reception::Same | Reception::Later => {
                return self.bring_in(record, Some(slot), how, context);
            }
            // Nobody is waiting on this game, so both lines can be had.
            _ if !is_by_link => {
                record.id = Some(self.games.new_id());
                return self.bring_in(record, None, how, context);
            }
            // A chat holds every link of a game, the player's own among them.
            Reception::JustSent | Reception::OtherSeat => Notice::OwnLink(record.into()),
            Reception::Earlier => Notice::EarlierTurn(record.into()),
            Reception::Diverged => Notice::OtherMoves(record.into()),
        };
        if slot != self.games.slot() {
            self.resume(slot, context);
        }
        context.notify(doubt);
    }

    /// Does what a notice offered.
    pub fn accept(&mut self, offer: Offer, context: &mut Context) {
        self.catch_up(false);
        match offer {
            Offer::GoBackTo(slot) => self.resume(slot, context),
            Offer::OpenAnyway(record) | Offer::PlayOtherSide(record) => {
                let known = self.games.recognise(&record);
                if let Some((Reception::Earlier | Reception::Diverged, slot)) = known
                    && record.id.is_some()
                {
                    self.games.disown(slot);
                }
                let same = known.filter(|it| matches!(it.0, Reception::Same | Reception::Later));
                self.bring_in(*record, same.map(|(_, slot)| slot), Arrival::Link, context);
                context.perform(Effect::Focus(Target::Status));
            }
            Offer::SaveUnreadable => context.perform(Effect::Download(self.games.unreadable_text())),
            Offer::ClearRecent => {
                self.games.clear_recent();
                context.notify(Notice::RecentCleared);
            }
            Offer::ClearUnreadable => {
                self.games.clear_unreadable();
                context.notify(Notice::UnreadableCleared);
            }
            Offer::RestartWorkers => {}
        }
    }

    pub(super) fn resume(&mut self, slot: Slot, context: &mut Context) {
        if let Some(record) = self.games.find(slot).cloned() {
            self.bring_in(record, Some(slot), Arrival::Resumed, context);
            // The button that was pressed now stands for another game.
            context.perform(Effect::Focus(Target::Status));
        }
    }

    fn bring_in(
        &mut self,
        mut record: GameRecord,
        slot: Option<Slot>,
        how: Arrival,
        context: &mut Context,
    ) {
        // A file restores the player's own choices. Nothing else may change their level for them.
        if how == Arrival::Link || (how == Arrival::Resumed && record.players.strength().is_none()) {
            record.next.strength = self.record().next.strength;
        }
        let left = self.games.slot();
        let displaced = (self.games.has_begun() && slot != Some(left)).then_some(left);
        self.games.adopt(record, slot);
        self.start_afresh(context);
        let game = &self.record().game;
        let (moves, board) = (game.sowings().len(), game.board());
        context.notify(Notice::Arrived { how, moves, board, displaced });
        context.perform(Effect::ScrollTo(Target::Status));
        if how == Arrival::Link {
            context.repeat_turn(game);
        }
    }
}
