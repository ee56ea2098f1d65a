//! How much one pupil or one computer may take. `docs/serving.md` states each of these.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub const PUPILS: usize = 400;
pub const SOURCE_BYTES: usize = 200_000;
pub const FILES_OF_A_GAME: usize = 30;
pub const UPLOAD_BYTES: usize = 10_000_000;
pub const ASSET_BYTES: u64 = 20_000_000;
pub const HAND_IN_BYTES: usize = 25_000_000;
pub const FOLDER_BYTES: u64 = 60_000_000;
pub const FOLDER_FILES: usize = 3000;
/// Below the 1,024 open files that a process usually may have.
pub const CONNECTIONS: usize = 600;
pub const CONNECTIONS_OF_AN_ADDRESS: usize = 200;

pub const REQUESTS_OF_AN_ADDRESS: Rate = Rate {
    at_once: 5000.0,
    each_second: 500.0,
};
pub const CALLS_OF_A_PUPIL: Rate = Rate {
    at_once: 100.0,
    each_second: 10.0,
};
pub const WRONG_CODES: Rate = Rate {
    at_once: 10.0,
    each_second: 0.2,
};
pub const NEW_NAMES: Rate = Rate {
    at_once: 60.0,
    each_second: 1.0 / 60.0,
};

/// One request that panics must not stop the others.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Rate {
    at_once: f64,
    each_second: f64,
}

/// What is left to each, and when that was counted.
pub struct Allowance<Who>(Rate, Mutex<HashMap<Who, (f64, Instant)>>);

impl<Who: Hash + Eq> Allowance<Who> {
    pub fn new(rate: Rate) -> Self {
        Allowance(rate, Mutex::default())
    }

    /// False if nothing is left.
    pub fn take(&self, who: Who) -> bool {
        let (Allowance(rate, all), now) = (self, Instant::now());
        let mut all = locked(all);
        let (left, counted) = all.entry(who).or_insert((rate.at_once, now));
        let earned = now.duration_since(*counted).as_secs_f64() * rate.each_second;
        (*left, *counted) = (rate.at_once.min(*left + earned), now);
        let has_one = *left >= 1.0;
        *left -= f64::from(u8::from(has_one));
        has_one
    }

    pub fn give_back(&self, who: &Who) {
        if let Some((left, _)) = locked(&self.1).get_mut(who) {
            *left += 1.0;
        }
    }
}

/// Counts what each holds at this moment.
pub struct Holders<Who>(Mutex<Vec<Who>>);

pub struct Held<'a, Who: PartialEq>(&'a Holders<Who>, Who);

impl<Who: PartialEq + Clone> Holders<Who> {
    pub fn new() -> Self {
        Holders(Mutex::default())
    }

    pub fn hold(&self, who: Who, most_each: usize, most: usize) -> Option<Held<'_, Who>> {
        let mut all = locked(&self.0);
        let has_room = all.len() < most && all.iter().filter(|it| **it == who).count() < most_each;
        has_room.then(|| {
            all.push(who.clone());
            Held(self, who)
        })
    }
}

impl<Who: PartialEq> Drop for Held<'_, Who> {
    fn drop(&mut self) {
        let mut all = locked(&self.0.0);
        if let Some(at) = all.iter().position(|it| *it == self.1) {
            all.swap_remove(at);
        }
    }
}
