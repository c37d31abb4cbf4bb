//! Storage in which a write that is refused still lasts for the visit.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::device::Storage;

pub struct Fallback {
    storage: Rc<dyn Storage>,
    refused: RefCell<BTreeMap<String, String>>,
}

impl Fallback {
    pub fn over(storage: Rc<dyn Storage>) -> Self {
        Self { storage, refused: RefCell::default() }
    }

    /// Every key that starts with `prefix`, and its value.
    pub fn under(&self, prefix: &str) -> BTreeMap<String, String> {
        let refused: Vec<_> = self.refused.borrow().keys().cloned().collect();
        let keys = self.storage.keys().into_iter().chain(refused);
        let wanted = keys.filter(|key| key.starts_with(prefix));
        wanted.filter_map(|key| self.get(&key).map(|value| (key, value))).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.refused.borrow().get(key).cloned().or_else(|| self.storage.get(key))
    }

    pub fn set(&self, key: &str, value: &str) {
        let mut refused = self.refused.borrow_mut();
        match self.storage.set(key, value) {
            Ok(()) => refused.remove(key),
            Err(_) => refused.insert(key.to_owned(), value.to_owned()),
        };
    }

    /// Whether storage took every write.
    pub fn is_all_stored(&self) -> bool {
        self.refused.borrow().is_empty()
    }

    pub fn remove(&self, key: &str) {
        self.refused.borrow_mut().remove(key);
        self.storage.remove(key);
    }
}
