//! What the board shows of each pupil, beside their progress. A restart forgets it.

use crate::base::locking::locked;
use crate::class::roll::Seat;
use crate::compile::Built;
use crate::judge::{Kind, Verdict};
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Instant;

const MOST_LETTERS_OF_A_CAUSE: usize = 300;

#[derive(Clone, Default)]
pub struct Activity {
    pub last_call: Option<Instant>,
    /// The program that they last opened, ran or checked.
    pub program: Option<String>,
    /// By the program's name.
    pub troubles: HashMap<String, Trouble>,
}

/// Failures in a row.
#[derive(Clone)]
pub struct Trouble {
    pub since: Instant,
    pub count: usize,
    /// Of the latest failure.
    pub cause: String,
    has_failed_a_check: bool,
}

#[derive(Default)]
pub struct Activities {
    by_pupil: Mutex<HashMap<String, Activity>>,
}

impl Activities {
    pub fn of(&self, seat: &Seat) -> Activity {
        let by_pupil = locked(&self.by_pupil);
        by_pupil.get(&seat.id).cloned().unwrap_or_default()
    }

    pub fn forget(&self, seat: &Seat) {
        locked(&self.by_pupil).remove(&seat.id);
    }

    pub fn note_call(&self, seat: &Seat) {
        self.change(seat, |activity| activity.last_call = Some(Instant::now()));
    }

    pub fn note_opened(&self, seat: &Seat, name: &str) {
        self.change(seat, |activity| activity.program = Some(name.to_owned()));
    }

    pub fn note_build(&self, seat: &Seat, name: &str, built: &Built) {
        self.note_opened(seat, name);
        self.change(seat, |activity| match built {
            Ok(_) => activity.note_compiled(name),
            Err(refusal) => activity.note_failure(name, &Verdict::from(refusal)),
        });
    }

    pub fn note_check(&self, seat: &Seat, name: &str, verdict: &Verdict) {
        self.note_opened(seat, name);
        self.change(seat, |activity| {
            if verdict.passed() {
                activity.troubles.remove(name);
            } else {
                activity.note_failure(name, verdict);
            }
        });
    }

    fn change(&self, seat: &Seat, change: impl FnOnce(&mut Activity)) {
        let mut by_pupil = locked(&self.by_pupil);
        change(by_pupil.entry(seat.id.clone()).or_default());
    }
}

impl Activity {
    /// That ends the trouble, unless a check has found more than compiler errors.
    fn note_compiled(&mut self, name: &str) {
        if let Some(trouble) = self.troubles.get(name)
            && !trouble.has_failed_a_check
        {
            self.troubles.remove(name);
        }
    }

    fn note_failure(&mut self, name: &str, verdict: &Verdict) {
        let trouble = self.troubles.entry(name.to_owned()).or_insert(Trouble {
            since: Instant::now(),
            count: 0,
            cause: String::new(),
            has_failed_a_check: false,
        });
        trouble.count += 1;
        let cause = verdict.cause();
        trouble.cause = cause.chars().take(MOST_LETTERS_OF_A_CAUSE).collect();
        if !matches!(verdict.kind, Kind::NotCompiled(_)) {
            trouble.has_failed_a_check = true;
        }
    }
}
