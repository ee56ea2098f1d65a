//! Limits how often each pupil or computer may do something.

use crate::base::locking::locked;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

pub struct Rate {
    /// The tries that each starts with, and the most that can be saved up.
    pub at_once: f64,
    /// How fast used tries come back.
    pub each_second: f64,
}

struct Balance {
    tries: f64,
    counted_at: Instant,
}

pub struct RateLimit<Who> {
    rate: Rate,
    balances: Mutex<HashMap<Who, Balance>>,
}

impl<Who: Hash + Eq> RateLimit<Who> {
    pub fn new(rate: Rate) -> Self {
        RateLimit {
            rate,
            balances: Mutex::default(),
        }
    }

    /// Uses up one try. False if none is left.
    pub fn take(&self, who: Who) -> bool {
        self.change_tries(who, |tries| {
            let has_one = *tries >= 1.0;
            if has_one {
                *tries -= 1.0;
            }
            has_one
        })
    }

    /// Uses up one try. If none is left, it waits for one, behind those who are waiting already.
    pub fn wait_and_take(&self, who: Who) {
        let owed = self.change_tries(who, |tries| {
            *tries -= 1.0;
            -*tries
        });
        if owed > 0.0 {
            thread::sleep(Duration::from_secs_f64(owed / self.rate.each_second));
        }
    }

    fn change_tries<T>(&self, who: Who, change: impl FnOnce(&mut f64) -> T) -> T {
        let mut balances = locked(&self.balances);
        let now = Instant::now();
        let balance = balances.entry(who).or_insert(Balance {
            tries: self.rate.at_once,
            counted_at: now,
        });
        let seconds = now.duration_since(balance.counted_at).as_secs_f64();
        let earned = seconds * self.rate.each_second;
        balance.tries = self.rate.at_once.min(balance.tries + earned);
        balance.counted_at = now;
        change(&mut balance.tries)
    }

    /// For a try that turned out not to count.
    pub fn give_back(&self, who: &Who) {
        if let Some(balance) = locked(&self.balances).get_mut(who) {
            balance.tries += 1.0;
        }
    }
}
