//! Other games coming to the board: from a link, a file or the recent games.

use kalah::{Game, GameRecord, Players};

use super::Play;
use crate::{
    context::Context,
    game::{INVITED_IN_VERSION_1, Merged, Reception},
    model::{Arrival, Effect, FileKind, Notice, Offer, Slot, Target},
};

impl Play {
    /// Opens a game from outside, or the one on this device that it is a version of.
    pub fn receive(&mut self, mut record: GameRecord, how: Arrival, context: &mut Context) {
        self.catch_up(false);
        let is_by_link = record.players.link_seat().is_some();
        let Some((reception, slot)) = self.games.recognise(&record) else {
            if is_by_link && record.id.is_none() && record.game.sowings().is_empty() {
                // With an id it counts as begun, so a change of opponent will not replace it.
                record.id = Some(INVITED_IN_VERSION_1);
            }
            return self.bring_in(record, None, how, context);
        };
        let doubt = match reception {
            Reception::Same if slot == self.games.slot() && how == Arrival::Link => {
                Notice::SameGame
            }
            Reception::Same | Reception::Later => {
                return self.bring_in(record, Some(slot), how, context);
            }
            // Nobody is waiting on this game, so both lines can be had.
            _ if !is_by_link => {
                let twin = self.games.find_twin(&record);
                record.id = twin.is_none().then(|| self.games.new_id());
                return self.bring_in(record, twin, how, context);
            }
            // A chat holds every link of a game, the player's own among them.
            Reception::JustSent | Reception::OtherPlayers => Notice::OwnLink(record.into()),
            Reception::Earlier => Notice::EarlierTurn(record.into()),
            Reception::Diverged => Notice::OtherMoves(record.into()),
        };
        if slot != self.games.slot() {
            self.resume(slot, context);
        }
        context.notify(doubt);
    }

    /// A list of pits names no players, so it takes those chosen for the next game, at this device.
    pub fn receive_pits(&mut self, game: Game, context: &mut Context) {
        let players =
            self.games.next_players().strength().map_or(Players::Friends, Players::Computer);
        let mut record = GameRecord::new(game, players);
        record.next.strength = self.record().next.strength;
        self.receive(record, Arrival::File, context);
    }

    /// Every game, as the entries of a backup.
    pub fn games_to_back_up(&mut self) -> Vec<(String, String)> {
        self.catch_up(false);
        self.games.entries()
    }

    /// Adds a backup's games. The latest takes the board, unless a game has begun there.
    pub fn merge(&mut self, entries: &[(String, String)], context: &mut Context) -> Merged {
        self.catch_up(false);
        let before = self.record().game.clone();
        let merged = self.games.merge(entries);
        if self.record().game != before {
            self.start_afresh(context);
        }
        merged
    }

    /// Does what a notice offered.
    pub fn accept(&mut self, offer: Offer, context: &mut Context) {
        self.catch_up(false);
        match offer {
            Offer::GoBackTo(slot) => self.resume(slot, context),
            Offer::OpenAnyway(mut record) | Offer::PlayOtherSide(mut record) => {
                let known = self.games.recognise(&record);
                // The id stays with the line that the friend is playing.
                match known.filter(|_| record.id.is_some()) {
                    Some((Reception::Earlier, _)) => record.id = Some(self.games.new_id()),
                    Some((Reception::Diverged, slot)) => self.games.reassign_id(slot),
                    _ => {}
                }
                let same = known.filter(|it| matches!(it.0, Reception::Same | Reception::Later));
                self.bring_in(*record, same.map(|(_, slot)| slot), Arrival::Link, context);
                context.perform(Effect::Focus(Target::Status));
            }
            Offer::SaveUnreadable => {
                context.perform(Effect::Download(FileKind::Game, self.games.unreadable_text()));
            }
            Offer::ClearRecent => {
                self.games.clear_recent();
                context.notify(Notice::RecentCleared);
            }
            Offer::ClearRecord => {
                context.results().clear();
                context.notify(Notice::RecordCleared);
            }
            Offer::ClearUnreadable => {
                self.games.clear_unreadable();
                context.notify(Notice::UnreadableCleared);
            }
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
        let known = slot.and_then(|slot| self.games.find(slot));
        let has_other_moves = known.is_none_or(|known| known.game != record.game);
        record.id = record.id.or(known.and_then(|known| known.id));
        // Only a file brings choices for the next game. A known game keeps those made during it.
        if how != Arrival::File {
            record.next = known.unwrap_or(&record).next;
            record.next.strength = self.record().next.strength;
        }
        if let Some(known) =
            slot.and_then(|slot| self.games.find(slot)).filter(|_| how == Arrival::Link)
        {
            record.series = known.series.clone();
        }
        if how == Arrival::Resumed {
            // Choices that were waiting when it was left have been used since.
            (record.next.opponent, record.next.first) =
                (record.players.kind(), record.game.first());
        }
        if record.series.names != [None, None] {
            context.set_names(record.series.names.clone());
        }
        let left = self.games.slot();
        let displaced = (self.games.has_begun() && slot != Some(left)).then_some(left);
        self.games.adopt(record, slot);
        if has_other_moves {
            self.leave_out_of_record(context);
        }
        self.start_afresh(context);
        let game = &self.record().game;
        let (moves, board) = (game.sowings().len(), game.board());
        if how == Arrival::Link {
            context.repeat_turn(game);
        }
        context.notify_at_end(Notice::Arrived { how, moves, board, displaced });
        context.perform(Effect::ScrollTo(Target::Status));
    }
}
