//! Whatever is loaded or pasted.

use engine::Seeds;
use kalah::{Board, Side};
use reader::Given;

use super::{App, errands::Errand};
use crate::{
    game::{CurrentGame, import::Import},
    model::{Arrival, Effect, LoadFault, Notice, Target},
    routes::Route,
};

impl App {
    pub(super) fn load(&mut self, text: &str) {
        match reader::anything(text) {
            Ok(Given::Save(record)) => self.open_game(record, Arrival::File),
            Ok(Given::Link(record)) => self.open_game(record, Arrival::Link),
            Ok(Given::Pits(game)) => {
                self.open_game(self.stack.play.record_of_pits(game), Arrival::File);
            }
            Ok(Given::Counts(position)) => {
                self.open_over_game(Route::analysis_of(Board::new(position, Side::Bottom)));
            }
            Ok(Given::Position(board)) => self.open_over_game(Route::analysis_of(board)),
            Ok(Given::Address(fragment)) => self.open_address(&fragment),
            Ok(Given::Backup(backup)) => {
                let entropy = Seeds::new(self.stack.play.edit_games(CurrentGame::draw_seed).0);
                let import = Errand::Import(Import::new(backup, entropy).into());
                self.errands.push(import, &mut self.sources.archive);
            }
            Err(refusal) => {
                return self.apply(Notice::NotLoaded(LoadFault::Refused(refusal)));
            }
        }
        // Left there, the text would spoil the next paste.
        self.outbox.effects.push(Effect::Empty(Target::Pasted));
    }
}
