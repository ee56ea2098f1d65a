//! The two guards: one with a sandbox, and one for a machine that has none.

use super::sandbox;
use crate::base::files;
use crate::compile::guard::Guard;
use crate::compile::library::Library;
use crate::compile::scratch::Scratch;
use anyhow::Result;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Ends the program when its parent has ended, which a game in an endless loop would not notice.
const WATCHDOG: &str = "{ while kill -0 $PPID && kill -0 $$; do sleep 1; done; kill -0 $PPID || kill -s KILL $$; } \
    </dev/null >/dev/null 2>&1 & ";
/// No core file, 4 GB of memory, and no file over 256 MB.
const COMPILER_LIMITS: &str =
    "ulimit -c 0; ulimit -d 4194304; ulimit -f 524288; exec \"$0\" \"$@\"";
/// No file over 64 MB, and no flood of processes.
const PROGRAM_LIMITS: &str = "{ ulimit -f 131072; ulimit -u 256 || ulimit -p 256; } 2>/dev/null; ";
/// The folders that a compiler or a linker needs, of those where it is installed.
const TOOL_FOLDERS: [&str; 5] = [
    "bin",
    "lib",
    "libexec",
    "x86_64-conda-linux-gnu",
    "aarch64-conda-linux-gnu",
];

/// With no sandbox, all that can be done is to end a program when this one ends.
pub struct Watched {
    compiler: String,
}

impl Watched {
    pub fn new(library: &Library) -> Watched {
        let compiler = library.compiler().to_owned();
        Watched { compiler }
    }
}

impl Guard for Watched {
    fn rustc(&self, _work: &Path, _output: &Path) -> Command {
        Command::new(&self.compiler)
    }

    fn shell(&self, _readable: &[PathBuf], _scratch: &Path) -> Command {
        Command::new("/bin/sh")
    }

    fn shell_setup(&self) -> &'static str {
        WATCHDOG
    }
}

pub struct Confined {
    /// Where the compiler is installed.
    sysroot: PathBuf,
    /// Where the linker is installed, such as `/usr`.
    linker_root: PathBuf,
    /// The files and folders that the compiler reads for the library.
    library_paths: BTreeSet<PathBuf>,
    /// Keeps the folder of [`gather_in`] from being removed.
    _gathered: Option<Scratch>,
}

impl Confined {
    /// It is an error if this machine has no sandbox. The library's files are linked into `scratch`.
    pub fn new(library: &mut Library, scratch: Option<Scratch>) -> Result<Confined> {
        sandbox::probe()?;
        let sysroot = sysroot_of(library)?;
        let mut library_paths = BTreeSet::new();
        if let Some(scratch) = &scratch {
            gather_in(&scratch.path, library);
            library_paths.insert(scratch.path.clone());
        }
        for file in &library.files {
            if !library_paths.contains(&file.path.with_file_name("")) {
                library_paths.insert(file.path.clone());
            }
        }
        for path in &library.native_paths {
            library_paths.insert(path.trim_start_matches("native=").into());
        }
        Ok(Confined {
            sysroot,
            linker_root: linker_root_of(library).unwrap_or("/usr".into()),
            library_paths,
            _gathered: scratch,
        })
    }
}

impl Guard for Confined {
    fn rustc(&self, work: &Path, output: &Path) -> Command {
        let mut readable = Vec::new();
        for folder in TOOL_FOLDERS {
            readable.push(self.sysroot.join(folder));
            readable.push(self.linker_root.join(folder));
        }
        readable.extend(self.library_paths.clone());
        readable.push(work.join("src"));
        readable.push(work.join("assets"));

        let mut shell = sandbox::command("/bin/sh", &readable, Some(output), work);
        let search_path = format!("{}/bin:/usr/bin:/bin", self.linker_root.display());
        shell.env("PATH", search_path);
        shell.args(["-c", COMPILER_LIMITS]);
        shell.arg(self.sysroot.join("bin/rustc"));
        shell
    }

    fn shell(&self, readable: &[PathBuf], scratch: &Path) -> Command {
        let mut readable = readable.to_vec();
        readable.push(scratch.to_owned());
        sandbox::command("/bin/sh", &readable, None, scratch)
    }

    fn shell_setup(&self) -> &'static str {
        PROGRAM_LIMITS
    }
}

/// Links the crates' files into one folder, and makes the library use them there. A sandbox takes
/// longer to start for each path that it is shown, and their own folder holds other things too.
fn gather_in(folder: &Path, library: &mut Library) {
    for file in &mut library.files {
        let link = folder.join(file.path.file_name().unwrap_or_default());
        if fs::hard_link(&file.path, &link).is_ok() {
            file.path = link;
        }
    }
}

fn sysroot_of(library: &Library) -> Result<PathBuf> {
    let mut rustc = Command::new(library.compiler());
    let output = rustc.arg("--print=sysroot").output()?;
    Ok(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// `/usr`, for a linker that is `/usr/bin/gcc`.
fn linker_root_of(library: &Library) -> Option<PathBuf> {
    let linker = files::on_path(library.linker().unwrap_or("cc"))?;
    let real_file = linker.canonicalize().ok()?;
    Some(real_file.parent()?.parent()?.to_owned())
}
