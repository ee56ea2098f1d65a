//! Cuts a failing game down to the few events that matter.

use super::runner::{Pace, Runner};
use super::story::{Act, Story};
use crate::judge::Kind;
use anyhow::Result;
use std::time::{Duration, Instant};

const MOST_TRIES: usize = 3000;
const MOST_TIME: Duration = Duration::from_secs(8);

struct Shrinker<'a, 'b> {
    runner: &'a mut Runner<'b>,
    failure: &'a Kind,
    best: Story,
    tries: usize,
    started: Instant,
}

/// The shortest story that it finds with the same failure.
pub fn shrink(runner: &mut Runner, story: Story, failure: &Kind) -> Result<Story> {
    let mut shrinker = Shrinker {
        runner,
        failure,
        best: story,
        tries: 0,
        started: Instant::now(),
    };
    loop {
        let before = shrinker.best.clone();
        shrinker.drop_acts()?;
        shrinker.close_gaps()?;
        if shrinker.best == before {
            return Ok(before);
        }
    }
}

/// The numbers in a panic's message may change, so its place is what counts.
pub fn is_same(a: &Kind, b: &Kind) -> bool {
    match (a, b) {
        (Kind::Panicked { place: a, .. }, Kind::Panicked { place: b, .. })
        | (Kind::Error { message: a }, Kind::Error { message: b })
        | (Kind::Wrong { expected: a, .. }, Kind::Wrong { expected: b, .. }) => a == b,
        _ => std::mem::discriminant(a) == std::mem::discriminant(b),
    }
}

impl Shrinker<'_, '_> {
    /// Keeps the story if it still fails.
    fn attempt(&mut self, story: Story) -> Result<bool> {
        self.tries += 1;
        if self.tries > MOST_TRIES || self.started.elapsed() > MOST_TIME {
            return Ok(false);
        }
        let played = self.runner.play(&story, Pace::Hasty)?;
        let fails = (played.failure.as_ref()).is_some_and(|it| is_same(it, self.failure));
        if fails {
            let end = played.last_needed(&story);
            self.best = story.cut_at(end);
        }
        Ok(fails)
    }

    /// Tries without all the acts, then without each half, each quarter, and so on.
    fn drop_acts(&mut self) -> Result<()> {
        let mut size = self.best.acts.len();
        while size > 0 {
            let mut first = 0;
            while first < self.best.acts.len() {
                let mut story = self.best.clone();
                story.acts.drain(first..story.acts.len().min(first + size));
                if !self.attempt(story)? {
                    first += size;
                }
            }
            size = if size == 1 { 0 } else { size.div_ceil(2) };
        }
        Ok(())
    }

    /// Tries to shorten the wait before each act, and so all that follows it.
    fn close_gaps(&mut self) -> Result<()> {
        let mut index = 0;
        while let Some(&(frame, _)) = self.best.acts.get(index) {
            let before = index.checked_sub(1).map_or(0, |it| self.best.acts[it].0);
            let gap = (frame - before).saturating_sub(1);
            for cut in [gap, gap / 2] {
                if cut > 0 && self.attempt(sooner(&self.best, index, cut))? {
                    break;
                }
            }
            index += 1;
        }
        Ok(())
    }
}

/// The same story, without the `cut` frames before one act.
fn sooner(story: &Story, index: usize, cut: u64) -> Story {
    let (mut story, after) = (story.clone(), story.acts[index].0);
    let moved = |frame: u64| frame - frame.saturating_sub(after - cut).min(cut);
    for (frame, act) in &mut story.acts {
        if let Act::Hold(_, frames) = act {
            *frames = (moved(*frame + *frames) - moved(*frame)).max(1);
        }
        *frame = moved(*frame);
    }
    story.end -= cut;
    story
}
