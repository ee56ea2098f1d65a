//! The one place where a build or a run can be told that the code is someone else's.

use super::diagnostic::{Diagnostic, Refusal};
use super::job::Job;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The compiler's errors and warnings, or why its work does not count.
pub type Said = Result<Vec<Diagnostic>, Refusal>;

/// One call of the compiler.
pub struct Build<'a> {
    /// It runs in the work folder. It has not been told where to write.
    pub rustc: Command,
    /// Where the program is to be, in a folder that is thrown away with it.
    pub program: &'a Path,
    /// How the compiler's messages name the folder `src`.
    pub shown_sources: &'a str,
    /// Only the errors and warnings are wanted, and no program.
    pub only_checks: bool,
}

impl Build<'_> {
    /// What the compiler is to `--emit`.
    pub fn product(&self) -> &'static str {
        if self.only_checks { "metadata" } else { "link" }
    }
}

/// Starts the compiler and the programs for other people's code. A learner's own code needs none,
/// so the guards themselves are in `confinement`, which only the teacher's build has.
pub trait Guard: Send + Sync {
    /// Reads the source before the compiler does. It gives the value for `CARGO_MANIFEST_DIR`.
    fn check_source(&self, job: &Job, is_for_browser: bool) -> Result<Result<PathBuf, Refusal>>;

    /// A refusal may still be the machine's fault, if a right program would get it too.
    fn compile(&self, build: &Build) -> Result<Said>;

    /// A shell with no arguments yet. It must read `scratch`, and the files of `readable`.
    fn shell(&self, readable: &[PathBuf], scratch: &Path) -> Command;

    /// What that shell does before it starts the program.
    fn shell_setup(&self) -> &'static str;
}
