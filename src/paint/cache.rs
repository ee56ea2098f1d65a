//! Keeps recently drawn sprites, and forgets the rest.

use super::sprite::Sprite;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

/// One frame that needs more than this makes its sprites again, rather than fill the memory.
const MOST_BYTES: usize = 128 * 1024 * 1024;

/// Two generations: when the young one is full, the old one is dropped and the young one takes
/// its place. A sprite that is still in use moves back to the young one.
pub struct SpriteCache<K> {
    young: HashMap<K, Rc<Sprite>>,
    old: HashMap<K, Rc<Sprite>>,
    young_bytes: usize,
    budget: usize,
}

impl<K: Hash + Eq> SpriteCache<K> {
    pub fn new(budget: usize) -> Self {
        SpriteCache {
            young: HashMap::new(),
            old: HashMap::new(),
            young_bytes: 0,
            budget,
        }
    }

    pub fn get(
        &mut self,
        key: K,
        make: impl FnOnce() -> anyhow::Result<Sprite>,
    ) -> anyhow::Result<Rc<Sprite>> {
        if let Some(sprite) = self.young.get(&key) {
            return Ok(sprite.clone());
        }
        let sprite = match self.old.remove(&key) {
            Some(sprite) => sprite,
            None => Rc::new(make()?),
        };
        if self.young_bytes < MOST_BYTES {
            self.young_bytes += sprite.bytes() + size_of::<Sprite>();
            self.young.insert(key, sprite.clone());
        }
        Ok(sprite)
    }

    /// Ageing only between frames means that all that one frame draws is there for the next.
    pub fn end_frame(&mut self) {
        if self.young_bytes > self.budget {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
    }
}
