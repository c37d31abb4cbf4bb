//! What the app needs of the device. The browser and the tests each supply their own.

use std::{cell::RefCell, rc::Rc};

/// A write that storage refused, being blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Text by key.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// # Errors
    /// If storage is blocked or full.
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
}

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// How far the device's time zone is ahead of UTC now.
    fn minutes_ahead(&self) -> i32 {
        0
    }
}

/// Storage in which a write that is refused still lasts for the visit.
pub struct Fallback {
    storage: Rc<dyn Storage>,
    refused: RefCell<Vec<(String, String)>>,
}

impl Fallback {
    pub fn over(storage: Rc<dyn Storage>) -> Self {
        Self { storage, refused: RefCell::default() }
    }

    /// Every key that starts with this, and its value.
    pub fn under(&self, prefix: &str) -> Vec<(String, String)> {
        let mut entries = self.refused.borrow().clone();
        let refused = entries.len();
        for key in self.storage.keys() {
            if key.starts_with(prefix) && entries[..refused].iter().all(|it| it.0 != key) {
                entries.extend(self.storage.get(&key).map(|value| (key, value)));
            }
        }
        entries.retain(|it| it.0.starts_with(prefix));
        entries
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let refused = self.refused.borrow().iter().find(|it| it.0 == key).map(|it| it.1.clone());
        refused.or_else(|| self.storage.get(key))
    }

    pub fn set(&self, key: &str, value: &str) {
        let mut refused = self.refused.borrow_mut();
        refused.retain(|it| it.0 != key);
        if self.storage.set(key, value).is_err() {
            refused.push((key.to_owned(), value.to_owned()));
        }
    }

    /// Whether storage took every write.
    pub fn is_all_stored(&self) -> bool {
        self.refused.borrow().is_empty()
    }

    pub fn remove(&self, key: &str) {
        self.refused.borrow_mut().retain(|it| it.0 != key);
        self.storage.remove(key);
    }
}

/// A device that keeps nothing and whose clock stands still, for drawing a page that nobody plays.
pub struct Blank;

impl Storage for Blank {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> Result<(), Refused> {
        Ok(())
    }

    fn remove(&self, _: &str) {}
}

impl Clock for Blank {
    fn now(&self) -> u64 {
        0
    }
}
