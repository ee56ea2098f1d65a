//! Limits how often each pupil or computer may do something.

use crate::base::locking::locked;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::Instant;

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
        if balance.tries < 1.0 {
            return false;
        }
        balance.tries -= 1.0;
        true
    }

    /// For a try that turned out not to count.
    pub fn give_back(&self, who: &Who) {
        if let Some(balance) = locked(&self.balances).get_mut(who) {
            balance.tries += 1.0;
        }
    }
}
