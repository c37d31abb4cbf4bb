//! Whatever is loaded or pasted, and backups.

use std::rc::Rc;

use kalah::{Board, GameRecord, Side};
use reader::{Backup, Given};

use super::App;
use crate::{
    model::{Arrival, Effect, FileKind, LoadFault, Notice, Route, Target},
    services::{library::Stamp, preferences::StoredPreferences, progress},
};

/// Other apps may share the origin, and so the storage.
const OUR_KEYS: &str = "mancala.";

impl App {
    pub(super) fn load(&mut self, text: &str) {
        match reader::anything(text) {
            Ok(Given::Save(record)) => self.open_game(record, Arrival::File),
            Ok(Given::Link(record)) => self.open_game(record, Arrival::Link),
            Ok(Given::Pits(game)) => {
                self.stack.truncate(0);
                self.stack.play.receive_pits(game, &mut self.commons.lend());
            }
            Ok(Given::Counts(position)) => {
                self.open_over_game(Route::analysis_of(Board::new(position, Side::Bottom)));
            }
            Ok(Given::Position(board)) => self.open_over_game(Route::analysis_of(board)),
            Ok(Given::Address(fragment)) => self.open_address(&fragment),
            Ok(Given::Backup(backup)) => self.merge(&backup),
            Err(refusal) => {
                return self.commons.outbox.notify(Notice::NotLoaded(LoadFault::Refused(refusal)));
            }
        }
        // Left there, the text would spoil the next paste.
        self.commons.outbox.effects.push(Effect::Empty(Target::Pasted));
    }

    pub(super) fn open_game(&mut self, record: GameRecord, how: Arrival) {
        self.stack.truncate(0);
        self.stack.play.receive(record, how, &mut self.commons.lend());
    }

    pub(super) fn save_backup(&mut self) {
        let mut entries = self.stack.play.games_to_back_up();
        entries.extend(self.storage.under(OUR_KEYS).into_iter().filter(|it| !is_game(it)));
        let download = Effect::Download(FileKind::Backup, Backup { entries }.to_json());
        self.commons.outbox.effects.push(download);
    }

    /// Where both devices have a value, this one's stays, unless the other shows more progress.
    fn merge(&mut self, backup: &Backup) {
        self.stack.truncate(0);
        let language = self.commons.preferences.language();
        let games = self.stack.play.merge(&backup.entries, &mut self.commons.lend());
        for entry @ (key, theirs) in &backup.entries {
            let is_wanted =
                |ours: String| ours.is_empty() || progress::is_ahead(key, theirs, &ours);
            if key.starts_with(OUR_KEYS)
                && !is_game(entry)
                && !self.commons.results.merge(key, theirs)
                && self.storage.get(key).is_none_or(is_wanted)
            {
                self.storage.set(key, theirs);
            }
        }
        self.commons.preferences = StoredPreferences::open(Rc::clone(&self.storage));
        self.stack.play.accept_preferences(self.commons.preferences.get());
        self.set_speed();
        let brought = self.commons.preferences.language().filter(|_| language.is_none());
        self.commons.outbox.effects.extend(brought.map(Effect::UseLanguage));
        let is_stored = self.storage.is_all_stored() && !games.is_short_of_room;
        self.commons.outbox.notify(Notice::Merged { new_games: games.games, is_stored });
        self.commons.outbox.keep_storage();
    }
}

/// A stored game that cannot be read is carried over like any other value.
fn is_game((key, text): &(String, String)) -> bool {
    Stamp::of_key(key).is_some() && GameRecord::from_json(text).is_ok()
}
