//! A process and all that it starts, as a Unix process group.

use super::resources::{Limits, Usage};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// Only this program holds the other end of the input, so it closes however this program ends.
const KEEPER: &str = "read -r nothing; kill -s KILL 0";

/// Its processes end when it is dropped, or when this program ends, even by being killed.
pub struct Group {
    /// The group has its number. No other can get that, since it is not waited for until the end.
    keeper: Child,
}

impl Group {
    /// A group with nothing in it yet.
    pub fn new() -> io::Result<Group> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", KEEPER]).env_clear().process_group(0);
        shell.stdin(Stdio::piped());
        shell.stdout(Stdio::null()).stderr(Stdio::null());
        let keeper = shell.spawn()?;
        Ok(Group { keeper })
    }

    /// What `command` starts will belong to this group.
    pub fn admit(&self, command: &mut Command) {
        command.process_group(self.id());
    }

    /// Starts the group's first process.
    pub fn start(&self, command: &mut Command, limits: Limits) -> io::Result<Child> {
        self.admit(command);
        // SAFETY: between `fork` and `exec` it makes system calls and nothing else.
        unsafe {
            command.pre_exec(move || {
                lower_limits(limits);
                Ok(())
            })
        };
        command.spawn()
    }

    /// `first` is the number of the process that [`Group::start`] gave.
    #[cfg(not(target_os = "macos"))]
    pub fn usage(&self, first: u32) -> Usage {
        super::usage_on_linux::of_family(first)
    }

    /// macOS lists the group itself, so it needs no process to start from.
    #[cfg(target_os = "macos")]
    pub fn usage(&self, _first: u32) -> Usage {
        super::usage_on_macos::of_group(self.id())
    }

    /// Ends all of its processes at once.
    pub fn kill(&self) {
        // SAFETY: it takes only numbers.
        unsafe { libc::killpg(self.id(), libc::SIGKILL) };
    }

    fn id(&self) -> libc::pid_t {
        self.keeper.id() as libc::pid_t
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        let _ = self.keeper.wait();
    }
}

/// A call fails only if this user's own limit is lower still.
fn lower_limits(limits: Limits) {
    let wanted = [
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_FSIZE, limits.file_bytes),
        #[cfg(not(target_os = "macos"))]
        (libc::RLIMIT_DATA, limits.memory_bytes),
    ];
    for (resource, most) in wanted {
        let most = libc::rlim_t::try_from(most).unwrap_or(libc::RLIM_INFINITY);
        let limit = libc::rlimit {
            rlim_cur: most,
            rlim_max: most,
        };
        // SAFETY: `limit` lives through the call.
        unsafe { libc::setrlimit(resource, &limit) };
    }
}
