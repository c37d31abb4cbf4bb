//! What the tabs of one browser share: storage and a clock.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::atomic::{AtomicU64, Ordering},
};

use app::{Clock, Refused, Storage};
use kalah::{Game, GameRecord, Line, Pit, Players, Side};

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
    pub clock: Rc<StillClock>,
    entropy: Rc<Cell<u64>>,
}

impl Device {
    /// No two devices draw the same ids.
    pub fn new() -> Self {
        static DEVICES: AtomicU64 = AtomicU64::new(1);
        let entropy = Cell::new(DEVICES.fetch_add(1, Ordering::Relaxed) << 32);
        Self { storage: Rc::default(), clock: Rc::default(), entropy: entropy.into() }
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
    }

    /// The readable games with their slots, newest first. It follows `docs/formats.md`, and uses
    /// none of the app's code.
    pub fn games(&self) -> Vec<(u64, GameRecord)> {
        let mut games = Vec::new();
        for (key, value) in self.storage.entries.borrow().iter() {
            if let Some(numbers) = key.strip_prefix("mancala.game.")
                && let Ok(record) = GameRecord::from_json(value)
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
        let games = self.games().into_iter().map(|(_, record)| digits(&record.game));
        games.filter(|moves| !moves.is_empty()).collect()
    }
}

/// A game with no id, from a digit for each move.
pub fn record(moves: &str, first: Side, players: Players) -> GameRecord {
    let mut game = Game::new(first);
    for digit in moves.bytes() {
        game.sow(Pit::new(digit - b'0').unwrap()).unwrap();
    }
    GameRecord::new(game, players)
}

pub fn digits(line: &Line) -> String {
    line.sowings().iter().map(|sowing| sowing.pit().to_string()).collect()
}
