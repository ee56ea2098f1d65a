//! Why a program ended, from its `@@fault` line or its exit status.

use super::verdict::Kind;
use anyhow::{Result, bail};
use std::io::{self, Read};
use std::process::ExitStatus;

/// More than this, in one line, one answer or all messages, is a game printing without end.
pub const MOST_BYTES: u64 = 16 * 1024 * 1024;
const WINDOWS_STACK_OVERFLOW: u32 = 0xc000_00fd;
const WINDOWS_ABORT: u32 = 0xc000_0409;
const WINDOWS_MISSING_DLL: u32 = 0xc000_0135;

pub fn of_fault(fields: &[String]) -> Kind {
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

/// `said` is its standard error, which is only passed on. An `Err` is the machine's fault.
pub fn of_status(status: ExitStatus, said: &str) -> Result<Kind> {
    let lines: Vec<&str> = said.trim().lines().collect();
    let message = lines[lines.len().saturating_sub(6)..].join("\n");
    #[cfg(unix)]
    // A sandbox passes a signal on as a status above 128.
    match std::os::unix::process::ExitStatusExt::signal(&status)
        .or(status.code().map(|code| code - 128))
    {
        // This is how Rust ends a program that is refused memory.
        Some(libc::SIGABRT) => return Ok(Kind::OutOfMemory),
        Some(libc::SIGKILL | libc::SIGTERM | libc::SIGHUP | libc::SIGINT) => {
            bail!("something else on this computer stopped the game ({status}). Try again.")
        }
        _ => {}
    }
    Ok(match status.code().map(i32::cast_unsigned) {
        Some(0) => Kind::Ended,
        Some(WINDOWS_STACK_OVERFLOW) => Kind::Overflow,
        Some(WINDOWS_ABORT) => Kind::OutOfMemory,
        // These come from the shell or the loader, before any of the program has run.
        Some(126 | 127 | WINDOWS_MISSING_DLL) if !message.is_empty() || cfg!(windows) => {
            bail!("this computer could not start the game. Run scripts/doctor.\n{message}")
        }
        _ if message.is_empty() => Kind::Error {
            message: status.to_string(),
        },
        _ => Kind::Error { message },
    })
}

/// Reads a program's standard error to its end, and keeps the start of it.
pub fn listen(mut errors: impl Read) -> String {
    let mut bytes = Vec::new();
    let _ = errors.by_ref().take(MOST_BYTES).read_to_end(&mut bytes);
    let _ = io::copy(&mut errors, &mut io::sink());
    String::from_utf8_lossy(&bytes).into_owned()
}
