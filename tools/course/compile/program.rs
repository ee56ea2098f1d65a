//! A built program, and the ways to start and stop it.

use super::diagnostic::Diagnostic;
use super::guard::Guard;
use super::scratch::Scratch;
use crate::base::file_set::FileSet;
use crate::model::course::{loader_variable, private_sdl};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, thread};

/// Keeps a runaway game from taking the machine with it: no core file, two minutes of processor
/// time, 1 GB of memory. A system that lacks one of the limits goes on without it.
const LIMITS: &str =
    "{ ulimit -c 0; ulimit -t 120; ulimit -d 1048576; } 2>/dev/null; exec \"$0\" \"$@\"";

/// macOS hides its loader's variables from a shell, so the one for SDL is set again inside it.
const FIND_SDL_ON_MACOS: &str = "export DYLD_FALLBACK_LIBRARY_PATH=\"$SDL_FOLDER\"; ";

/// A program of its own, which later builds cannot replace. It is removed when this is dropped.
pub struct Program {
    pub path: PathBuf,
    /// Its source files, by their paths from the work folder: `src/bin/NAME.rs`.
    pub sources: FileSet,
    /// All of its work folder's `src`, if it may use more of that than its own modules.
    pub(super) neighbours: FileSet,
    pub warnings: Vec<Diagnostic>,
    /// The folder of the learner's own pictures and sounds.
    pub assets: PathBuf,
    /// The folders of the packages that it is built on.
    pub crates: Vec<PathBuf>,
    /// It has the `std` of a served page, and so can read the time and sleep there.
    pub has_clock_in_browser: bool,
    #[cfg(feature = "teacher")]
    pub is_wasm: bool,
    #[cfg(feature = "teacher")]
    pub(super) loaded: std::sync::Mutex<Option<Arc<crate::runtime::Module>>>,
    pub(super) folder: Scratch,
    pub(super) guard: Option<Arc<dyn Guard>>,
}

impl Program {
    /// All that a copy with these sources needs to compile, such as a file that it includes.
    pub fn copy_with(&self, sources: &FileSet) -> FileSet {
        let mut files = self.neighbours.clone();
        files.extend(sources.clone());
        files
    }

    /// An empty place for the program's files, which goes when it does.
    pub fn scratch(&self) -> PathBuf {
        let folder = self.folder.path.join(".scratch");
        let _ = fs::create_dir_all(&folder);
        folder
    }

    /// Runs it for a person to play.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        self.point_to_files(&mut command);
        command
    }

    /// Runs it for a check: with limits, with no display or sound, and away from the user's files.
    pub fn confined(&self) -> Command {
        let mut command = if cfg!(unix) {
            self.in_limited_shell()
        } else {
            self.command()
        };
        command
            .current_dir(self.scratch())
            .env("ARCADE_DATA", self.scratch())
            .env("SDL_VIDEODRIVER", "dummy")
            .env("SDL_AUDIODRIVER", "dummy")
            .env_remove("RUST_BACKTRACE");
        command
    }

    fn in_limited_shell(&self) -> Command {
        let mut shell = Command::new("/bin/sh");
        let mut script = String::new();
        if let Some(guard) = &self.guard {
            let mut readable = vec![self.path.clone(), self.assets.clone()];
            readable.extend(private_sdl());
            shell = guard.shell(&readable, &self.scratch());
            script += guard.shell_setup();
        }
        if cfg!(target_os = "macos")
            && let Some(folder) = private_sdl()
        {
            shell.env("SDL_FOLDER", folder);
            script += FIND_SDL_ON_MACOS;
        }
        self.point_to_files(&mut shell);
        shell.arg("-c").arg(script + LIMITS).arg(&self.path);
        shell
    }

    /// Tells the program where its assets are, and the system where SDL is.
    fn point_to_files(&self, command: &mut Command) {
        command
            .env("ARCADE_ASSETS", &self.assets)
            .env_remove("CARGO_MANIFEST_DIR");
        let Some(sdl) = private_sdl() else {
            return;
        };
        let variable = loader_variable();
        let mut folders = vec![sdl];
        if let Some(old) = env::var_os(variable) {
            folders.extend(env::split_paths(&old));
        }
        if let Ok(joined) = env::join_paths(folders) {
            command.env(variable, joined);
        }
    }
}

/// Starts a game that we talk to, and gives its output and its errors.
pub fn start_with_pipes(command: &mut Command) -> Result<(Child, ChildStdout, ChildStderr)> {
    let mut game = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context(message!("the game could not be started."))?;
    #[cfg(windows)]
    arcade::internal::children::end_with_us(&game);
    let (Some(output), Some(errors)) = (game.stdout.take(), game.stderr.take()) else {
        bail!(message!("the game has no output."));
    };
    Ok((game, output, errors))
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
