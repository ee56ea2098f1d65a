//! A built program, and the ways to start and stop it.

use super::diagnostic::Diagnostic;
use super::sandbox::{self, Guard};
use super::scratch::Scratch;
use crate::base::bundle::Bundle;
use crate::model::course::private_sdl;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Keeps a runaway game from taking the machine with it: no core file, two minutes of processor
/// time, 1 GB of memory. A system that lacks one of the limits goes on without it.
const LIMITS: &str =
    "{ ulimit -c 0; ulimit -t 120; ulimit -d 1048576; } 2>/dev/null; exec \"$0\" \"$@\"";

/// No file over 64 MB, and no flood of processes.
const CONFINED_LIMITS: &str = "{ ulimit -f 131072; ulimit -u 256 || ulimit -p 256; } 2>/dev/null; ";
/// Ends the program when its parent has ended, which a game in an endless loop would not notice.
const WATCHDOG: &str = "{ while kill -0 $PPID && kill -0 $$; do sleep 1; done; kill -0 $PPID || kill -s KILL $$; } \
    </dev/null >/dev/null 2>&1 & ";

/// A program of its own, which later builds cannot replace. It is removed when this is dropped.
pub struct Program {
    pub path: PathBuf,
    /// Its source files, by their paths from the work folder: `src/bin/NAME.rs`.
    pub sources: Bundle,
    pub warnings: Vec<Diagnostic>,
    /// The folder of the learner's own pictures and sounds.
    pub assets: PathBuf,
    /// The folders of the packages that it is built on.
    pub crates: Vec<PathBuf>,
    pub(super) folder: Scratch,
    pub(super) guard: Guard,
}

impl Program {
    /// An empty place for the program's files, which goes when it does.
    pub fn scratch(&self) -> PathBuf {
        let folder = self.folder.path.join(".scratch");
        let _ = fs::create_dir_all(&folder);
        folder
    }

    /// Where the program may save a picture, for [`Program::take_picture`].
    pub fn picture_file(&self) -> PathBuf {
        let folder = self.folder.path.join(".out");
        let _ = fs::create_dir_all(&folder);
        folder.join("frame.png")
    }

    /// Call it once the program has ended. A link that it left there could lead anywhere.
    pub fn take_picture(&self) -> Option<Vec<u8>> {
        let file = self.picture_file();
        file.symlink_metadata()
            .ok()
            .filter(|about| about.is_file() && about.len() <= 4_000_000)?;
        fs::read(file)
            .ok()
            .filter(|png| png.starts_with(b"\x89PNG"))
    }

    /// Runs it for a person to play.
    pub fn command(&self) -> Command {
        self.with_its_files(Command::new(&self.path))
    }

    /// Runs it for a check: with limits, with no display or sound, and away from the user's files.
    pub fn confined(&self) -> Command {
        let mut command = if self.guard == Guard::Confined {
            let readable = [self.path.clone(), self.assets.clone(), self.scratch()];
            let readable = Vec::from_iter(readable.into_iter().chain(private_sdl()));
            let shell = sandbox::command(
                "/bin/sh",
                &readable,
                self.picture_file().parent(),
                &self.scratch(),
            );
            let mut shell = self.with_its_files(shell);
            shell
                .arg("-c")
                .arg(CONFINED_LIMITS.to_owned() + LIMITS)
                .arg(&self.path);
            shell
        } else if cfg!(unix) {
            let script = if self.guard == Guard::Watched {
                WATCHDOG
            } else {
                ""
            };
            let mut shell = self.with_its_files(Command::new("/bin/sh"));
            // macOS hides its loader's variables from a shell, so they are set again inside it.
            let again = "export DYLD_FALLBACK_LIBRARY_PATH=\"$SDL_FOLDER\"; ";
            let private = private_sdl().filter(|_| cfg!(target_os = "macos"));
            shell.envs(private.as_ref().map(|folder| ("SDL_FOLDER", folder)));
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
            let folders = [libraries]
                .into_iter()
                .chain(old.iter().flat_map(env::split_paths));
            command.envs(env::join_paths(folders).map(|folders| (variable, folders)));
        }
        command
    }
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
