//! The list of all games, whether they are at hand or in the archive, and the record derived from it.

use std::cmp::Reverse;

use kalah::{GameId, GameRecord, Players};

use super::{App, errands::Errand};
use crate::{
    game::arrivals::recognise,
    message::GamesAction,
    model::{Effect, GameSummary, GamesView, Identity, Notice, Outcome, Slot, Target, has_begun},
    screens::{Input, News, Response, play},
    storage::{library::Stamp, results::Notes},
};

pub const GAMES_LISTED_AT_A_TIME: usize = 20;

/// What the record was last worked out from.
#[derive(Default)]
pub struct Tallied {
    /// Whether the notes or the archive have changed since.
    pub is_stale: bool,
    finished_at_hand: Vec<(Option<GameId>, Outcome)>,
}

/// All that it takes to put a game back.
pub struct Removed {
    stamp: Stamp,
    record: GameRecord,
    notes: Option<Notes>,
    /// The keys that it had in the archive.
    keys: Vec<String>,
}

impl App {
    pub(super) fn act_on_games(&mut self, action: GamesAction) {
        let question = match action {
            GamesAction::Resume(slot) => {
                return match self.find_game(slot).filter(|it| it.1.players == Players::Followed) {
                    Some((_, followed)) => {
                        let response = self.follow_again(&followed.game);
                        self.apply(response);
                    }
                    None => self.resume(slot),
                };
            }
            GamesAction::Review(slot) => {
                return self.apply(self.find_game(slot).map(|it| play::review(it.1)));
            }
            GamesAction::ListMore => return self.games_listed += GAMES_LISTED_AT_A_TIME,
            GamesAction::Remove(slot) => {
                let Some(removed) = self.remove_game(slot) else { return };
                if self.notices.shown() != Some(&Notice::Removed) {
                    self.removed.clear();
                }
                self.removed.push(removed);
                Notice::Removed
            }
            GamesAction::AskToClear => Notice::ConfirmClearGames,
            GamesAction::AskToClearRecord => Notice::ConfirmClearRecord,
            GamesAction::AskToClearUnreadable => Notice::ConfirmClearUnreadable,
        };
        self.apply(Response::of(question).and(Effect::Focus(Target::Notice)));
    }

    pub(super) fn games_view(&self) -> GamesView {
        let (games, archived) = (self.stack.play.games(), &self.sources.records.archived_games);
        let (at_hand, library) = (games.all(), &games.list().library);
        let hidden = at_hand.iter().filter(|it| archived.has(it.stamp.slot)).count();
        // A date in the future is from a clock that has since been set right.
        let summary = |stamp: Stamp, record: &GameRecord, is_stored: bool| {
            let date = is_stored.then(|| stamp.date.min(library.now()));
            (stamp, GameSummary::of(stamp.slot, record, date))
        };
        let begun = at_hand.iter().filter(|it| has_begun(it.record));
        let mut listed: Vec<_> =
            begun.map(|it| summary(it.dated_stamp(), it.record, it.is_stored)).collect();
        let total = listed.len() + archived.count() - hidden;
        for stamp in archived.newest(self.games_listed + hidden) {
            if at_hand.iter().all(|it| it.stamp.slot != stamp.slot) {
                listed.extend(archived.get(stamp.slot).map(|it| summary(stamp, &it.1, true)));
            }
        }
        listed.sort_by_key(|it| Reverse(it.0));
        let listed = listed.into_iter().take(self.games_listed).map(|it| it.1).collect();
        let waiting = self.waiting_games().into_iter();
        let waiting =
            waiting.map(|it| summary(it.dated_stamp(), it.record, it.is_stored).1).collect();
        GamesView {
            listed,
            waiting,
            total,
            current: games.slot(),
            unreadable: library.unreadable_count(),
        }
    }

    /// Works the record out again, if anything that it rests on has changed.
    pub(super) fn tally(&mut self) {
        let (at_hand, records) = (self.stack.play.games().all(), &self.sources.records);
        let finished =
            at_hand.iter().filter_map(|it| Some((it.record.id, Outcome::of(it.record)?)));
        let finished_at_hand = finished.collect();
        if self.tallied.is_stale || finished_at_hand != self.tallied.finished_at_hand {
            self.sources.standing = records
                .results
                .standing(|id| records.outcome(id, &at_hand), |id| records.stamp(id, &at_hand));
            self.tallied = Tallied { is_stale: false, finished_at_hand };
            self.give(Input::Hear(News::Standing));
        }
    }

    pub(super) fn resume(&mut self, slot: Slot) {
        if self.stack.play.edit_games(|games| games.find(slot).is_some()) {
            self.resume_at_hand(slot);
        } else {
            self.errands.push(Errand::Resume(slot), &mut self.sources.archive);
        }
    }

    pub(super) fn resume_at_hand(&mut self, slot: Slot) {
        self.return_to_game();
        if slot != self.stack.play.games().slot() {
            let response = self.stack.play.resume(slot);
            self.apply(response);
        }
    }

    /// Moves a game from the archive to storage, where it can be played on.
    pub(super) fn take_out(&mut self, slot: Slot) {
        if self.stack.play.edit_games(|games| games.find(slot).is_none()) {
            self.move_out(slot);
        }
    }

    pub(super) fn take_out_version_of(&mut self, arriving: &GameRecord) {
        let archived = &self.sources.records.archived_games;
        let slots = archived.with_id(Identity::of(arriving).shared());
        let mut known: Vec<_> = slots.filter_map(|slot| archived.get(slot)).collect();
        known.sort_by_key(|it| Reverse(it.0));
        if let Some((_, slot)) = recognise(arriving, known.iter().map(|it| (it.0.slot, &it.1))) {
            self.take_out(slot);
        }
    }

    /// A game at hand hides the archive's game in its slot, which is right only if it has all its moves.
    /// The archive has more after an import, or if this tab slept while another played on.
    pub(super) fn reconcile_slots(&mut self) {
        let at_hand = self.stack.play.games().all().into_iter();
        let at_hand: Vec<_> = at_hand.map(|it| (it.stamp.slot, it.record.game.clone())).collect();
        for (slot, own) in at_hand {
            let archived = &mut self.sources.records.archived_games;
            match archived.get(slot).map(|it| it.1.game) {
                Some(other) if own.sowings().starts_with(other.sowings()) => {}
                Some(other) if other.sowings().starts_with(own.sowings()) => self.move_out(slot),
                _ => archived.move_aside(slot),
            }
        }
    }

    /// The archive's copy goes only once storage has the game, under a key that no page has.
    fn move_out(&mut self, slot: Slot) {
        let records = &mut self.sources.records;
        let Some((stamp, record)) = records.archived_games.get(slot) else { return };
        if let Some(id) = record.id
            && let Some(notes) = records.results.notes.get(id)
        {
            records.results.notes.put(id, &notes);
        }
        if self.stack.play.edit_games(|games| games.add(stamp.renewed(), &record)) {
            self.sources.archive.remove(records.archived_games.remove(slot));
        }
    }

    pub(super) fn put_back(&mut self) {
        let Some(Removed { stamp, record, notes, keys }) = self.removed.pop() else { return };
        // The notes go back under their old key, which a removal that is still to come must spare.
        let notes_keys: Vec<_> =
            keys.into_iter().filter(|it| Stamp::of_key(it).is_none()).collect();
        self.sources.archive.keep(&notes_keys);
        if let (Some(id), Some(notes)) = (record.id, notes) {
            self.sources.records.results.notes.put(id, &notes);
        }
        // A tab that has the game on its board may have stored it again.
        self.stack.play.edit_games(|games| {
            games.find(stamp.slot).is_some() || games.add(stamp.renewed(), &record)
        });
        self.tallied.is_stale = true;
        let notice = if self.removed.is_empty() { Notice::PutBack } else { Notice::Removed };
        self.apply(Response::of(notice).and(Effect::Focus(Target::Notice)));
    }

    /// Removes every game but the one on the board.
    pub(super) fn clear_games(&mut self) {
        let games = self.stack.play.games();
        let at_hand = games.all().into_iter().map(|it| (it.record.id, it.stamp.slot));
        let all: Vec<_> = at_hand.chain(self.sources.records.archived_games.ids()).collect();
        for (id, slot) in all {
            self.forget_game(id, slot);
        }
        self.stack.play.edit_games(|games| {
            games.edit_list(|list, current| list.remove_where(current, |_| true));
        });
        self.apply(Notice::GamesCleared);
    }

    /// The games stay, but no longer count.
    pub(super) fn clear_record(&mut self) {
        let (at_hand, records) = (self.stack.play.games().all(), &mut self.sources.records);
        let counted = records.results.counted(|id| records.outcome(id, &at_hand));
        for id in counted.map(|it| it.0).collect::<Vec<_>>() {
            self.sources.archive.remove(records.results.notes.remove(id));
        }
        self.tallied.is_stale = true;
        self.apply(Notice::RecordCleared);
    }

    fn find_game(&self, slot: Slot) -> Option<(Stamp, GameRecord)> {
        let at_hand = self.stack.play.games().all().into_iter().find(|it| it.stamp.slot == slot);
        let at_hand = at_hand.map(|it| (it.dated_stamp(), it.record.clone()));
        at_hand.or_else(|| self.sources.records.archived_games.get(slot))
    }

    fn remove_game(&mut self, slot: Slot) -> Option<Removed> {
        let (stamp, record) = self.find_game(slot)?;
        let notes = record.id.and_then(|id| self.sources.records.results.notes.get(id));
        let keys = self.forget_game(record.id, slot);
        self.stack.play.edit_games(|games| {
            games.edit_list(|list, current| list.remove_where(current, |it| it.stamp.slot == slot));
        });
        Some(Removed { stamp, record, notes, keys })
    }

    /// Removes a game's copy in the archive, with its notes unless they are another game's too. Returns the
    /// keys that are removed. They include those in storage, which may be on their way to the archive.
    fn forget_game(&mut self, id: Option<GameId>, slot: Slot) -> Vec<String> {
        let records = &mut self.sources.records;
        let mut keys = records.archived_games.remove(slot);
        let stored = self.stack.play.games().list().library.latest_in(slot);
        keys.extend(stored.map(|it| it.0.key()));
        let is_shared = records.archived_games.with_id(id).next().is_some()
            || self.stack.play.record().id == id;
        if let Some(id) = id.filter(|_| !is_shared) {
            keys.extend(records.results.notes.remove(id));
        }
        self.sources.archive.remove(keys.clone());
        self.sources.unsent().set(slot, false);
        self.tallied.is_stale = true;
        keys
    }
}
