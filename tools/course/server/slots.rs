//! Limits how many things each pupil or computer may have under way at one time.

use crate::base::locking::locked;
use std::sync::Mutex;

pub struct Slots<Who> {
    most_each: usize,
    most_in_all: usize,
    /// One entry for each slot that is taken.
    owners: Mutex<Vec<Who>>,
}

/// It is free again when this is dropped.
pub struct Slot<'a, Who: PartialEq> {
    slots: &'a Slots<Who>,
    owner: Who,
}

impl<Who: PartialEq + Clone> Slots<Who> {
    pub fn new(most_each: usize, most_in_all: usize) -> Self {
        Slots {
            most_each,
            most_in_all,
            owners: Mutex::default(),
        }
    }

    /// `None` if a limit has been reached.
    pub fn take(&self, who: Who) -> Option<Slot<'_, Who>> {
        let mut owners = locked(&self.owners);
        let theirs = owners.iter().filter(|owner| **owner == who).count();
        if theirs >= self.most_each || owners.len() >= self.most_in_all {
            return None;
        }
        owners.push(who.clone());
        Some(Slot {
            slots: self,
            owner: who,
        })
    }
}

impl<Who: PartialEq> Drop for Slot<'_, Who> {
    fn drop(&mut self) {
        let mut owners = locked(&self.slots.owners);
        if let Some(index) = owners.iter().position(|owner| *owner == self.owner) {
            owners.swap_remove(index);
        }
    }
}
