//! The cache for any function of a key.

use std::{cell::RefCell, rc::Rc};

/// The entries in the order that they came, and their indices in the order of their keys.
/// A `BTreeMap` would do, but each kind of one adds kilobytes to the page's first load.
pub struct Memo<K, V> {
    entries: RefCell<Vec<(K, Rc<V>)>>,
    order: RefCell<Vec<u32>>,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { entries: RefCell::default(), order: RefCell::default() }
    }
}

impl<K: Ord, V> Memo<K, V> {
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Rc<V> {
        if let Ok(place) = self.place_of(&key) {
            return Rc::clone(&self.entries.borrow()[self.order.borrow()[place] as usize].1);
        }
        // Making it may add other entries, so its place is found afterwards.
        let value = Rc::new(make());
        let (Ok(place) | Err(place)) = self.place_of(&key);
        self.order.borrow_mut().insert(place, self.len() as u32);
        self.entries.borrow_mut().push((key, Rc::clone(&value)));
        value
    }

    pub fn len(&self) -> usize {
        self.entries.borrow().len()
    }

    fn place_of(&self, key: &K) -> Result<usize, usize> {
        let entries = self.entries.borrow();
        self.order.borrow().binary_search_by(|&index| entries[index as usize].0.cmp(key))
    }
}
