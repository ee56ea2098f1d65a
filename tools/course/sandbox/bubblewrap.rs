//! Keeps a process from the network and from this user's files, on Linux.

use crate::base::files;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{fmt, fs};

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
/// 16 MB of memory for temporary files.
const SMALL_TMP: [&str; 4] = ["--size", "16777216", "--tmpfs", "/tmp"];
/// It holds 1 where AppArmor keeps user namespaces from programs that have no profile.
const APPARMOR_SETTING: &str = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

pub struct Bubblewrap {
    program: PathBuf,
    /// Before 0.7 it cannot limit a folder's size, so it gives no `/tmp`. Ubuntu 22.04 has 0.6.
    gives_tmp: bool,
}

/// All that a process sees, besides the system.
pub struct View<'a> {
    /// Where it starts.
    pub folder: &'a Path,
    pub readable: &'a [PathBuf],
    pub writable: Option<&'a Path>,
}

/// Why this computer has no bubblewrap that works. It prints as whole sentences for a teacher.
#[derive(Clone, Debug)]
pub enum Unavailable {
    NotLinux,
    NotInstalled,
    BlockedByAppArmor,
    Fails { said: String },
}

/// Only the first call starts anything.
pub fn find() -> Result<&'static Bubblewrap, Unavailable> {
    static FOUND: LazyLock<Result<Bubblewrap, Unavailable>> = LazyLock::new(search);
    FOUND.as_ref().map_err(Unavailable::clone)
}

fn search() -> Result<Bubblewrap, Unavailable> {
    if !cfg!(target_os = "linux") {
        return Err(Unavailable::NotLinux);
    }
    let program = files::on_path("bwrap").and_then(|file| path::absolute(file).ok());
    let program = program.ok_or(Unavailable::NotInstalled)?;
    let mut said = String::new();
    for gives_tmp in [true, false] {
        let program = program.clone();
        let bubblewrap = Bubblewrap { program, gives_tmp };
        match bubblewrap.try_out() {
            Ok(()) => return Ok(bubblewrap),
            Err(complaint) => said = complaint,
        }
    }
    if fs::read_to_string(APPARMOR_SETTING).is_ok_and(|setting| setting.trim() == "1") {
        return Err(Unavailable::BlockedByAppArmor);
    }
    Err(Unavailable::Fails { said })
}

impl Bubblewrap {
    /// `program`, with no arguments and no variables yet.
    pub fn command(&self, program: &Path, view: &View) -> Command {
        let mut bwrap = Command::new(&self.program);
        bwrap.env_clear().args(ISOLATION);
        if self.gives_tmp {
            bwrap.args(SMALL_TMP);
        }
        for path in SYSTEM {
            bwrap.args(["--ro-bind-try", path, path]);
        }
        for path in view.readable {
            bwrap.arg("--ro-bind-try").args([path, path]);
        }
        if let Some(path) = view.writable {
            bwrap.arg("--bind").args([path, path]);
        }
        bwrap.arg("--dir").arg(view.folder);
        bwrap.args(["--remount-ro", "/"]);
        bwrap.arg("--chdir").arg(view.folder);
        bwrap.arg("--").arg(program);
        bwrap
    }

    /// The `Err` is what it said.
    fn try_out(&self) -> Result<(), String> {
        let view = View {
            folder: Path::new("/"),
            readable: &[],
            writable: None,
        };
        let mut trial = self.command(Path::new("/bin/sh"), &view);
        let tried = trial.args(["-c", ":"]).output();
        let tried = tried.map_err(|error| error.to_string())?;
        if tried.status.success() {
            return Ok(());
        }
        Err(String::from_utf8_lossy(&tried.stderr).trim().to_owned())
    }
}

impl fmt::Display for Unavailable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Unavailable::NotLinux => write!(out, "only Linux, or WSL, can confine such a program."),
            Unavailable::NotInstalled => write!(
                out,
                "bubblewrap is not installed. Install the package `bubblewrap`."
            ),
            Unavailable::BlockedByAppArmor => write!(
                out,
                "AppArmor does not let bubblewrap work, as is usual on Ubuntu. A profile for \
                 bubblewrap allows it: see the part \"bubblewrap\" of docs/troubleshooting.md."
            ),
            Unavailable::Fails { said } => write!(
                out,
                "bubblewrap does not work here ({said}). On Ubuntu, an AppArmor profile allows it: see the part \"bubblewrap\" of docs/troubleshooting.md."
            ),
        }
    }
}

impl std::error::Error for Unavailable {}
