//! Storage in which a write that is refused lasts for the visit, and can be tried again.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::device::Storage;

pub struct Fallback {
    storage: Rc<dyn Storage>,
    refused: RefCell<BTreeMap<String, RefusedWrite>>,
}

struct RefusedWrite {
    value: String,
    /// What storage held at the time. Another value there is another tab's later write.
    stored: Option<String>,
}

impl Fallback {
    pub fn over(storage: Rc<dyn Storage>) -> Self {
        Self { storage, refused: RefCell::default() }
    }

    pub fn keys(&self) -> Vec<String> {
        let refused = self.refused.borrow();
        let stored = self.storage.keys().into_iter().filter(|key| !refused.contains_key(key));
        stored.chain(refused.keys().cloned()).collect()
    }

    /// The storage itself, without what it refused.
    pub fn beneath(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let refused = self.refused.borrow().get(key).map(|write| write.value.clone());
        refused.or_else(|| self.storage.get(key))
    }

    pub fn set(&self, key: &str, value: &str) {
        let mut refused = self.refused.borrow_mut();
        if self.storage.set(key, value).is_ok() {
            refused.remove(key);
        } else {
            let write = RefusedWrite { value: value.to_owned(), stored: self.storage.get(key) };
            refused.insert(key.to_owned(), write);
        }
    }

    /// Writes what storage refused, in case there is room now.
    pub fn retry_refused(&self) {
        self.refused.borrow_mut().retain(|key, write| {
            let now = self.storage.get(key);
            (now.is_none() || now == write.stored) && self.storage.set(key, &write.value).is_err()
        });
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
