//! What Cargo builds: the library, the stages, and a work folder that has crates of its own.

use super::cargo::{self, Cargo, Report};
use super::diagnostic::Diagnostic;
use super::job::Job;
use super::library::Library;
use super::program::Program;
use super::scratch::Scratch;
use crate::base::files;
use crate::model::package;
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::fs;
use std::process::Command;

/// Cargo's report is JSON, but errors stay as words, to be passed on.
const ERRORS_AS_WORDS: &str = "--message-format=json-render-diagnostics";

pub fn build_library(cargo: &Cargo) -> Result<Library> {
    let mut build = cargo.command("build", &cargo.course.root);
    let report = cargo::run(build.args(["--lib", ERRORS_AS_WORDS]))?;
    if !report.succeeded {
        Scratch::new(cargo.course)?.ensure_room()?;
        bail!(message!("the library did not build.").and_line(report.words));
    }
    Library::from(&report)
}

pub fn build_stage(cargo: &Cargo, name: &str, program: &Program) -> Result<()> {
    let mut build = cargo.command("build", &cargo.course.root);
    build.args(["--bin", name, ERRORS_AS_WORDS]);
    let report = run_and_copy(cargo, &mut build, program)?;
    if !report.succeeded {
        bail!(message!("{name} did not build.", name).and_line(report.words));
    }
    Ok(())
}

/// Makes the file of a learner's program, and gives the errors and warnings.
pub fn build(cargo: &Cargo, job: &Job, program: &mut Program) -> Result<Vec<Diagnostic>> {
    // Cargo goes by dates, and would miss a file that was swapped for an older one.
    let mut clean = cargo.command("clean", &job.work.folder);
    cargo::run(clean.args(["--package", &package::name(job.work)]))?;

    let mut build = cargo.command("rustc", &job.work.folder);
    if job.builds_tests {
        build.arg("--profile=test");
    }
    build.args(["--bin", job.name, "--message-format=json", "--"]);
    build.args(job.flags());
    let report = run_and_copy(cargo, &mut build, program)?;
    program.crates = report.crates();

    let said = report.diagnostics(job.name, &job.shown_sources());
    if !report.succeeded && !said.iter().any(|said| said.is_error) {
        bail!(message!("Cargo could not build the work folder.").and_line(report.words));
    }
    Ok(said)
}

/// Runs a build, and copies what it makes to the program's own place.
fn run_and_copy(cargo: &Cargo, build: &mut Command, program: &Program) -> Result<Report> {
    // Every package puts its programs in one folder, by name alone. This lock lasts until the
    // program has been copied out, which Cargo's own does not.
    let _lock = files::lock(&cargo.course.cache_path("cargo.lock"))?;
    let report = cargo::run(build)?;
    if let Some(built) = report.executable() {
        fs::copy(&built, &program.path).with_context(|| {
            message!(
                "the file {file} could not be copied.",
                file = built.display()
            )
        })?;
    } else {
        program.folder.ensure_room()?;
    }
    Ok(report)
}
