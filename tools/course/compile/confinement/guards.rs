//! What goes round the compiler, and round a native program.

use super::guarded_rustc::{self, CAPS};
use super::installation::Installation;
use super::source;
use crate::compile::diagnostic::Refusal;
use crate::compile::guard::{Build, Guard, Said};
use crate::compile::job::Job;
use crate::compile::library::Library;
use crate::compile::scratch::Scratch;
use crate::compile::waiting::not_started;
use crate::model::course::Course;
use crate::sandbox;
use crate::sandbox::bubblewrap::{self, View};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SHELL: &str = "/bin/sh";
/// No file over 64 MB, and no flood of processes.
const LIMITS_IN_BUBBLEWRAP: &str =
    "{ ulimit -f 131072; ulimit -u 256 || ulimit -p 256; } 2>/dev/null; ";
/// Here a limit on processes would count all of this user's.
const LIMITS_WITHOUT_IT: &str = "ulimit -f 131072 2>/dev/null; ";

pub struct Guards {
    /// `None` if the compiler could not be asked where it is.
    installation: Option<Installation>,
    /// Keeps the folder of [`gather_in`] from being removed.
    _gathered: Option<Scratch>,
}

impl Guards {
    /// For bubblewrap, the library's files are linked into `scratch`.
    pub fn new(course: &Course, library: &mut Library, scratch: Option<Scratch>) -> Guards {
        let gathered = scratch.filter(|_| bubblewrap::find().is_ok());
        if let Some(scratch) = &gathered {
            gather_in(&scratch.path, library);
        }
        Guards {
            installation: Installation::find(library.compiler(), library.linker(), &course.root),
            _gathered: gathered,
        }
    }
}

impl Guard for Guards {
    fn check_source(&self, job: &Job, is_for_browser: bool) -> Result<Result<PathBuf, Refusal>> {
        let checked = source::check(job, is_for_browser)?;
        Ok(checked.map_err(Refusal::NotAllowed))
    }

    fn compile(&self, build: &Build) -> Result<Said> {
        let installation = self.installation.as_ref().with_context(not_started)?;
        guarded_rustc::compile(installation, build, CAPS)
    }

    fn shell(&self, readable: &[PathBuf], scratch: &Path) -> Command {
        let Ok(bubblewrap) = bubblewrap::find() else {
            let mut shell = Command::new(SHELL);
            sandbox::end_with_us(&mut shell);
            return shell;
        };
        let view = View {
            folder: scratch,
            readable: &[readable, &[scratch.to_owned()]].concat(),
            writable: None,
        };
        let mut shell = bubblewrap.command(Path::new(SHELL), &view);
        shell.env("PATH", "/usr/bin:/bin");
        shell
    }

    fn shell_setup(&self) -> &'static str {
        match bubblewrap::find() {
            Ok(_) => LIMITS_IN_BUBBLEWRAP,
            Err(_) => LIMITS_WITHOUT_IT,
        }
    }
}

/// Links the crates' files into one folder, and makes the library use them there. bubblewrap then
/// need not show their own folders, which hold other things too.
fn gather_in(folder: &Path, library: &mut Library) {
    for file in &mut library.files {
        let link = folder.join(file.path.file_name().unwrap_or_default());
        if fs::hard_link(&file.path, &link).is_ok() {
            file.path = link;
        }
    }
}
