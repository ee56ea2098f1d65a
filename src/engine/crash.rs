//! Turns a game's panic into a message, a replay, and the command that reopens it.

use super::session::Session;
use crate::values::words::shell_word;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

thread_local! {
    static LAST_PANIC: Cell<Option<Panic>> = const { Cell::new(None) };
}

#[derive(Default)]
pub struct Panic {
    message: String,
    place: String,
    backtrace: String,
}

/// Runs `work`, and gives a panic back as a value in place of printing it.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        let payload = info.payload();
        let message = payload
            .downcast_ref::<&str>()
            .copied()
            .or(payload.downcast_ref::<String>().map(String::as_str));
        let backtrace = Backtrace::capture();
        let is_wanted = backtrace.status() == BacktraceStatus::Captured;
        LAST_PANIC.set(Some(Panic {
            message: message.unwrap_or("no message").to_owned(),
            place: info.location().map(ToString::to_string).unwrap_or_default(),
            backtrace: if is_wanted {
                format!("{backtrace}\n")
            } else {
                String::new()
            },
        }));
    }));
    // After a panic, only the stored input and rows are read, and never the game's own state.
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    result.map_err(|_| LAST_PANIC.take().unwrap_or_default())
}

impl Panic {
    /// `when` is "at frame 12", or the like.
    pub fn describe(&self, when: &str) -> String {
        let Panic {
            message,
            place,
            backtrace,
        } = self;
        format!("{backtrace}The game panicked {when}.\n  what:  {message}\n  where: {place}")
    }

    /// Saves the replay too. The session's timeline must have been closed.
    pub fn report(&self, program: &str, session: &Session) -> String {
        let frame = session.timeline.frame();
        if frame == 0 {
            // There is no input to save, and no earlier frame to open.
            return self.describe("before frame 1");
        }
        let what = self.describe(&format!("at frame {frame}"));
        let mut replay = Vec::new();
        let written = session.timeline.archive.recording.write(&mut replay, frame);
        let saved = [PathBuf::new(), env::temp_dir()].iter().find_map(|folder| {
            written
                .as_ref()
                .ok()
                .and_then(|()| save_beside_others(folder, program, &replay))
        });
        let Some(path) = saved else {
            return format!("{what}\nNo replay could be saved. Is the disk full?");
        };
        format!(
            "{what}\nYour input is saved in {}. To open the game paused just before the panic:\n\n  {} --replay {} --pause-at {}\n",
            path.display(),
            command(program),
            shell_word(&path.to_string_lossy()),
            frame - 1
        )
    }
}

/// Never writes over an earlier crash, and does not save the same one twice.
fn save_beside_others(folder: &Path, program: &str, replay: &[u8]) -> Option<PathBuf> {
    for number in 1..1000 {
        let path = folder.join(format!("{program}-crash-{number}.replay"));
        match File::create_new(&path) {
            Ok(mut file) => return file.write_all(replay).ok().map(|()| path),
            Err(_) if !path.exists() => return None,
            Err(_) if fs::read(&path).is_ok_and(|earlier| earlier == replay) => return Some(path),
            Err(_) => {}
        }
    }
    None
}

/// How the user starts this game, ready for flags to be added.
fn command(program: &str) -> String {
    if let Ok(command) = env::var("ARCADE_COMMAND") {
        return command;
    }
    if env::var_os("CARGO_MANIFEST_DIR").is_some() {
        return format!("cargo run --bin {} --", shell_word(program));
    }
    shell_word(&env::args_os().next().unwrap_or_default().to_string_lossy())
}
