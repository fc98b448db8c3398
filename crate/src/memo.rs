//! A cache for a function of a few small keys.

use std::{cell::RefCell, rc::Rc};

/// Searched in order: with a handful of keys that beats hashing.
pub struct Memo<K, V>(RefCell<Vec<(K, Rc<V>)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Rc<V> {
        if let Some((_, value)) = self.0.borrow().iter().find(|(known, _)| *known == key) {
            return Rc::clone(value);
        }
        let value = Rc::new(make());
        self.0.borrow_mut().push((key, Rc::clone(&value)));
        value
    }
}
