//! Games and preferences in the browser's storage, as described in `docs/formats.md`.
//!
//! A stored game is never changed. Each write goes under a new key, the time, and then removes the
//! key that this tab wrote before. So no tab can overwrite another's progress, nor data that it
//! cannot read, and the list of recent games is simply every other key.

use kalah::{LoadError, Opponent, SavedGame, Side};

use crate::preferences::{Preference, Preferences};

/// How many games are kept besides the one on the board.
pub const RECENT_GAMES: usize = 20;
const GAME_KEY: &str = "mancala.game.";

/// A write that storage refused, being blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Text by key, and a clock.
pub trait Storage {
    /// Every key.
    fn keys(&self) -> Vec<String>;
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Puts text under a key.
    ///
    /// # Errors
    /// If storage is blocked or full.
    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused>;
    /// Removes a key.
    fn remove(&mut self, key: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// That time as the player would write it.
    fn date(&self, millis: u64) -> String;
}

/// What a visit starts from.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// The game played last, if there is one.
    pub game: Option<Result<SavedGame, Unreadable>>,
    /// The games before it.
    pub recent: Vec<Recent>,
    /// The player's choices.
    pub preferences: Preferences,
}

/// Stored text that is not a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// The text, which stays in storage.
    pub text: String,
    /// What is wrong with it.
    pub cause: LoadError,
}

/// A game that is not on this tab's board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    /// When it was last played.
    pub date: String,
    /// The game.
    pub saved: SavedGame,
}

/// Something to store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The game on the board moved on.
    Progress(SavedGame),
    /// Another game took the board; the one before joins the recent games.
    Replacement(SavedGame),
    /// The player made a choice.
    Preference(Preference),
    /// The recent games are to go.
    ClearRecent,
}

/// What the page should know about storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// How writing the game went.
    Wrote(Result<(), Refused>),
    /// The recent games, newest first.
    Recent(Vec<Recent>),
    /// Another tab played on in this tab's game.
    Overtaken(SavedGame),
}

/// One tab's view of the storage that all tabs share.
#[derive(Debug)]
pub struct Shelf<S> {
    storage: S,
    /// The time in the key of the game on this tab's board.
    own: Option<u64>,
}

impl<S: Storage> Shelf<S> {
    /// A shelf that has not been opened yet.
    pub const fn new(storage: S) -> Self {
        Self { storage, own: None }
    }

    /// Takes up the game that was played last.
    pub fn open(&mut self) -> Stored {
        let newest = self.times().first().copied();
        let game = newest.and_then(|time| self.read(time));
        self.own = newest.filter(|_| matches!(game, Some(Ok(_))));
        let mut preferences = Preferences::default();
        for preference in Preference::all() {
            let (key, value) = preference.entry();
            if self.storage.get(&key).as_deref() == Some(value) {
                preferences.set(preference);
            }
        }
        Stored { game, recent: self.recent(), preferences }
    }

    /// Stores a change.
    pub fn apply(&mut self, change: &Change) -> Vec<News> {
        match change {
            Change::Progress(saved) => {
                let previous = self.own;
                let wrote = self.write(saved);
                // If it is gone, another tab played on from it, and there are two games now.
                let forked = previous.is_none_or(|time| !self.times().contains(&time));
                if let (Ok(()), Some(time)) = (wrote, previous) {
                    self.storage.remove(&key(time));
                }
                [News::Wrote(wrote)]
                    .into_iter()
                    .chain(forked.then(|| self.tidy(|_| false)))
                    .collect()
            }
            Change::Replacement(saved) => {
                self.own = None;
                let wrote = self.write(saved);
                vec![News::Wrote(wrote), self.tidy(|old| wrote.is_ok() && supersedes(saved, old))]
            }
            Change::Preference(preference) => {
                // A choice that cannot be stored still holds for this visit.
                let (key, value) = preference.entry();
                let _ = self.storage.set(&key, value);
                Vec::new()
            }
            Change::ClearRecent => vec![self.tidy(|_| true)],
        }
    }

    /// Looks at what other tabs have done. `in_front` says that the player has turned to this one.
    pub fn catch_up(&mut self, in_front: bool) -> Vec<News> {
        let mut news = Vec::new();
        if self.own.is_some_and(|time| !self.times().contains(&time))
            && let Some((time, saved)) = self.others().into_iter().next()
        {
            // The tab where the move was made makes the computer's reply; two would each make one.
            let replying = saved.settings.opponent == Opponent::Computer
                && saved.game.board().to_move() == Some(Side::Top);
            if replying && !in_front {
                return news;
            }
            self.own = Some(time);
            news.push(News::Overtaken(saved));
        }
        news.push(News::Recent(self.recent()));
        news
    }

    fn write(&mut self, saved: &SavedGame) -> Result<(), Refused> {
        // Later than every key, even if the clock was put back.
        let time = self
            .storage
            .now()
            .max(self.times().first().map_or(0, |newest| newest.saturating_add(1)));
        self.storage.set(&key(time), &saved.to_json())?;
        self.own = Some(time);
        Ok(())
    }

    /// Removes the other games that are `unwanted`, empty or past the limit, and lists the rest.
    fn tidy(&mut self, unwanted: impl Fn(&SavedGame) -> bool) -> News {
        let mut kept = 0;
        for (time, saved) in self.others() {
            if kept == RECENT_GAMES || saved.game.sowings().is_empty() || unwanted(&saved) {
                self.storage.remove(&key(time));
            } else {
                kept += 1;
            }
        }
        News::Recent(self.recent())
    }

    fn recent(&self) -> Vec<Recent> {
        let played =
            self.others().into_iter().filter(|(_, saved)| !saved.game.sowings().is_empty());
        played.map(|(time, saved)| Recent { date: self.storage.date(time), saved }).collect()
    }

    /// Every readable game but this tab's own, newest first.
    fn others(&self) -> Vec<(u64, SavedGame)> {
        let times = self.times().into_iter().filter(|&time| Some(time) != self.own);
        times.filter_map(|time| Some((time, self.read(time)?.ok()?))).collect()
    }

    /// The time in every game's key, newest first.
    fn times(&self) -> Vec<u64> {
        let keys = self.storage.keys();
        let mut times: Vec<u64> =
            keys.iter().filter_map(|key| key.strip_prefix(GAME_KEY)?.parse().ok()).collect();
        times.sort_unstable();
        times.reverse();
        times
    }

    fn read(&self, time: u64) -> Option<Result<SavedGame, Unreadable>> {
        let text = self.storage.get(&key(time))?;
        Some(SavedGame::from_json(&text).map_err(|cause| Unreadable { text, cause }))
    }
}

fn key(time: u64) -> String {
    format!("{GAME_KEY}{time}")
}

/// Whether `new` is the same game as `old`, or a later turn of the same game by link.
pub(crate) fn supersedes(new: &SavedGame, old: &SavedGame) -> bool {
    let opponent = new.settings.opponent;
    let later_turn = matches!(opponent, Opponent::ByLink { .. })
        && opponent == old.settings.opponent
        && new.game.sowings().starts_with(old.game.sowings());
    later_turn || new == old
}
