//! The usual way to build a learner's program: one call of `rustc`, which is quicker than Cargo.

use super::diagnostic::{Diagnostic, Refusal};
use super::guard::{Build, Guard, Said};
use super::job::Job;
use super::library::Library;
use super::program::Program;
use super::waiting::{run_within, stopped_early};
use crate::base::files;
use crate::model::{package, sources};
use anyhow::{Result, bail};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Makes the program's file.
pub fn build(library: &Library, job: &Job, manifest_dir: &Path, program: &Program) -> Result<Said> {
    let build = Build {
        rustc: command_for(library, job, manifest_dir)?,
        program: &program.path,
        shown_sources: &job.shown_sources(),
        only_checks: job.only_checks,
    };
    let said = run(build, program.guard.as_deref());
    if said.is_err() {
        program.folder.ensure_room()?;
    }
    said
}

/// Can a program that is known to be right be built in the same place?
pub fn can_link(library: &Library, program: &Program) -> Result<bool> {
    let folder = program.scratch();
    let file = "src/right.rs";
    files::write(&folder.join(file), "use arcade as _; fn main() {}")?;
    let mut rustc = rustc_in(&folder, library);
    rustc.arg(file);
    let build = Build {
        rustc,
        program: &folder.join("right"),
        shown_sources: "src",
        only_checks: false,
    };
    Ok(match run(build, program.guard.as_deref()) {
        Ok(Ok(said)) => !said.iter().any(|said| said.is_error),
        _ => false,
    })
}

fn run(mut build: Build, guard: Option<&dyn Guard>) -> Result<Said> {
    if let Some(guard) = guard {
        return guard.compile(&build);
    }
    let emit = format!("--emit={}", build.product());
    let rustc = build.rustc.arg(emit).arg("-o").arg(build.program);
    let Some(finished) = run_within(rustc, TIME_LIMIT)? else {
        return Ok(Err(Refusal::TooSlow));
    };
    let mut said = Vec::new();
    for line in finished.stderr.lines() {
        if let Ok(json) = jzon::parse(line) {
            said.extend(Diagnostic::read(&json, build.shown_sources));
        }
    }
    if !finished.succeeded && !said.iter().any(|said| said.is_error) {
        bail!(stopped_early(&finished.stderr));
    }
    Ok(Ok(said))
}

fn command_for(library: &Library, job: &Job, manifest_dir: &Path) -> Result<Command> {
    let folder = &job.work.folder;
    let crate_name = job
        .name
        .replace(|letter: char| !letter.is_alphanumeric(), "_");
    let mut rustc = rustc_in(folder, library);
    rustc.arg(sources::main_file(folder, job.name).strip_prefix(folder)?);
    rustc.args(["--crate-name", &crate_name]);
    if job.builds_tests {
        rustc.arg("--test");
    }
    for lint in package::ALLOWED_LINTS {
        rustc.args(["-A", lint]);
    }
    rustc.args(job.flags());
    // What `env!` would find under Cargo.
    rustc
        .env("CARGO_MANIFEST_DIR", manifest_dir)
        .env("CARGO_BIN_NAME", job.name)
        .env("CARGO_PKG_NAME", package::name(job.work))
        .env("CARGO_PKG_VERSION", "0.0.0");
    Ok(rustc)
}

/// A `rustc` that runs in `folder`, and knows the library.
fn rustc_in(folder: &Path, library: &Library) -> Command {
    let mut rustc = Command::new(library.compiler());
    rustc.current_dir(folder).arg("--error-format=json");
    // Most of a link's time would go on copying the standard library's debugging data.
    rustc.args(["--edition=2024", "-Cstrip=debuginfo", "-Cembed-bitcode=no"]);
    rustc.args(library.flags());
    rustc
}
