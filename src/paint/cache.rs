//! Keeps what was drawn recently, and forgets the rest.

use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::rc::Rc;

/// One frame that needs more than this makes its sprites again, rather than fill the memory.
const MOST_BYTES: usize = 128 * 1024 * 1024;

/// Two generations: when the young one is full, the old one is dropped and the young one takes
/// its place. What is still in use moves back to the young one.
pub struct Cache<K, V> {
    young: FxHashMap<K, Rc<V>>,
    old: FxHashMap<K, Rc<V>>,
    young_bytes: usize,
    budget: usize,
    /// The memory that a value points to.
    bytes_of: fn(&V) -> usize,
}

impl<K: Hash + Eq, V> Cache<K, V> {
    pub fn new(budget: usize, bytes_of: fn(&V) -> usize) -> Self {
        Cache {
            young: FxHashMap::default(),
            old: FxHashMap::default(),
            young_bytes: 0,
            budget,
            bytes_of,
        }
    }

    /// The value for this key. `make` is called only if it is not kept.
    pub fn get(&mut self, key: K, make: &mut dyn FnMut(&K) -> V) -> Rc<V> {
        if let Some(value) = self.young.get(&key) {
            return value.clone();
        }
        let value = self.old.remove(&key).unwrap_or_else(|| Rc::new(make(&key)));
        if self.young_bytes < MOST_BYTES {
            self.young_bytes += (self.bytes_of)(&value) + size_of::<(K, V)>();
            self.young.insert(key, value.clone());
        }
        value
    }

    /// Ageing only between frames means that all that one frame draws is there for the next.
    pub fn end_frame(&mut self) {
        if self.young_bytes > self.budget {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
    }
}
