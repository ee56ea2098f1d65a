//! Why a program ended, from its `@@fault` line or its exit status.

use super::verdict::Kind;
use anyhow::{Result, bail};
use arcade::internal::{Message, message};
use std::process::ExitStatus;

/// How much of the end of its standard error a verdict shows.
const MOST_ERROR_LINES: usize = 6;

const WINDOWS_STACK_OVERFLOW: u32 = 0xc000_00fd;
const WINDOWS_ABORT: u32 = 0xc000_0409;
const WINDOWS_MISSING_DLL: u32 = 0xc000_0135;

/// `fields` are those after `@@fault`.
pub fn from_fault(fields: &[String]) -> Kind {
    let field = |index: usize| fields.get(index).cloned().unwrap_or_default();
    match field(0).as_str() {
        "panic" => Kind::Panicked {
            message: field(1),
            place: field(2),
        },
        "overflow" => Kind::Overflow,
        _ => Kind::Error { message: field(1) },
    }
}

/// The program's standard error is only passed on. An `Err` is the machine's fault.
pub fn from_status(status: ExitStatus, standard_error: &str) -> Result<Kind> {
    #[cfg(unix)]
    match signal_of(status) {
        // This is how Rust ends a program that is refused memory.
        Some(libc::SIGABRT) => return Ok(Kind::OutOfMemory),
        Some(libc::SIGKILL | libc::SIGTERM | libc::SIGHUP | libc::SIGINT) => bail!(message!(
            "something else on this computer stopped the game ({status}). Try again.",
            status = status.to_string()
        )),
        _ => {}
    }

    let said = last_lines(standard_error);
    match status.code().map(i32::cast_unsigned) {
        Some(0) => Ok(Kind::Ended),
        Some(WINDOWS_STACK_OVERFLOW) => Ok(Kind::Overflow),
        Some(WINDOWS_ABORT) => Ok(Kind::OutOfMemory),
        // These come from the shell or the loader, before any of the program has run.
        Some(126 | 127 | WINDOWS_MISSING_DLL) if !said.is_empty() || cfg!(windows) => bail!(
            message!("this computer could not start the game. Run scripts/doctor.")
                .and_line(Message::verbatim(said))
        ),
        _ => {
            let message = if said.is_empty() {
                status.to_string()
            } else {
                said
            };
            Ok(Kind::Error { message })
        }
    }
}

#[cfg(unix)]
fn signal_of(status: ExitStatus) -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;

    match status.code() {
        // A sandbox passes a signal on as a status above 128.
        Some(code) => Some(code - 128),
        None => status.signal(),
    }
}

fn last_lines(text: &str) -> String {
    let lines: Vec<&str> = text.trim().lines().collect();
    let first_kept = lines.len().saturating_sub(MOST_ERROR_LINES);
    lines[first_kept..].join("\n")
}
