//! Whatever is loaded or pasted, and backups.

use kalah::{Board, Side};
use reader::{Backup, Given};

use super::App;
use crate::{
    model::{Arrival, Effect, FileKind, LoadFault, Notice, Target},
    routes::Route,
    storage::backup,
};

impl App {
    pub(super) fn load(&mut self, text: &str) {
        match reader::anything(text) {
            Ok(Given::Save(record)) => self.open_game(record, Arrival::File),
            Ok(Given::Link(record)) => self.open_game(record, Arrival::Link),
            Ok(Given::Pits(game)) => self.bring_to_board(|play| play.receive_pits(game)),
            Ok(Given::Counts(position)) => {
                self.open_over_game(Route::analysis_of(Board::new(position, Side::Bottom)));
            }
            Ok(Given::Position(board)) => self.open_over_game(Route::analysis_of(board)),
            Ok(Given::Address(fragment)) => self.open_address(&fragment),
            Ok(Given::Backup(backup)) => self.merge(&backup),
            Err(refusal) => {
                return self.apply(Notice::NotLoaded(LoadFault::Refused(refusal)));
            }
        }
        // Left there, the text would spoil the next paste.
        self.outbox.effects.push(Effect::Empty(Target::Pasted));
    }

    pub(super) fn save_backup(&mut self) {
        let mut entries = self.stack.play.games_to_back_up();
        entries.extend(backup::entries(&self.sources.storage));
        self.apply(Effect::Download(FileKind::Backup, Backup { entries }.to_json()));
    }

    fn merge(&mut self, Backup { entries }: &Backup) {
        let rating = self.sources.progress.earned_rating();
        self.sources.progress.set_unreadable_rating_aside();
        let (games, response) = self.stack.play.merge(entries);
        backup::merge(entries, &self.sources.storage, &mut self.results);
        self.follow_stored_preferences();
        self.bring_to_board(|_| response);
        let is_stored = self.sources.storage.is_all_stored() && !games.is_short_of_room;
        let ratings = rating.zip(self.sources.progress.earned_rating());
        let ratings =
            ratings.map(|(old, new)| [old.points, new.points]).filter(|[old, new]| old != new);
        self.apply(Notice::Merged { new_games: games.games, is_stored, ratings });
        self.ask_to_keep_storage();
    }
}
