//! The game's window, from one build to the next.

use super::flags;
use crate::base::files;
use crate::compile::Program;
use crate::compile::program::{ask_to_close, wait_or_kill};
use crate::syntax::ProgramOutline;
use crate::terminal::Context;
use crate::terminal::game::Game;
use crate::terminal::window_questions::Questions;
use anyhow::{Context as _, Result};
use arcade::internal::message;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::{Duration, SystemTime};

const TIME_TO_CLOSE: Duration = Duration::from_secs(3);

/// The flags that the recording takes over, once there is one. Each has a value after it.
const RECORDED_FLAGS: [&str; 3] = ["--replay", "--pause-at", "--seed"];

/// A frame of a replay, at which the game opens paused.
pub struct Pause {
    pub replay: PathBuf,
    pub frame: u64,
}

/// The game that is open, and the recording that carries its input over to the next one.
pub struct Window {
    running: Option<Child>,
    /// The last build that compiled.
    program: Option<Program>,
    /// Those of the game that was opened last.
    pub questions: Option<Questions>,
    flags: Vec<OsString>,
    recording: PathBuf,
    /// The recording's date before this watch began. An older watch's input is not picked up.
    stale_date: Option<SystemTime>,
}

impl Window {
    pub fn new(context: &Context, game: &Game, flags: &[OsString]) -> Result<Window> {
        // Writing it makes the folder too.
        files::write(&context.work.game_file(&game.name, "notice"), "")?;
        let mut flags = flags.to_vec();
        let recording = match flags::take(&mut flags, "--record") {
            Some(file) => PathBuf::from(file),
            None => context.work.game_file(&game.name, "watch.replay"),
        };
        Ok(Window {
            running: None,
            program: None,
            questions: None,
            flags,
            stale_date: files::date(&recording),
            recording,
        })
    }

    /// Opens the new build. Returns the frame at which it is paused, if it had been open before.
    pub fn reopen(
        &mut self,
        context: &Context,
        game: &Game,
        program: Program,
    ) -> Result<Option<u64>> {
        // The game finishes its recording as it closes.
        self.close();
        let frame = if uses_library(&program) {
            self.last_frame()
        } else {
            None
        };
        let pause = frame.map(|frame| Pause {
            replay: self.recording.clone(),
            frame,
        });
        self.program = Some(program);
        self.open(context, game, pause)?;
        Ok(frame)
    }

    /// Opens the last build that compiled, if there is one.
    pub fn open(&mut self, context: &Context, game: &Game, pause: Option<Pause>) -> Result<()> {
        self.close();
        let Some(program) = &self.program else {
            return Ok(());
        };
        let mut command = game.command(context, program);
        let questions = Questions::new(context, game, program)?;
        questions.add_variables(&mut command);
        self.questions = Some(questions);
        let child = command
            .args(self.flags_for(program, pause))
            .env(
                "ARCADE_NOTICE",
                context.work.game_file(&game.name, "notice"),
            )
            .env(
                "ARCADE_WINDOW",
                context.work.game_file(&game.name, "window"),
            )
            .stdin(Stdio::null())
            .spawn()
            .context(message!("the game could not be started."))?;
        self.running = Some(child);
        Ok(())
    }

    fn flags_for(&self, program: &Program, pause: Option<Pause>) -> Vec<OsString> {
        let mut flags = self.flags.clone();
        if let Some(pause) = pause {
            for name in RECORDED_FLAGS {
                flags::take(&mut flags, name);
            }
            flags::add(&mut flags, "--replay", pause.replay);
            flags::add(&mut flags, "--pause-at", pause.frame.to_string());
        }
        // A program on bare SDL takes no flags, so it starts afresh.
        if uses_library(program) {
            flags::add(&mut flags, "--record", &self.recording);
        }
        flags
    }

    fn close(&mut self) {
        if let Some(mut child) = self.running.take() {
            ask_to_close(&mut child);
            wait_or_kill(&mut child, TIME_TO_CLOSE);
        }
    }

    /// The frame that was on show when the game last closed.
    fn last_frame(&self) -> Option<u64> {
        if files::date(&self.recording) == self.stale_date {
            return None;
        }
        let replay = files::read_text(&self.recording).ok()?;
        let last_line = replay.lines().last()?;
        last_line.strip_prefix("end ")?.parse().ok()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.close();
    }
}

fn uses_library(program: &Program) -> bool {
    ProgramOutline::of(&program.sources).names_crate("arcade")
}
