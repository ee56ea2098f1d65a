//! Another program that works for this one, and prints in the same terminal.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub use std::fs::File as Lock;

pub const CAN_START: bool = true;

/// Dropping it waits for its end, so that it does not print after the shell's next prompt.
pub struct Helper(Child);

impl Helper {
    pub fn start(program: &OsStr, flag: &str) -> io::Result<Helper> {
        let mut command = Command::new(program);
        Ok(Helper(command.arg(flag).stdin(Stdio::null()).spawn()?))
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

/// The file is locked until the result is dropped. `None` if another program has locked it.
pub fn lock(path: &Path) -> Option<Lock> {
    let file = Lock::open(path).ok()?;
    file.try_lock().ok()?;
    Some(file)
}
