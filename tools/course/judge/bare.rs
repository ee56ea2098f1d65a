//! Watches a program that does not use the library, and so cannot be played in lockstep. A copy of
//! it is built with a spy, which reports its frames, sends it events and keeps its clock.

use super::answer::Answer;
use super::lockstep::Lockstep;
use super::process::GameProcess;
use super::spy;
use super::verdict::{Kind, Outcome, Stop, Verdict, When};
use crate::compile::{Compiler, Program};
use arcade::internal::{Message, counted, message};

pub fn with_spy(compiler: &Compiler, program: &Program) -> Outcome<Program> {
    match spy::build(compiler, program)? {
        Ok(copy) => Ok(copy),
        Err(_) => Err(failure(
            message!(
                "the program is one file, and uses `present`, `sleep` and `Instant` as the lesson does."
            ),
            message!(
                "the check could not follow them. Do you have a module, or a function with one of those names?"
            ),
        )),
    }
}

/// What the spy does to the program.
#[derive(Clone, Copy)]
pub enum Case {
    /// Nothing.
    Usual,
    /// The work of each frame takes longer than a whole frame should.
    Slow,
    /// It sends `Event::Quit` after frame 20.
    Quit,
    /// It presses Esc after frame 20.
    Escape,
    /// It starts the smiley at (2, 2).
    Aside,
}

/// One run of the copy with the spy in it.
pub struct Run {
    process: GameProcess,
    /// How many frames it has shown.
    pub frame: u64,
}

impl Run {
    pub fn start(spied: &Program, case: Case) -> Outcome<Run> {
        let mut command = spied.confined();
        command.env("SDL_RENDER_DRIVER", "software");
        command.env("SDL_RENDER_VSYNC", "0");
        match case {
            Case::Usual => command.env_remove("SPY_CASE"),
            Case::Slow => command.env("SPY_CASE", "slow"),
            Case::Quit => command.env("SPY_CASE", "quit"),
            Case::Escape => command.env("SPY_CASE", "escape"),
            Case::Aside => command.env("SPY_CASE", "aside"),
        };
        let process = GameProcess::start(&mut command)?;
        Ok(Run { process, frame: 0 })
    }

    /// What the spy says of the next frame. `None` if the program has ended with no error.
    pub fn next_frame(&mut self) -> Outcome<Option<Answer>> {
        match self.process.reply()? {
            Ok(answer) => {
                self.frame += 1;
                Ok(Some(answer))
            }
            Err(Kind::Ended) => Ok(None),
            Err(Kind::Stuck) => Err(failure(
                message!("`canvas.present()` shows a new frame in every turn of the loop."),
                counted!(
                    "the program showed {count} frame, and then no more.",
                    "the program showed {count} frames, and then no more.",
                    count = self.frame
                ),
            )),
            Err(kind) => Err(Verdict::new(kind, When::Frame(self.frame + 1)).into()),
        }
    }
}

pub fn failure(expected: Message, happened: Message) -> Stop {
    Verdict::new(Kind::wrong(expected, happened), When::Running).into()
}
