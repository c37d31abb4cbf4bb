//! Caches the coach's answers, because the page asks for them again each time it draws.

use std::{cell::RefCell, collections::HashMap, hash::Hash};

/// A cache that fills through a shared reference.
#[derive(Clone, Debug)]
pub struct Memo<K, V>(RefCell<HashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// The remembered answer, or else that of `work`, which is remembered unless it fails.
    pub fn get_or_try<E>(&self, key: K, work: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        if let Some(known) = self.0.borrow().get(&key) {
            return Ok(known.clone());
        }
        let answer = work()?;
        self.0.borrow_mut().insert(key, answer.clone());
        Ok(answer)
    }

    pub fn get_or(&self, key: K, work: impl FnOnce() -> V) -> V {
        let Ok(answer) = self.get_or_try(key, || Ok::<_, std::convert::Infallible>(work()));
        answer
    }
}
