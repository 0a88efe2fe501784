//! A cache with a budget in bytes.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Two generations: when the young one has used the budget, the old one is dropped and the young
/// one takes its place. What is still in use moves back as it is asked for.
pub(super) struct Cache<K, V> {
    young: FxHashMap<K, V>,
    old: FxHashMap<K, V>,
    young_bytes: usize,
    budget: usize,
    weigh: fn(&V) -> usize,
}

impl<K: Hash + Eq + Copy, V> Cache<K, V> {
    pub fn new(budget: usize, weigh: fn(&V) -> usize) -> Cache<K, V> {
        Cache { young: FxHashMap::default(), old: FxHashMap::default(), young_bytes: 0, budget, weigh }
    }

    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        self.young.entry(key).or_insert_with(|| {
            let value = self.old.remove(&key).unwrap_or_else(make);
            self.young_bytes += (self.weigh)(&value);
            value
        })
    }

    pub fn peek(&self, key: K) -> Option<&V> {
        self.young.get(&key).or_else(|| self.old.get(&key))
    }

    /// Call between frames.
    pub fn age(&mut self) {
        if self.young_bytes > self.budget {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
    }
}
