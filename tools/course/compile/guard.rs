//! The one place where a build or a run can be told that the code is someone else's.

use std::path::{Path, PathBuf};
use std::process::Command;

/// Starts the compiler and the programs for other people's code. A learner's own code needs none,
/// so the guards themselves are in `confinement`, which only the teacher's build has.
pub trait Guard: Send + Sync {
    /// A `rustc` with no arguments yet. It must read the sources in `work`, and write in `output`.
    fn rustc(&self, work: &Path, output: &Path) -> Command;

    /// A shell with no arguments yet. It must read `scratch`, and the files of `readable`.
    fn shell(&self, readable: &[PathBuf], scratch: &Path) -> Command;

    /// What that shell does before it starts the program.
    fn shell_setup(&self) -> &'static str;
}
