//! A built program, and the ways to start and stop it.

use crate::files;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Keeps a runaway game from taking the machine with it: no core file, two minutes of processor
/// time, 1 GB of memory. A system that lacks one of the limits goes on without it.
const LIMITS: &str =
    "{ ulimit -c 0; ulimit -t 120; ulimit -d 1048576; } 2>/dev/null; exec \"$0\" \"$@\"";

/// A private copy, which later builds cannot replace. It is removed when this is dropped.
pub struct Program {
    pub path: PathBuf,
    /// The compiler's warnings about it.
    pub warnings: Vec<String>,
    /// The folder of the learner's own pictures and sounds.
    pub assets: PathBuf,
    folder: PathBuf,
    in_use: Option<File>,
}

impl Program {
    /// Copies `built` to a new folder under `copies`. Hold the build lock.
    pub(super) fn copy(built: &Path, copies: &Path, assets: PathBuf) -> Result<Program> {
        for old in files::entries(copies) {
            if File::create(old.join(".lock")).is_ok_and(|lock| lock.try_lock().is_ok()) {
                let _ = fs::remove_dir_all(old);
            }
        }
        let folder = copies.join(files::unique_name());
        let in_use = Some(files::lock(&folder.join(".lock"))?);
        let path = folder.join(built.file_name().unwrap_or_default());
        // Windows locks a running program under all of its names, so a link is not enough there.
        if cfg!(windows) || fs::hard_link(built, &path).is_err() {
            fs::copy(built, &path)
                .with_context(|| format!("could not copy {}", built.display()))?;
        }
        Ok(Program {
            path,
            warnings: Vec::new(),
            assets,
            folder,
            in_use,
        })
    }

    /// An empty place for the program's files, which goes when it does.
    pub fn scratch(&self) -> PathBuf {
        let folder = self.folder.join(".scratch");
        let _ = fs::create_dir_all(&folder);
        folder
    }

    /// Runs it for a person to play.
    pub fn command(&self) -> Command {
        self.with_its_files(Command::new(&self.path))
    }

    /// Runs it for a check: with limits, with no display or sound, and away from the user's files.
    pub fn confined(&self) -> Command {
        self.confined_after("")
    }

    /// On Unix, `script` runs first, in the shell that the program then replaces.
    pub fn confined_after(&self, script: &str) -> Command {
        let mut command = if cfg!(unix) {
            let mut shell = self.with_its_files(Command::new("/bin/sh"));
            // macOS hides its loader's variables from a shell, so they are set again inside it.
            let again = "export DYLD_FALLBACK_LIBRARY_PATH=\"$SDL_FOLDER\"; ";
            let private = private_sdl().filter(|_| cfg!(target_os = "macos"));
            shell.envs(private.map(|folder| ("SDL_FOLDER", folder)));
            shell
                .arg("-c")
                .arg(private.map_or("", |_| again).to_owned() + script + LIMITS)
                .arg(&self.path);
            shell
        } else {
            self.command()
        };
        command
            .current_dir(self.scratch())
            .env("ARCADE_DATA", self.scratch());
        command
            .env("SDL_VIDEODRIVER", "dummy")
            .env("SDL_AUDIODRIVER", "dummy");
        command.env_remove("RUST_BACKTRACE");
        command
    }

    fn with_its_files(&self, mut command: Command) -> Command {
        command
            .env("ARCADE_ASSETS", &self.assets)
            .env_remove("CARGO_MANIFEST_DIR");
        if let Some(libraries) = private_sdl() {
            let variable = match env::consts::OS {
                "windows" => "PATH",
                "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
                _ => "LD_LIBRARY_PATH",
            };
            let old = env::var_os(variable);
            let folders = [libraries.into()]
                .into_iter()
                .chain(old.iter().flat_map(env::split_paths));
            command.envs(env::join_paths(folders).map(|folders| (variable, folders)));
        }
        command
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.in_use = None;
        let _ = fs::remove_dir_all(&self.folder);
    }
}

fn private_sdl() -> Option<&'static str> {
    option_env!("ARCADE_SDL_LIBRARY_DIR")
}

/// Does what closing the game's window does, so that it can save its recording.
pub fn ask_to_close(game: &mut Child) {
    // Once a game has been waited for, its number may belong to another program.
    if matches!(game.try_wait(), Ok(None)) {
        let id = game.id().to_string();
        let _ = if cfg!(windows) {
            Command::new("taskkill").args(["/PID", &id]).output()
        } else {
            Command::new("sh")
                .args(["-c", "kill -s TERM \"$0\"", &id])
                .output()
        };
    }
}

/// Gives a game some time to end by itself, then ends it. True if it did not need ending.
pub fn wait_or_kill(game: &mut Child, patience: Duration) -> bool {
    let start = Instant::now();
    while matches!(game.try_wait(), Ok(None)) {
        if start.elapsed() >= patience {
            let _ = game.kill();
            let _ = game.wait();
            return false;
        }
        thread::sleep(Duration::from_millis(5));
    }
    true
}
