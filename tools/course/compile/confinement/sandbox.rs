//! Keeps other people's code from the network and from this user's files, with bubblewrap.
//!
//! The compiler needs it as much as the program does: `include_str!`, `#[path]` and `env!` read
//! whatever it can see, and a macro can assemble them, so searching the source is no guard.

use crate::base::files;
use anyhow::{Result, bail, ensure};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The system's own programs and libraries. Those that this system lacks are passed over.
const SYSTEM: [&str; 12] = [
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/lib",
    "/bin",
    "/lib",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/usr/share/fonts",
    "/nix/store",
];
/// No network, no other processes, no terminal and no rights.
const ISOLATION: [&str; 11] = [
    "--unshare-all",
    "--die-with-parent",
    "--new-session",
    "--cap-drop",
    "ALL",
    "--proc",
    "/proc",
    "--dev",
    "/dev",
    "--remount-ro",
    "/dev",
];
const TEMPORARY_BYTES: &str = "268435456";

/// bubblewrap learnt to limit a folder's size in 0.7. Ubuntu 22.04 has 0.6.
static CAN_LIMIT_SIZE: LazyLock<bool> = LazyLock::new(|| {
    let help = Command::new("bwrap").arg("--help").output();
    help.is_ok_and(|help| String::from_utf8_lossy(&help.stdout).contains("--size"))
});

/// Says why not, if this machine cannot confine anything.
pub fn probe() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "only Linux, or WSL, can confine code."
    );
    let mut trial = command("/bin/sh", &[], None, Path::new("/"));
    let Ok(tried) = trial.args(["-c", ":"]).output() else {
        bail!("bubblewrap is not installed. Install the package `bubblewrap`.");
    };
    let said = String::from_utf8_lossy(&tried.stderr);
    ensure!(
        tried.status.success(),
        "bubblewrap does not work here ({}).",
        said.trim()
    );
    Ok(())
}

/// `program`, in `folder`, with an empty environment. It sees only the system and the paths given.
pub fn command(
    program: impl AsRef<OsStr>,
    readable: &[PathBuf],
    writable: Option<&Path>,
    folder: &Path,
) -> Command {
    let mut bwrap = Command::new(files::on_path("bwrap").unwrap_or("bwrap".into()));
    bwrap.env_clear().env("PATH", "/usr/bin:/bin");
    bwrap.args(ISOLATION);
    if *CAN_LIMIT_SIZE {
        bwrap.args(["--size", TEMPORARY_BYTES]);
    }
    bwrap.args(["--tmpfs", "/tmp"]);
    for path in SYSTEM {
        bwrap.args(["--ro-bind-try", path, path]);
    }
    for path in readable {
        bwrap.arg("--ro-bind-try").args([path, path]);
    }
    if let Some(path) = writable {
        bwrap.arg("--bind").args([path, path]);
    }
    bwrap.arg("--dir").arg(folder);
    bwrap.args(["--remount-ro", "/"]);
    bwrap.arg("--chdir").arg(folder);
    bwrap.arg("--").arg(program);
    bwrap
}
