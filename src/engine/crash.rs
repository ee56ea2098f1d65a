//! Turns a game's panic into a message, a replay, and the command that reopens it.

use super::panics::{self, PanicFacts};
use super::session::Session;
use crate::formats::output;
use crate::platform::shell::{shell_program, shell_word};
use crate::platform::{files, host, program};
use crate::values::limits::{MEGABYTE, STACK_BYTES};
use crate::values::message::{Message, label, message};
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

const MOST_BYTES_OF_SOURCE: u64 = 4 * MEGABYTE;

/// It is made before the game starts, since there is no room to make it after an overflow.
pub fn overflow_message() -> String {
    let problem = message!(
        "The game overflowed its stack: the {size} MB of memory that holds the variables of its functions.",
        size = STACK_BYTES as u64 / MEGABYTE
    );
    let recursion = message!("Does a function call itself without end? Give it a way to stop.");
    let array = message!(
        "Is there a huge array, such as [[0.0; 2000]; 2000]? Use vec![vec![0.0; 2000]; 2000]."
    );
    format!("{problem}\n  {recursion}\n  {array}\n")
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
        panic::set_hook(Box::new(move |info| {
            if IS_CATCHING.get() {
                let panic = Panic::of(info);
                host::panicked(&panic.message, &panic.place);
                LAST_PANIC.set(Some(panic));
            } else {
                usual_hook(info);
            }
        }));
    });
}

/// Rust's test runner reports a panic itself. This adds the tip, and hides Rust's own places.
pub fn explain_panics_of_tests() {
    static ONCE: Once = Once::new();
    if host::REPORTS_PANICS {
        return;
    }
    ONCE.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let panic = Panic::of(info);
            let code = panic.code();
            let facts = panic.facts(&code);
            // The runner shows what `eprintln!` prints only if the test fails.
            if panics::is_in_rust_itself(&panic.place) {
                let report = message!("The test panicked.").and_line(facts.rows());
                eprintln!("{}{report}", panic.backtrace);
            } else {
                usual_hook(info);
            }
            let tip = facts.tip_rows();
            if !tip.is_empty() {
                eprintln!("\n{tip}");
            }
        }));
    });
}

impl Panic {
    pub fn of(info: &PanicHookInfo) -> Panic {
        let payload = info.payload();
        let message = if let Some(text) = payload.downcast_ref::<String>() {
            text.clone()
        } else if let Some(text) = payload.downcast_ref::<&str>() {
            text.to_string()
        } else {
            label!("no message").to_string()
        };
        let backtrace = Backtrace::capture();
        Panic {
            message,
            place: info.location().map(ToString::to_string).unwrap_or_default(),
            backtrace: match backtrace.status() {
                BacktraceStatus::Captured => format!("{backtrace}\n"),
                _ => String::new(),
            },
        }
    }

    /// Saves the replay too. The timeline of the session, if there is one, must have been closed.
    pub fn report(&self, session: Option<&Session>) -> String {
        if host::REPORTS_PANICS {
            return String::new();
        }
        let report = match session {
            Some(session) if session.timeline.frame() > 0 => {
                let frame = session.timeline.frame();
                message!("The game panicked at frame {frame}.", frame)
                    .and_line(self.details())
                    .and_line(save_replay(session))
            }
            // There is no input to save, and no earlier frame to open.
            _ => message!("The game panicked before frame 1.").and_line(self.details()),
        };
        format!("{}{report}", self.backtrace)
    }

    fn details(&self) -> Message {
        let code = self.code();
        let facts = self.facts(&code);
        facts.rows().and_line(facts.tip_rows())
    }

    fn facts<'a>(&'a self, code: &'a str) -> PanicFacts<'a> {
        PanicFacts {
            message: &self.message,
            place: &self.place,
            code,
        }
    }

    /// The line that panicked. It is empty if its file is not at hand.
    fn code(&self) -> String {
        panics::code_at(&self.place, &read_source).unwrap_or_default()
    }
}

fn read_source(file: &str) -> Option<String> {
    // `course test` calls the file `work/src/…`, and runs inside `work`.
    let in_package = &file[file.rfind("src/")?..];
    let read = |path: &str| files::read(path.as_ref(), MOST_BYTES_OF_SOURCE).ok();
    String::from_utf8(read(file).or_else(|| read(in_package))?).ok()
}

/// Says where the replay is, and how to open it.
fn save_replay(session: &Session) -> Message {
    let frame = session.timeline.frame();
    let name = format!("{}-crash", program::name());
    let replay = session.timeline.run_log.recording.file(frame).ok();
    let Some(path) = replay.and_then(|replay| output::save_numbered(&name, "replay", &replay))
    else {
        return message!("No replay could be saved. Is the disk full?");
    };
    let file = shell_word(&path.to_string_lossy());
    let command = format!("{} --replay {file} --pause-at {}", command(), frame - 1);
    let words = message!(
        "Your input is saved in {file}. To open the game paused just before the panic:",
        file = path.display()
    )
    .and_line(Message::verbatim(format!("\n  {command}\n")));
    let Some(why) = program::variable("ARCADE_WHY_COMMAND") else {
        return words;
    };
    let command = format!("{} --replay {file} --frame {frame}", why.display());
    words
        .and_line(message!("To see the lines that ran in that frame:"))
        .and_line(Message::verbatim(format!("\n  {command}\n")))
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
