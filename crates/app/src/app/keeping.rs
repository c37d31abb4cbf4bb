//! Staying in step with storage, which other tabs write to and which may refuse a write.

use super::App;
use crate::{
    model::Effect,
    screens::{Input, News},
    storage::preferences,
};

impl App {
    pub(super) fn is_all_stored(&self) -> bool {
        self.stack.play.is_all_stored() && self.sources.storage.is_all_stored()
    }

    /// Takes in what other tabs have written, and tries every refused write again.
    pub(super) fn catch_up(&mut self, in_front: bool) {
        self.sources.storage.retry_refused();
        self.results.refresh();
        self.follow_stored_preferences();
        // A tab that shows another screen would take the computer's turn and not play it.
        let is_on_game = self.stack.is_on_game();
        let overtaken = self.stack.play.catch_up(in_front && is_on_game);
        self.apply(overtaken.filter(|_| is_on_game));
        self.give(Input::Hear(News::Puzzles));
    }

    pub(super) fn follow_stored_preferences(&mut self) {
        let stored = preferences::read(&self.sources.storage);
        let language = stored.language.clone();
        let is_new_language = language != self.sources.preferences.language;
        self.sources.preferences = stored;
        self.set_speed();
        self.apply(language.filter(|_| is_new_language).map(Effect::UseLanguage));
    }
}
