//! Watches a program that does not use the library, and so cannot be played in lockstep. A copy of
//! it is built with a spy, which reports its frames, sends it events and keeps its clock.

use super::answer::Answer;
use super::pilot::Pilot;
use super::spy;
use super::verdict::{Kind, Outcome, Stop, Verdict, When};
use crate::compile::{Compiler, Program};

/// An exercise's id, and the function that watches its program, with the spy in it.
pub type BareCheck = (&'static str, fn(&Program) -> Outcome);

pub fn with_spy(compiler: &Compiler, program: &Program) -> Outcome<Program> {
    let built = spy::build(compiler, program)?;
    built.map_err(|_| {
        failure(
            "one file, which uses `present`, `sleep` and `Instant` as the lesson does",
            "the check could not follow them. Have you a module, or a function of such a name?",
        )
    })
}

pub struct Run {
    pilot: Pilot,
    /// How many frames it has shown.
    pub frame: u64,
}

impl Run {
    /// With `"quit"` or `"escape"` it is sent that after frame 20. With `"aside"` the smiley
    /// starts at (2, 2).
    pub fn start(spied: &Program, case: Option<&str>) -> Outcome<Run> {
        let mut command = spied.confined();
        command
            .env("SDL_RENDER_DRIVER", "software")
            .env("SDL_RENDER_VSYNC", "0");
        command.envs(case.map(|case| ("SPY_CASE", case)));
        let pilot = Pilot::listen_to(&mut command)?;
        Ok(Run { pilot, frame: 0 })
    }

    /// What the spy says of the next frame. `None` if the program has ended with no error.
    pub fn next_frame(&mut self) -> Outcome<Option<Answer>> {
        match self.pilot.answer()? {
            Ok(answer) => {
                self.frame += 1;
                Ok(Some(answer))
            }
            Err(Kind::Ended) => Ok(None),
            Err(Kind::Stuck) => Err(failure(
                "a new frame in every turn of the loop, from `canvas.present()`",
                &format!("it showed {}, and then no more", self.frame),
            )),
            Err(kind) => Err(Verdict::new(kind, When::Frame(self.frame + 1)).into()),
        }
    }
}

pub fn failure(expected: &str, happened: &str) -> Stop {
    Verdict::new(Kind::wrong(expected, happened), When::Running).into()
}
