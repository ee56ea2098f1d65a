//! The usual way to build a learner's program: one call of `rustc`, which is quicker than Cargo.

use super::diagnostic::Diagnostic;
use super::job::Job;
use super::library::Library;
use super::program::Program;
use super::waiting::run_within;
use crate::base::files;
use crate::model::{package, sources};
use anyhow::{Result, bail};
use arcade::internal::{Message, message};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Makes the program's file, and gives the errors and warnings. `None` if the time ran out.
pub fn build(library: &Library, job: &Job, program: &Program) -> Result<Option<Vec<Diagnostic>>> {
    let mut rustc = command_for(library, job, program)?;
    let Some(finished) = run_within(&mut rustc, TIME_LIMIT)? else {
        return Ok(None);
    };
    let own_files = job.shown_sources();
    let mut said = Vec::new();
    for line in finished.stderr.lines() {
        if let Ok(json) = jzon::parse(line) {
            said.extend(Diagnostic::read(&json, &own_files));
        }
    }
    if !finished.succeeded && !said.iter().any(|said| said.is_error) {
        program.folder.ensure_room()?;
        let problem = message!("the compiler stopped before it had finished. Try again.");
        bail!(problem.and_line(Message::verbatim(finished.stderr.trim())));
    }
    Ok(Some(said))
}

/// Can a program that is known to be right be built in the same place?
pub fn can_link(library: &Library, program: &Program) -> Result<bool> {
    let folder = program.scratch();
    files::write(&folder.join("right.rs"), "use arcade as _; fn main() {}")?;
    let mut rustc = rustc_in(&folder, library, program);
    let finished = run_within(rustc.arg("right.rs"), TIME_LIMIT)?;
    Ok(finished.is_some_and(|finished| finished.succeeded))
}

fn command_for(library: &Library, job: &Job, program: &Program) -> Result<Command> {
    let folder = &job.work.folder;
    let crate_name = job
        .name
        .replace(|letter: char| !letter.is_alphanumeric(), "_");
    let mut rustc = rustc_in(folder, library, program);
    rustc.arg(sources::main_file(folder, job.name).strip_prefix(folder)?);
    rustc.args(["--crate-name", &crate_name, "--error-format=json"]);
    rustc.arg("-o").arg(&program.path);
    if job.builds_tests {
        rustc.arg("--test");
    }
    for lint in package::ALLOWED_LINTS {
        rustc.args(["-A", lint]);
    }
    rustc.args(job.flags());
    // What `env!` would find under Cargo.
    rustc
        .env("CARGO_MANIFEST_DIR", folder)
        .env("CARGO_BIN_NAME", job.name)
        .env("CARGO_PKG_NAME", package::name(job.work))
        .env("CARGO_PKG_VERSION", "0.0.0");
    Ok(rustc)
}

/// A `rustc` that runs in `folder`, and knows the library.
fn rustc_in(folder: &Path, library: &Library, program: &Program) -> Command {
    let mut rustc = match &program.guard {
        Some(guard) => guard.rustc(folder, &program.folder.path),
        None => Command::new(library.compiler()),
    };
    rustc.current_dir(folder);
    // Most of a link's time would go on copying the standard library's debugging data.
    rustc.args(["--edition=2024", "-Cstrip=debuginfo", "-Cembed-bitcode=no"]);
    rustc.args(library.flags());
    rustc
}
