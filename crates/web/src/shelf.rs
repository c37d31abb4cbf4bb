//! Games and preferences in the browser's storage, as described in `docs/formats.md`.
//!
//! A stored game is never changed. Each write goes under a new key, and then removes the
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
    /// Every stored text that is not a saved game.
    pub set_aside: Vec<String>,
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
    /// Another tab cleared this tab's game away.
    Dropped,
}

/// A game's key. Both times are in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Stamp {
    written: u64,
    /// The same in every write of one game, which is how a tab finds its game again.
    started: u64,
}

impl Stamp {
    fn of(key: &str) -> Option<Self> {
        let (written, started) = key.strip_prefix(GAME_KEY)?.split_once('.')?;
        Some(Self { written: written.parse().ok()?, started: started.parse().ok()? })
    }

    fn key(self) -> String {
        format!("{GAME_KEY}{}.{}", self.written, self.started)
    }
}

/// One tab's view of the storage that all tabs share.
#[derive(Debug)]
pub struct Shelf<S> {
    storage: S,
    /// The key of the game on this tab's board.
    own: Option<Stamp>,
}

impl<S: Storage> Shelf<S> {
    /// A shelf that has not been opened yet.
    pub const fn new(storage: S) -> Self {
        Self { storage, own: None }
    }

    /// Takes up the game that was played last.
    pub fn open(&mut self) -> Stored {
        let stamps = self.stamps();
        let game = stamps.first().and_then(|&newest| self.read(newest));
        self.own = stamps.first().copied().filter(|_| matches!(game, Some(Ok(_))));
        let set_aside =
            stamps.iter().filter_map(|&stamp| Some(self.read(stamp)?.err()?.text)).collect();
        let mut preferences = Preferences::default();
        for preference in Preference::all() {
            let (key, value) = preference.entry();
            if self.storage.get(&key).as_deref() == Some(value) {
                preferences.set(preference);
            }
        }
        Stored { game, recent: self.recent(), set_aside, preferences }
    }

    /// Stores a change.
    pub fn apply(&mut self, change: &Change) -> Vec<News> {
        match change {
            Change::Progress(saved) => {
                // If it is gone, another tab played on from it, and there are two games now.
                let previous = self.own.filter(|own| self.stamps().contains(own));
                let wrote = self.write(saved, previous);
                let recent = previous.is_none().then(|| self.tidy(self.others(), RECENT_GAMES));
                [News::Wrote(wrote)].into_iter().chain(recent).collect()
            }
            Change::Replacement(saved) => {
                self.own = None;
                let mut others = self.others();
                let previous = others.iter().find(|(_, old)| supersedes(saved, old));
                let previous = previous.map(|&(stamp, _)| stamp);
                let wrote = self.write(saved, previous);
                others.retain(|&(stamp, _)| wrote.is_err() || Some(stamp) != previous);
                vec![News::Wrote(wrote), self.tidy(others, RECENT_GAMES)]
            }
            Change::Preference(preference) => {
                // A choice that cannot be stored still holds for this visit.
                let (key, value) = preference.entry();
                let _ = self.storage.set(&key, value);
                Vec::new()
            }
            Change::ClearRecent => vec![self.tidy(self.others(), 0)],
        }
    }

    /// Looks at what other tabs have done. `in_front` says that the player has turned to this one.
    pub fn catch_up(&mut self, in_front: bool) -> Vec<News> {
        let Some(gone) = self.own.filter(|own| !self.stamps().contains(own)) else {
            return vec![News::Recent(self.recent())];
        };
        let successor = self.others().into_iter().find(|(stamp, _)| stamp.started == gone.started);
        let news = match successor {
            // The tab where the move was made makes the computer's reply; two would each make one.
            Some((_, saved)) if !in_front && awaits_computer(&saved) => return Vec::new(),
            Some((stamp, saved)) => {
                self.own = Some(stamp);
                Some(News::Overtaken(saved))
            }
            None => in_front.then_some(News::Dropped),
        };
        [News::Recent(self.recent())].into_iter().chain(news).collect()
    }

    /// Writes a game, and only then removes the `previous` write of it.
    fn write(&mut self, saved: &SavedGame, previous: Option<Stamp>) -> Result<(), Refused> {
        // Later than every key, even if the clock was put back.
        let after_newest =
            self.stamps().first().map_or(0, |newest| newest.written.saturating_add(1));
        let written = self.storage.now().max(after_newest);
        let stamp =
            Stamp { written, started: previous.map_or(written, |previous| previous.started) };
        self.storage.set(&stamp.key(), &saved.to_json())?;
        self.own = Some(stamp);
        if let Some(previous) = previous {
            self.storage.remove(&previous.key());
        }
        Ok(())
    }

    /// Removes those of `others` that are empty or past `limit`, and lists the rest.
    fn tidy(&mut self, others: Vec<(Stamp, SavedGame)>, limit: usize) -> News {
        let mut kept = Vec::new();
        for (stamp, saved) in others {
            if kept.len() == limit || saved.game.sowings().is_empty() {
                self.storage.remove(&stamp.key());
            } else {
                kept.push(self.dated(stamp, saved));
            }
        }
        News::Recent(kept)
    }

    fn recent(&self) -> Vec<Recent> {
        let played =
            self.others().into_iter().filter(|(_, saved)| !saved.game.sowings().is_empty());
        played.map(|(stamp, saved)| self.dated(stamp, saved)).collect()
    }

    fn dated(&self, stamp: Stamp, saved: SavedGame) -> Recent {
        Recent { date: self.storage.date(stamp.written), saved }
    }

    /// Every readable game but this tab's own, newest first.
    fn others(&self) -> Vec<(Stamp, SavedGame)> {
        let stamps = self.stamps().into_iter().filter(|&stamp| Some(stamp) != self.own);
        stamps.filter_map(|stamp| Some((stamp, self.read(stamp)?.ok()?))).collect()
    }

    /// Every game's key, newest first.
    fn stamps(&self) -> Vec<Stamp> {
        let mut stamps: Vec<_> =
            self.storage.keys().iter().filter_map(|key| Stamp::of(key)).collect();
        stamps.sort_unstable();
        stamps.reverse();
        stamps
    }

    fn read(&self, stamp: Stamp) -> Option<Result<SavedGame, Unreadable>> {
        let text = self.storage.get(&stamp.key())?;
        Some(SavedGame::from_json(&text).map_err(|cause| Unreadable { text, cause }))
    }
}

fn awaits_computer(saved: &SavedGame) -> bool {
    saved.settings.opponent == Opponent::Computer && saved.game.board().to_move() == Some(Side::Top)
}

/// Whether `new` is the same game as `old`, or a friend's reply to it by link.
pub(crate) fn supersedes(new: &SavedGame, old: &SavedGame) -> bool {
    let opponent = new.settings.opponent;
    let added = new
        .game
        .sowings()
        .strip_prefix(old.game.sowings())
        .filter(|_| opponent == old.settings.opponent);
    let is_reply = match (opponent, added) {
        (Opponent::ByLink { seat }, Some(added @ [_, ..])) => {
            added.iter().all(|sowing| sowing.side() != seat)
        }
        _ => false,
    };
    is_reply || new == old
}
