//! Cuts a failing game down to the few events that matter.

use super::runner::{Pace, Runner};
use super::script::{Action, Script};
use crate::judge::verdict::Kind;
use anyhow::Result;
use std::mem::discriminant;
use std::time::{Duration, Instant};

const MOST_TRIES: usize = 3000;
const MOST_TIME: Duration = Duration::from_secs(8);

struct Shrinker<'a, 'b> {
    runner: &'a mut Runner<'b>,
    failure: &'a Kind,
    best: Script,
    tries: usize,
    started: Instant,
}

/// The shortest script that it finds with the same failure.
pub fn shrink(runner: &mut Runner, script: Script, failure: &Kind) -> Result<Script> {
    let mut shrinker = Shrinker {
        runner,
        failure,
        best: script,
        tries: 0,
        started: Instant::now(),
    };
    loop {
        let before = shrinker.best.clone();
        shrinker.drop_steps()?;
        shrinker.shorten_waits()?;
        if shrinker.best == before {
            return Ok(before);
        }
    }
}

impl Shrinker<'_, '_> {
    /// Tries without all the steps, then without each half, each quarter, and so on.
    fn drop_steps(&mut self) -> Result<()> {
        let mut count = self.best.steps.len();
        while count > 1 {
            self.drop_steps_in_groups_of(count)?;
            count = count.div_ceil(2);
        }
        self.drop_steps_in_groups_of(1)
    }

    fn drop_steps_in_groups_of(&mut self, count: usize) -> Result<()> {
        let mut first = 0;
        while first < self.best.steps.len() {
            let mut shorter = self.best.clone();
            let end = shorter.steps.len().min(first + count);
            shorter.steps.drain(first..end);
            if !self.keep_if_it_fails(shorter)? {
                first += count;
            }
        }
        Ok(())
    }

    /// Tries to take out the wait before each step, or else half of it.
    fn shorten_waits(&mut self) -> Result<()> {
        let mut index = 0;
        while index < self.best.steps.len() {
            let wait = wait_before(&self.best, index);
            for frames in [wait, wait / 2] {
                if frames > 0 && self.keep_if_it_fails(without_wait(&self.best, index, frames))? {
                    break;
                }
            }
            index += 1;
        }
        Ok(())
    }

    /// True if the script has the same failure, and so is the best one yet.
    fn keep_if_it_fails(&mut self, script: Script) -> Result<bool> {
        self.tries += 1;
        if self.tries > MOST_TRIES || self.started.elapsed() > MOST_TIME {
            return Ok(false);
        }
        let played = self.runner.play(&script, Pace::Impatient)?;
        if let Some(failure) = &played.failure
            && is_same_failure(failure, self.failure)
        {
            self.best = played.needed_part_of(script);
            return Ok(true);
        }
        Ok(false)
    }
}

/// The numbers in a panic's message may change, so its place is what counts.
fn is_same_failure(a: &Kind, b: &Kind) -> bool {
    match (a, b) {
        (Kind::Panicked { place: a, .. }, Kind::Panicked { place: b, .. }) => a == b,
        (Kind::Error { message: a }, Kind::Error { message: b }) => a == b,
        (Kind::Wrong { expected: a, .. }, Kind::Wrong { expected: b, .. }) => a == b,
        _ => discriminant(a) == discriminant(b),
    }
}

/// How many frames lie between one step and the step before it.
fn wait_before(script: &Script, index: usize) -> u64 {
    let earlier_frame = match index {
        0 => 0,
        _ => script.steps[index - 1].frame,
    };
    (script.steps[index].frame - earlier_frame).saturating_sub(1)
}

/// The same script, without the `count` frames just before one step.
fn without_wait(script: &Script, index: usize, count: u64) -> Script {
    let start_of_cut = script.steps[index].frame - count;
    let moved = |frame: u64| {
        let frames_cut_before_it = frame.saturating_sub(start_of_cut).min(count);
        frame - frames_cut_before_it
    };

    let mut shorter = script.clone();
    for step in &mut shorter.steps {
        if let Action::Hold { frames, .. } = &mut step.action {
            let release = moved(step.frame + *frames);
            *frames = (release - moved(step.frame)).max(1);
        }
        step.frame = moved(step.frame);
    }
    shorter.end -= count;
    shorter
}
