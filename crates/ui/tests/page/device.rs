//! What the tabs of one browser share: storage, the archive and a clock.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::atomic::{AtomicU64, Ordering},
};

use app::{
    Clock, Refused, Storage,
    model::{ArchiveReply, ArchiveRequest, PageId},
};
use kalah::{Game, GameRecord, Pit, Players, Shared, Side};

/// A whole game, which its opener loses by 2.
pub const GAME: &str = "5525416145533152661222316436561516122335465661426536";

/// A whole game that ends 24–24.
pub const DRAW: &str = "234164123334162463521";

#[derive(Default)]
pub struct Memory {
    pub entries: RefCell<BTreeMap<String, String>>,
    /// How many entries fit, if there is a limit.
    room: Cell<Option<usize>>,
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        if self.room.get().is_some_and(|room| self.entries.borrow().len() >= room) {
            return Err(Refused);
        }
        self.entries.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}

#[derive(Default)]
pub struct Archive {
    pub pages: RefCell<BTreeMap<PageId, String>>,
    last_id: Cell<PageId>,
    pub is_full: Cell<bool>,
    pub is_blocked: Cell<bool>,
    pub requests: Cell<usize>,
}

impl Archive {
    pub fn answer(&self, request: &ArchiveRequest) -> ArchiveReply {
        self.requests.set(self.requests.get() + 1);
        let mut pages = self.pages.borrow_mut();
        match request {
            _ if self.is_blocked.get() => ArchiveReply::Refused,
            ArchiveRequest::List => ArchiveReply::Listed(pages.keys().copied().collect()),
            ArchiveRequest::Fetch(ids) => ArchiveReply::Fetched(
                ids.iter().filter_map(|id| Some((*id, pages.get(id)?.clone()))).collect(),
            ),
            ArchiveRequest::Change { remove, add } => {
                if self.is_full.get() || !remove.iter().all(|id| pages.contains_key(id)) {
                    return ArchiveReply::Refused;
                }
                pages.retain(|id, _| !remove.contains(id));
                let ids: Vec<_> = (self.last_id.get() + 1..).take(add.len()).collect();
                self.last_id.set(ids.last().copied().unwrap_or(self.last_id.get()));
                pages.extend(ids.iter().copied().zip(add.iter().map(ToString::to_string)));
                ArchiveReply::Changed(ids)
            }
        }
    }

    fn lines(&self) -> Vec<(String, String)> {
        let line = |line: &str| {
            let (key, value) = line.split_once(' ').unwrap();
            let is_quoted = value.starts_with('"');
            (
                key.into(),
                if is_quoted { serde_json::from_str(value).unwrap() } else { value.into() },
            )
        };
        self.pages.borrow().values().flat_map(|page| page.lines()).map(line).collect()
    }
}

/// It stands still unless it is set, which is the worst that a browser's clock can do.
#[derive(Default)]
pub struct StillClock {
    pub millis: Cell<u64>,
    pub minutes_ahead: Cell<i32>,
}

impl Clock for StillClock {
    fn now(&self) -> u64 {
        self.millis.get()
    }

    fn minutes_ahead(&self) -> i32 {
        self.minutes_ahead.get()
    }
}

#[derive(Clone)]
pub struct Device {
    pub storage: Rc<Memory>,
    pub archive: Rc<Archive>,
    pub clock: Rc<StillClock>,
    pub wipes_weekly: bool,
    entropy: Rc<Cell<u64>>,
}

impl Device {
    /// No two devices draw the same ids.
    pub fn new() -> Self {
        static DEVICES: AtomicU64 = AtomicU64::new(1);
        let entropy = Cell::new(DEVICES.fetch_add(1, Ordering::Relaxed) << 32);
        let (storage, archive, clock) = Default::default();
        Self { storage, archive, clock, wipes_weekly: false, entropy: entropy.into() }
    }

    /// A device whose storage holds this JSON object's entries.
    pub fn holding(fixture: &str) -> Self {
        let device = Self::new();
        device.storage.entries.replace(serde_json::from_str(fixture).unwrap());
        device
    }

    pub fn fresh_entropy(&self) -> u64 {
        self.entropy.replace(self.entropy.get() + 1)
    }

    pub fn put(&self, key: &str, value: &str) {
        self.storage.set(key, value).unwrap();
    }

    /// Refuses writes until something is removed, or lifts that limit.
    pub fn set_full(&self, is_full: bool) {
        self.storage.room.set(is_full.then(|| self.storage.keys().len()));
        self.archive.is_full.set(is_full);
    }

    /// Every key and value, first the archive's and then those in storage.
    pub fn entries(&self) -> Vec<(String, String)> {
        self.archive.lines().into_iter().chain(self.storage.entries.borrow().clone()).collect()
    }

    /// The value that was written last under a key.
    pub fn value(&self, key: &str) -> Option<String> {
        self.entries().into_iter().rfind(|it| it.0 == key).map(|it| it.1)
    }

    /// The readable games with their slots, newest first. It follows `docs/formats.md`, and uses
    /// none of the app's code.
    pub fn games(&self) -> Vec<(u64, GameRecord)> {
        let mut games = Vec::new();
        for (key, value) in self.entries() {
            if let Some(numbers) = key.strip_prefix("mancala.game.")
                && let Some(record) = GameRecord::from_json(&value).ok().or_else(|| linked(&value))
            {
                let numbers: Vec<u64> = numbers.split('.').map(|it| it.parse().unwrap()).collect();
                games.push((numbers[0], numbers[1], record));
            }
        }
        games.sort_by_key(|&(order, ..)| order);
        games.into_iter().rev().map(|(_, slot, record)| (slot, record)).collect()
    }

    /// The moves of every stored game that has any, newest first.
    pub fn stored(&self) -> Vec<String> {
        let games = self.games().into_iter().map(|(_, record)| record.game.digits());
        games.filter(|moves| !moves.is_empty()).collect()
    }
}

fn linked(fragment: &str) -> Option<GameRecord> {
    let Ok(Shared::Game(record)) = Shared::read(&format!("#{fragment}")) else { return None };
    Some(record)
}

/// A game with no id, from a digit for each move.
pub fn record(moves: &str, first: Side, players: Players) -> GameRecord {
    let mut game = Game::new(first);
    for digit in moves.bytes() {
        game.sow(Pit::new(digit - b'0').unwrap()).unwrap();
    }
    GameRecord::new(game, players)
}
