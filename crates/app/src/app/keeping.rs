//! Staying in step with storage, which other tabs write to and which may refuse a write.

use super::App;
use crate::{
    model::{Effect, Notice, Preference, Switch, has_begun},
    screens::{Input, News},
    storage::preferences,
};

/// A browser that deletes storage only when the device is full is worth a warning from so many games on.
const GAMES_WORTH_A_WARNING: usize = 3;

impl App {
    pub(super) fn is_all_stored(&self) -> bool {
        self.stack.play.is_all_stored()
            && self.sources.storage.is_all_stored()
            && !self.sources.archive.has_refused_removal()
    }

    /// Takes in what other tabs have written, and tries every refused write again.
    pub(super) fn catch_up(&mut self, in_front: bool) {
        self.sources.archive.renew();
        self.follow_storage(in_front);
    }

    /// As [`catch_up`](Self::catch_up), but leaving the archive alone.
    pub(super) fn follow_storage(&mut self, in_front: bool) {
        self.sources.storage.retry_refused();
        self.tallied.is_stale = true;
        self.follow_stored_preferences();
        // A tab that shows another screen would take the computer's turn and not play it.
        let is_on_game = self.stack.is_on_game();
        let overtaken = self.stack.play.catch_up(in_front && is_on_game);
        self.apply(overtaken.filter(|_| is_on_game));
        self.give(Input::Hear(News::Puzzles));
    }

    pub(super) fn is_wiped_weekly(&self) -> bool {
        self.device.wipes_weekly && self.device.is_storage_kept != Some(true)
    }

    /// Tells a player who has something to lose, once, at a moment when nothing else is being said.
    pub(super) fn warn_of_wiping(&mut self) {
        let is_due = self.device.has_more_to_lose
            && self.device.is_storage_kept == Some(false)
            && self.sources.preferences.is_on(Switch::WipeWarning);
        if !is_due || self.playback.current().is_some() || self.notices.shown().is_some() {
            return;
        }
        self.device.has_more_to_lose = false;
        let games = self.stack.play.games().all().iter().filter(|it| has_begun(it.record)).count();
        let after_a_week = self.device.wipes_weekly;
        if self.is_all_stored() && (after_a_week || games >= GAMES_WORTH_A_WARNING) {
            self.prefer(Preference::Switch(Switch::WipeWarning, false));
            self.apply(Notice::MayBeWiped { after_a_week });
        }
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
