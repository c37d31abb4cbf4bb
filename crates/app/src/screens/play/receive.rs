//! Other games coming to the board: from a link, a file, a backup or the list of games.

use kalah::{Game, GameRecord, Players};

use super::{Needs, Play};
use crate::{
    game::{CurrentGame, arrivals::Reception, next},
    model::{Arrival, Effect, Identity, Notice, Preference, Slot, Switch, Target, has_begun},
    screens::response::{Happening, Response},
};

impl Play {
    /// Opens a game from outside, or the known game that it is a version of.
    pub fn receive(&mut self, mut record: GameRecord, how: Arrival, needs: Needs) -> Response {
        self.catch_up(false);
        let (is_by_link, left) = (record.players.link_seat().is_some(), self.game.slot());
        // The friend's own file has the game from their seat, with their name for the player.
        if let (Arrival::File, Some(seat), Some((Reception::OtherPlayers, _))) =
            (how, record.players.link_seat(), self.game.recognise(&record))
        {
            (record.players, record.series) =
                (Players::ByLink { seat: seat.other() }, kalah::Series::default());
        }
        let Some((reception, slot)) = self.game.recognise(&record) else {
            if is_by_link && record.id.is_none() && record.game.sowings().is_empty() {
                record.id = Identity::InvitedAnonymously.stored();
            }
            if let Some(games) = self.match_of(&record, needs).filter(|_| is_by_link) {
                record.series.names = games.names().cloned().unwrap_or_default();
            }
            let is_newcomer = is_by_link
                && record.game.board().to_move() == record.players.link_seat()
                && needs.preferences.is_on(Switch::Welcome)
                && self.game.is_first_visit();
            return self
                .bring_in(record, None, how)
                .and(is_newcomer.then_some(Notice::Invited))
                .and(self.match_news(needs));
        };
        let doubt = match reception {
            Reception::Same if slot == left && how == Arrival::Link => Notice::SameGame,
            // Both friends have pressed "Play again", and the invitation came after a move.
            Reception::Earlier if slot == left && !has_begun(&record) => Notice::SameGame,
            Reception::Same => return self.bring_in(record, Some(slot), how),
            Reception::Later => {
                let arrived = self.bring_in(record, Some(slot), how).and(self.match_news(needs));
                return arrived.and(is_by_link.then_some(Happening::Unsent(slot, false)));
            }
            // No friend is waiting on this game, so both lines can be kept without asking.
            _ if !is_by_link => {
                let twin = self.find_twin(&record);
                record.id = twin.is_none().then(|| self.game.new_id());
                return self.bring_in(record, twin, how);
            }
            // A chat holds every link of a game, the player's own among them.
            Reception::JustSent | Reception::OtherPlayers | Reception::Earlier
                if slot != left && has_begun(self.record()) =>
            {
                Notice::OldLink(slot)
            }
            Reception::JustSent | Reception::OtherPlayers => Notice::OwnLink(record.into()),
            Reception::Earlier => Notice::EarlierTurn(record.into()),
            Reception::Diverged => Notice::OtherMoves(record.into()),
        };
        let is_board_free = slot != left && !has_begun(self.record());
        Response::of(is_board_free.then(|| self.resume(slot))).and(doubt)
    }

    /// A list of pits names no players, so it takes those chosen for the next game, at this device.
    pub fn record_of_pits(&self, game: Game) -> GameRecord {
        let players =
            next::players(self.record()).strength().map_or(Players::Friends, Players::Computer);
        let mut record = GameRecord::new(game, players);
        record.next.strength = self.record().next.strength;
        record
    }

    /// Changes the games at hand, as they are once other tabs' changes are taken in.
    pub fn edit_games<T>(&mut self, change: impl FnOnce(&mut CurrentGame) -> T) -> T {
        self.catch_up(false);
        let before = self.record().game.clone();
        let result = change(&mut self.game);
        if self.record().game != before {
            (self.hint, self.guard) = Default::default();
        }
        result
    }

    pub fn resume(&mut self, slot: Slot) -> Response {
        self.catch_up(false);
        let Some(record) = self.game.find(slot).cloned() else { return Response::NONE };
        // Focus moves, as the button that was pressed now stands for another game.
        self.bring_in(record, Some(slot), Arrival::Resumed).and(Effect::Focus(Target::Status))
    }

    /// Keeps both lines of a known game. The id stays with the line that the friend is playing.
    pub fn open_anyway(&mut self, mut record: GameRecord) -> Response {
        self.catch_up(false);
        let known = self.game.recognise(&record);
        match known.filter(|_| record.id.is_some()) {
            Some((Reception::Earlier, _)) => record.id = Some(self.game.new_id()),
            Some((Reception::Diverged, slot)) => {
                if let Some(mut old) = self.game.find(slot).cloned() {
                    record.series = old.series.clone();
                    old.id = Some(self.game.new_id());
                    self.game.replace(old, Some(slot));
                }
            }
            _ => {}
        }
        let same = known.filter(|it| matches!(it.0, Reception::Same | Reception::Later));
        self.bring_in(record, same.map(|(_, slot)| slot), Arrival::Link)
            .and(Effect::Focus(Target::Status))
    }

    /// A game with the same moves and players, whatever its id.
    fn find_twin(&self, record: &GameRecord) -> Option<Slot> {
        let is_twin = |old: &GameRecord| old.game == record.game && old.players == record.players;
        self.game.all().into_iter().find(|it| is_twin(it.record)).map(|it| it.stamp.slot)
    }

    fn bring_in(&mut self, mut record: GameRecord, slot: Option<Slot>, how: Arrival) -> Response {
        let known = slot.and_then(|slot| self.game.find(slot));
        let has_other_moves = known.is_none_or(|known| known.game != record.game);
        record.id = record.id.or(known.and_then(|known| known.id));
        // Only a file brings choices for the next game. A known game keeps those made during it.
        if how != Arrival::File {
            record.next = known.unwrap_or(&record).next;
            record.next.strength = self.record().next.strength;
        }
        if let Some(known) =
            known.filter(|it| how == Arrival::Link || it.players.link_seat().is_some())
        {
            record.series = known.series.clone();
        }
        if how != Arrival::File && known.is_some() && slot != Some(self.game.slot()) {
            // Choices that were waiting when the game was left have been used since.
            (record.next.opponent, record.next.first) =
                (record.players.kind(), record.game.first());
        }
        let names = Some(record.series.names.clone())
            .filter(|names| record.players == Players::Friends && *names != [None, None]);
        let (left, moves, board) =
            (self.game.slot(), record.game.sowings().len(), record.game.board());
        let displaced = (has_begun(self.record()) && slot != Some(left)).then_some(left);
        self.game.replace(record, slot);
        self.has_chosen_first = false;
        self.start_afresh()
            .and(names.map(Preference::Names))
            .and(self.left_out().filter(|_| has_other_moves))
            .and((how == Arrival::Link).then_some(Happening::TurnRepeated))
            .and(Notice::Arrived { how, moves, board: Some(board), displaced })
            .and(Effect::ScrollTo(Target::Status))
    }
}
