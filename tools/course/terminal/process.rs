//! Lets another program finish a command.

use std::io;
use std::process::{Command, ExitCode};

/// The program takes this one's place, so that signals and the exit status are its own. This returns
/// only if the program could not be started.
#[cfg(unix)]
pub fn run_in_our_place(program: &mut Command) -> io::Result<ExitCode> {
    use std::os::unix::process::CommandExt;
    Err(program.exec())
}

/// Windows cannot replace a running program, so this waits, and passes the exit status on.
#[cfg(windows)]
pub fn run_in_our_place(program: &mut Command) -> io::Result<ExitCode> {
    let mut child = program.spawn()?;
    arcade::internal::children::end_with_us(&child);
    let code = child.wait()?.code().unwrap_or(1);
    Ok(ExitCode::from(u8::try_from(code).unwrap_or(1)))
}
