//! Doing what a notice offers.

use super::App;
use crate::{
    model::{Download, Effect, Export, FileKind, Notice, Offer, Target},
    routes::Route,
};

impl App {
    pub(super) fn accept(&mut self, offer: Offer) {
        match offer {
            Offer::Learn => self.open_over_game(Route::Learn(())),
            Offer::GoBackTo(slot) | Offer::OpenGame(slot) => self.resume(slot),
            Offer::OpenAnyway(record) | Offer::PlayOtherSide(record) => {
                self.return_to_game();
                let response = self.stack.play.open_anyway(*record);
                self.apply(response);
            }
            Offer::CopyInstead(file) => self.apply(Effect::Copy(Export::File(file))),
            Offer::Safeguard => {
                self.open_over_game(Route::You(()));
                self.navigate();
                self.apply(Effect::Focus(Target::Backups));
            }
            Offer::SaveUnreadable => {
                let text = self.stack.play.games().list().library.unreadable_text().into();
                self.apply(Download { kind: FileKind::Game, text });
            }
            Offer::PutBack => self.put_back(),
            Offer::ClearGames => self.clear_games(),
            Offer::ClearRecord => self.clear_record(),
            Offer::ClearUnreadable => {
                self.stack.play.edit_games(|games| {
                    games.edit_list(|list, _| list.library.remove_unreadable());
                });
                self.apply(Notice::UnreadableCleared);
            }
        }
    }
}
