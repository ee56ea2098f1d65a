//! Values that a game keeps between runs.

use super::limits::{SAVED_BYTES, SAVED_VALUES};
use super::words::one_word;
use std::rc::Rc;

/// Names and values, as text. Snapshots share what has not changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved(pub Vec<Rc<(String, String)>>);

impl Saved {
    pub fn get(&self, name: &str) -> Option<&str> {
        let name = one_word(name);
        let found = self.0.iter().find(|entry| entry.0 == name);
        found.map(|entry| entry.1.as_str())
    }

    #[track_caller]
    pub fn set(&mut self, name: &str, value: String) {
        assert!(
            value.len() <= SAVED_BYTES,
            "the value of save(\"{name}\", ...) is too long. It may have {SAVED_BYTES} bytes at most."
        );
        let entry = (one_word(name), value);
        match self.0.iter().position(|old| old.0 == entry.0) {
            Some(index) if *self.0[index] == entry => {}
            Some(index) => self.0[index] = Rc::new(entry),
            None => {
                assert!(
                    self.0.len() < SAVED_VALUES,
                    "save(\"{name}\", ...) is one name too many. A game may save {SAVED_VALUES} values at most."
                );
                self.0.push(Rc::new(entry));
            }
        }
    }
}
