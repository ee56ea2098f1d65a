//! Plays stories on a game, by lockstep's `trial`, and starts it again whenever one has killed it.

use super::story::Story;
use crate::compile::Program;
use crate::judge::answer::Answer;
use crate::judge::pilot::Pilot;
use crate::judge::{Kind, mishap};
use anyhow::Result;
use std::ffi::OsString;
use std::time::{Duration, Instant};

const FRAMES_PER_DRAWING: u64 = 19;
/// A game that is not stuck speaks five times in this.
const SHORT_WAIT: Duration = Duration::from_millis(250);
/// Well within the time that a pilot gives one process.
const LONGEST_LIFE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub enum Pace {
    /// It draws some frames, and gives up at this time, if there is one.
    Quick(Option<Instant>),
    /// Quick, and so ready to call a game stuck that it may be wrong.
    Hasty,
    /// In a new process, it draws every frame, and knows the very frame of any failure.
    Careful,
}

pub struct Played {
    /// The last that is known to have begun.
    pub frame: u64,
    pub failure: Option<Kind>,
    /// What the last frame watched.
    pub last: Answer,
}

pub struct Runner<'a> {
    program: &'a Program,
    flags: &'a [OsString],
    pilot: Option<(Pilot, Instant)>,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, flags: &'a [OsString]) -> Runner<'a> {
        Runner {
            program,
            flags,
            pilot: None,
        }
    }

    /// Gives the game's first answer, from frame 0 with this seed.
    pub fn start(&mut self, seed: u64) -> Result<Result<Answer, Kind>> {
        let mut command = self.program.confined();
        command.args(self.flags).args(["--seed", &seed.to_string()]);
        let mut pilot = Pilot::start(&mut command)?;
        let first = pilot.answer()?;
        self.pilot = first.is_ok().then(|| (pilot, Instant::now()));
        Ok(first)
    }

    pub fn play(&mut self, story: &Story, pace: Pace) -> Result<Played> {
        let mut played = Played {
            frame: 0,
            failure: None,
            last: Answer::default(),
        };
        let is_careful = matches!(pace, Pace::Careful);
        let is_fresh = |(_, born): &(Pilot, Instant)| born.elapsed() < LONGEST_LIFE;
        if is_careful || !self.pilot.as_ref().is_some_and(is_fresh) {
            played.failure = self.start(story.seed)?.err();
        }
        let Some((mut pilot, born)) = self.pilot.take() else {
            return Ok(played);
        };
        let every = if is_careful { 1 } else { FRAMES_PER_DRAWING };
        let lines = story.replay("").replace('\n', "\t");
        pilot.tell(&format!("trial {every}\t{lines}\n"));
        loop {
            let answer = match pace {
                Pace::Hasty => pilot.answer_within(SHORT_WAIT)?,
                _ => pilot.answer()?,
            };
            let answer = match answer {
                Ok(answer) => answer,
                // Neither is a failure: `std::process::exit(0)` is a way to quit.
                Err(Kind::Ended | Kind::Slow) => return Ok(played),
                Err(kind) => {
                    played.failure = Some(kind);
                    return Ok(played);
                }
            };
            let frame = answer.all("frame").next().unwrap_or_default().concat();
            played.frame = frame.parse().unwrap_or(played.frame);
            let ending = answer.all("trial").next();
            if let Some(ending) = ending {
                (played.failure, played.last) = (failure_of(&ending), answer);
                self.pilot = Some((pilot, born));
                return Ok(played);
            }
            if matches!(pace, Pace::Quick(Some(deadline)) if Instant::now() > deadline) {
                return Ok(played);
            }
        }
    }
}

impl Played {
    /// The frame up to which its story must be kept, for the failure to be in it.
    pub fn last_needed(&self, story: &Story) -> u64 {
        // A game that died could not say where it had got to.
        if self.last.0.is_empty() {
            story.end
        } else {
            self.frame
        }
    }
}

fn failure_of(ending: &[String]) -> Option<Kind> {
    match ending {
        [ok, ..] if ok == "ok" => None,
        [nan, name] if nan == "nan" => Some(Kind::wrong(
            format!("{name} is a number"),
            format!("{name} is NaN, \"not a number\". That comes from sums such as 0.0 / 0.0"),
        )),
        fault => Some(mishap::of_fault(fault)),
    }
}
