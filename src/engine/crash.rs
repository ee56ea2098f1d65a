//! Turns a game's panic into a message, a replay, and the command that reopens it.

use super::session::Session;
use crate::formats::output;
use crate::platform::shell::{shell_program, shell_word};
use crate::platform::{host, program};
use crate::values::limits::{MEGABYTE, STACK_BYTES};
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

pub fn overflow_message() -> String {
    let size = STACK_BYTES as u64 / MEGABYTE;
    format!(
        "The game overflowed its stack: the {size} MB of memory that holds the variables of its functions.\n  \
         Does a function call itself without end? Give it a way to stop.\n  \
         Is there a huge array, such as [[0.0; 2000]; 2000]? Use vec![vec![0.0; 2000]; 2000].\n"
    )
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: Cell<Option<Panic>> = const { Cell::new(None) };
}

#[derive(Default)]
pub struct Panic {
    pub message: String,
    /// `FILE:LINE:COLUMN`.
    pub place: String,
    backtrace: String,
}

/// Runs `work`, and gives a panic back as a value in place of printing it.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    install_hook();
    let was_catching = IS_CATCHING.replace(true);
    // After a panic, only the stored input and rows are read, and never the game's own state.
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|_| LAST_PANIC.take().unwrap_or_default())
}

fn install_hook() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| match IS_CATCHING.get() {
            true => {
                let panic = Panic::of(info);
                host::panicked(&panic.message, &panic.place);
                LAST_PANIC.set(Some(panic));
            }
            false => usual_hook(info),
        }));
    });
}

impl Panic {
    fn of(info: &PanicHookInfo) -> Panic {
        let payload = info.payload();
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied());
        let backtrace = Backtrace::capture();
        Panic {
            message: message.unwrap_or("no message").to_owned(),
            place: info.location().map(ToString::to_string).unwrap_or_default(),
            backtrace: match backtrace.status() {
                BacktraceStatus::Captured => format!("{backtrace}\n"),
                _ => String::new(),
            },
        }
    }

    /// Saves the replay too. The timeline of the session, if there is one, must have been closed.
    pub fn report(&self, session: Option<&Session>) -> String {
        let backtrace = &self.backtrace;
        let what = format!("  what:  {}\n  where: {}", self.message, self.place);
        let Some(session) = session.filter(|session| session.timeline.frame() > 0) else {
            // There is no input to save, and no earlier frame to open.
            return format!("{backtrace}The game panicked before frame 1.\n{what}");
        };
        let frame = session.timeline.frame();
        let what = format!("{backtrace}The game panicked at frame {frame}.\n{what}");
        let replay = session.timeline.archive.recording.file(frame).ok();
        let name = format!("{}-crash", program::name());
        let saved = replay.and_then(|replay| output::save_numbered(&name, "replay", &replay));
        let Some(path) = saved else {
            return format!("{what}\nNo replay could be saved. Is the disk full?");
        };
        format!(
            "{what}\nYour input is saved in {}. To open the game paused just before the panic:\n\n  {} --replay {} --pause-at {}\n",
            path.display(),
            command(),
            shell_word(&path.to_string_lossy()),
            frame - 1
        )
    }
}

/// How the user starts this game, ready for flags to be added.
fn command() -> String {
    if let Some(command) = program::variable("ARCADE_COMMAND") {
        return command.to_string_lossy().into_owned();
    }
    if program::variable("CARGO_MANIFEST_DIR").is_some() {
        return format!("cargo run --bin {} --", shell_word(&program::name()));
    }
    let path = program::words().into_iter().next().unwrap_or_default();
    shell_program(path.as_ref())
}
