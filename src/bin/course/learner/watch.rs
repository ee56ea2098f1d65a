//! `watch`: on each save, build, check, and reopen the game where it was.

use super::play::Game;
use super::verdict::judge_and_report;
use crate::build::Program;
use crate::build::program::{ask_to_close, wait_or_kill};
use crate::command::{Context, say, tell};
use crate::files;
use anyhow::{Context as _, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitCode, Stdio};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

const POLL: Duration = Duration::from_millis(150);
const TIME_TO_CLOSE: Duration = Duration::from_secs(3);

/// The flags that the recording takes over, once there is one. Each has a value after it.
const RECORDED_FLAGS: [&str; 3] = ["--replay", "--pause-at", "--seed"];

pub fn run(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let (game, flags) = Game::to_play(context, arguments)?;
    let mut window = Window::new(context, &game, flags)?;
    let mut seen = snapshot(context, &game);
    loop {
        say!("\n---------- Building {} ----------\n", game.name);
        // The next save may mend whatever went wrong, so nothing here ends the watch.
        if let Err(error) = refresh(context, &game, &mut window) {
            tell!("error: {error:#}");
        }
        say!(
            "\nWaiting for you to save {}. Ctrl-C stops.",
            files::shown(&game.source(context))
        );
        seen = next_save(context, &game, seen);
    }
}

fn refresh(context: &Context, game: &Game, window: &mut Window) -> Result<()> {
    let built = game.build(context)?;
    match (&game.exercise, &built) {
        (Some(exercise), _) => drop(judge_and_report(context, exercise, &built)?),
        (None, Ok(program)) => program
            .warnings
            .iter()
            .take(1)
            .for_each(|warning| say!("{warning}")),
        (None, Err(refusal)) => say!("{}", refusal.message),
    }
    // After a compile error the old game stays open.
    built.map_or(Ok(()), |program| window.reopen(context, game, program))
}

type Snapshot = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// The size and date of each file that the game is made from.
fn snapshot(context: &Context, game: &Game) -> Snapshot {
    fn add(path: &Path, depth: usize, found: &mut Snapshot) {
        match fs::metadata(path) {
            // Editors keep their own notes in hidden files.
            _ if depth > 5 || files::stem(path).starts_with('.') => {}
            Ok(file) if file.is_file() => {
                found.push((path.to_owned(), file.len(), file.modified().ok()))
            }
            _ => files::entries(path)
                .iter()
                .for_each(|inner| add(inner, depth + 1, found)),
        }
    }
    let mut source = game.source(context);
    if source.ends_with("main.rs") {
        source.pop();
    }
    let mut found = Vec::new();
    add(&source, 0, &mut found);
    add(&context.work.assets(), 0, &mut found);
    found
}

/// Waits for a change, and then for quiet: some editors save in several steps.
fn next_save(context: &Context, game: &Game, seen: Snapshot) -> Snapshot {
    let mut last = seen.clone();
    loop {
        thread::sleep(POLL);
        let now = snapshot(context, game);
        if now != seen && now == last {
            return now;
        }
        last = now;
    }
}

/// The game that is open, and the recording that carries its input over to the next one.
struct Window {
    open: Option<(Child, Program)>,
    flags: Vec<OsString>,
    recording: PathBuf,
    /// The recording's date before this watch began. An older watch's input is not picked up.
    stale_date: Option<SystemTime>,
}

impl Window {
    fn new(context: &Context, game: &Game, flags: &[OsString]) -> Result<Window> {
        let mut flags = flags.to_vec();
        let folder = context.work.folder.join("replays");
        fs::create_dir_all(&folder)
            .with_context(|| format!("could not make {}", files::shown(&folder)))?;
        let usual = folder.join(format!("{}.watch.replay", game.name));
        let recording = take_flag(&mut flags, "--record").map_or(usual, PathBuf::from);
        Ok(Window {
            open: None,
            flags,
            stale_date: date_of(&recording),
            recording,
        })
    }

    fn reopen(&mut self, context: &Context, game: &Game, program: Program) -> Result<()> {
        if let Some((mut old, _program)) = self.open.take() {
            ask_to_close(&mut old);
            wait_or_kill(&mut old, TIME_TO_CLOSE);
        }
        let mut flags = self.flags.clone();
        // A program on bare SDL takes no flags, so it starts afresh.
        if uses_library(&files::read_text(&game.source(context))?) {
            if let Some(frame) = self.last_frame() {
                RECORDED_FLAGS
                    .iter()
                    .for_each(|flag| drop(take_flag(&mut flags, flag)));
                flags.extend(["--replay".into(), self.recording.clone().into()]);
                flags.extend(["--pause-at".into(), frame.to_string().into()]);
                say!(
                    "\nReopened at frame {frame}, paused. Press P to play on, or hold , to go back."
                );
            }
            flags.extend(["--record".into(), self.recording.clone().into()]);
        }
        let child = game
            .command(context, &program)
            .args(flags)
            .stdin(Stdio::null())
            .spawn();
        self.open = Some((child.context("could not start the game")?, program));
        Ok(())
    }

    /// The frame that was on show when the game last closed.
    fn last_frame(&self) -> Option<u64> {
        date_of(&self.recording).filter(|date| Some(*date) != self.stale_date)?;
        let replay = files::read_text(&self.recording).ok()?;
        replay.lines().last()?.strip_prefix("end ")?.parse().ok()
    }
}

fn uses_library(source: &str) -> bool {
    source
        .lines()
        .any(|line| !line.trim_start().starts_with("//") && line.contains("arcade::"))
}

fn date_of(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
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
