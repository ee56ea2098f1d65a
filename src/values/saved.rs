//! Values that a game keeps between runs.

use super::limits::{SAVED_BYTES, SAVED_VALUES};
use super::message::message;
use super::words::one_word;
use std::rc::Rc;

/// All of a game's saved values. Snapshots share those that have not changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub entries: Vec<Rc<SavedValue>>,
}

#[derive(Debug, PartialEq)]
pub struct SavedValue {
    /// As a replay spells it.
    pub name: String,
    pub value: String,
}

impl Saved {
    pub fn get(&self, name: &str) -> Option<&str> {
        let name = one_word(name);
        let entry = self.entries.iter().find(|entry| entry.name == name)?;
        Some(&entry.value)
    }

    #[track_caller]
    pub fn set(&mut self, name: &str, value: String) {
        if value.len() > SAVED_BYTES {
            let problem = message!(
                "what is saved as \"{name}\" is too long. A value or a whole list may have {most} bytes at most.",
                name,
                most = SAVED_BYTES
            );
            problem.panic();
        }
        let entry = SavedValue {
            name: one_word(name),
            value,
        };
        if let Some(old) = self.entries.iter_mut().find(|old| old.name == entry.name) {
            if old.value != entry.value {
                *old = Rc::new(entry);
            }
            return;
        }
        if self.entries.len() >= SAVED_VALUES {
            let problem = message!(
                "\"{name}\" is one name too many. A game may save {most} values or lists at most.",
                name,
                most = SAVED_VALUES
            );
            problem.panic();
        }
        self.entries.push(Rc::new(entry));
    }
}
