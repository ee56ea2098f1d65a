//! Who hears the probes of the frame that is being played.

use super::changes::{ChangeSearch, StepId};
use super::step_log::StepLog;
use crate::engine::lockstep::answer::Answer;
use crate::platform::{host, program};
use std::cell::RefCell;

/// A frame with more steps is taken for an endless loop.
const MOST_LOGGED_STEPS: u64 = 20_000_000;
/// The same for a frame that is only played on the way. It may be one that makes a huge world.
const MOST_STEPS: u64 = 200_000_000;
/// A slow computer takes so long to reach those limits that its page would give up first.
const STEPS_BETWEEN_SIGNS_OF_LIFE: u64 = 1 << 18;

#[derive(Default)]
pub enum Listener {
    #[default]
    Nobody,
    Steps(StepLog),
    Changes(ChangeSearch),
    Line {
        sites: Vec<usize>,
        last_step: Option<u64>,
    },
}

impl Listener {
    pub fn last_step_of_line(&self) -> Option<u64> {
        match self {
            Listener::Line { last_step, .. } => *last_step,
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Playing {
    pub listener: Listener,
    /// How many of the game's functions have begun and not ended.
    pub depth: usize,
    frame: u64,
    steps: u64,
}

thread_local! {
    static PLAYING: RefCell<Playing> = RefCell::default();
}

/// `None` inside another such call. A probe may run a learner's own `Debug`, whose lines are no
/// steps of the game.
pub fn with_playing<T>(work: impl FnOnce(&mut Playing) -> T) -> Option<T> {
    PLAYING.with(|playing| Some(work(&mut *playing.try_borrow_mut().ok()?)))
}

/// Starts the count of steps.
pub fn begin_frame(frame: u64, listener: Listener) {
    let fresh = Playing {
        listener,
        frame,
        ..Playing::default()
    };
    PLAYING.set(fresh);
}

pub fn take_listener() -> Listener {
    PLAYING.with_borrow_mut(|playing| std::mem::take(&mut playing.listener))
}

impl Playing {
    /// Gives the step, and its index in the log if it is kept there.
    pub fn add_step(&mut self, site: usize) -> (StepId, Option<usize>) {
        let number = self.steps;
        self.steps += 1;
        let id = StepId { number, site };
        let mut index = None;
        let mut most_steps = MOST_STEPS;
        match &mut self.listener {
            Listener::Steps(log) => {
                index = log.add(id, self.depth.saturating_sub(1));
                most_steps = MOST_LOGGED_STEPS;
            }
            Listener::Line { sites, last_step } if sites.contains(&site) => {
                *last_step = Some(number);
            }
            _ => {}
        }
        if self.steps.is_multiple_of(STEPS_BETWEEN_SIGNS_OF_LIFE) {
            host::will_play(self.frame);
        }
        if self.steps > most_steps {
            self.fail("endless", &most_steps.to_string(), "");
        }
        (id, index)
    }

    /// Gives the steps so far, and ends the program. In a page, a panic cannot be caught.
    pub fn fail(&mut self, kind: &str, words: &str, place: &str) -> ! {
        let mut answer = Answer::default();
        if let Listener::Steps(log) = &mut self.listener {
            log.keep_newest();
            log.describe(&mut answer);
        }
        if let Listener::Changes(search) = &self.listener {
            for change in search.so_far() {
                let (number, site) = (change.step.number.to_string(), change.step.site.to_string());
                answer.line("change-so-far", &[&number, &site, &change.old, &change.new]);
            }
        }
        answer.line("fault", &[kind, words, place, &self.frame.to_string()]);
        answer.send();
        program::exit(1)
    }
}
