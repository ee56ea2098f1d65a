//! The game's window, from one build to the next.

use crate::base::files;
use crate::compile::Program;
use crate::compile::program::{ask_to_close, wait_or_kill};
use crate::terminal::Context;
use crate::terminal::game::Game;
use anyhow::{Context as _, Result};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::{Duration, SystemTime};

const TIME_TO_CLOSE: Duration = Duration::from_secs(3);

/// The flags that the recording takes over, once there is one. Each has a value after it.
const RECORDED_FLAGS: [&str; 3] = ["--replay", "--pause-at", "--seed"];

/// The game that is open, and the recording that carries its input over to the next one.
pub struct Window {
    open: Option<Child>,
    program: Option<Program>,
    flags: Vec<OsString>,
    recording: PathBuf,
    /// The recording's date before this watch began. An older watch's input is not picked up.
    stale_date: Option<SystemTime>,
}

impl Window {
    pub fn new(context: &Context, game: &Game, flags: &[OsString]) -> Result<Window> {
        let mut flags = flags.to_vec();
        // Writing it makes the folder too.
        files::write(&context.work.note(&game.name, "notice"), "")?;
        let usual = context.work.note(&game.name, "watch.replay");
        let recording = take_flag(&mut flags, "--record").map_or(usual, PathBuf::from);
        Ok(Window {
            open: None,
            program: None,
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
        self.close();
        let frame = self.last_frame().filter(|_| uses_library(&program));
        self.program = Some(program);
        self.open_at(
            context,
            game,
            frame.map(|frame| (self.recording.clone(), frame)),
        )?;
        Ok(frame)
    }

    /// Opens the last build that compiled, paused at a frame of a replay if one is given.
    pub fn open_at(
        &mut self,
        context: &Context,
        game: &Game,
        moment: Option<(PathBuf, u64)>,
    ) -> Result<()> {
        self.close();
        let Some(program) = &self.program else {
            return Ok(());
        };
        let mut flags = self.flags.clone();
        if let Some((replay, frame)) = moment {
            RECORDED_FLAGS
                .iter()
                .for_each(|flag| drop(take_flag(&mut flags, flag)));
            flags.extend([
                "--replay".into(),
                replay.into(),
                "--pause-at".into(),
                frame.to_string().into(),
            ]);
        }
        // A program on bare SDL takes no flags, so it starts afresh.
        if uses_library(program) {
            flags.extend(["--record".into(), self.recording.clone().into()]);
        }
        let mut command = game.command(context, program);
        command.env("ARCADE_NOTICE", context.work.note(&game.name, "notice"));
        command.env("ARCADE_WINDOW", context.work.note(&game.name, "window"));
        let child = command.args(flags).stdin(Stdio::null()).spawn();
        self.open = Some(child.context("could not start the game")?);
        Ok(())
    }

    fn close(&mut self) {
        if let Some(mut old) = self.open.take() {
            ask_to_close(&mut old);
            wait_or_kill(&mut old, TIME_TO_CLOSE);
        }
    }

    /// The frame that was on show when the game last closed.
    fn last_frame(&self) -> Option<u64> {
        files::date(&self.recording).filter(|date| Some(*date) != self.stale_date)?;
        let replay = files::read_text(&self.recording).ok()?;
        replay.lines().last()?.strip_prefix("end ")?.parse().ok()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.close();
    }
}

fn uses_library(program: &Program) -> bool {
    let source: String = program
        .sources
        .values()
        .map(|bytes| String::from_utf8_lossy(bytes))
        .collect();
    source
        .lines()
        .any(|line| !line.trim_start().starts_with("//") && line.contains("arcade::"))
}

/// Removes `--name VALUE` or `--name=VALUE`, and returns the value.
fn take_flag(flags: &mut Vec<OsString>, name: &str) -> Option<OsString> {
    let joined = format!("{name}=");
    let place = flags
        .iter()
        .position(|flag| flag == name || flag.to_string_lossy().starts_with(&joined))?;
    match flags.remove(place).to_string_lossy().strip_prefix(&joined) {
        Some(value) => Some(value.into()),
        None => (place < flags.len()).then(|| flags.remove(place)),
    }
}
