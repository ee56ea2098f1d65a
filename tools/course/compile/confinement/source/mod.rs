//! Reads a pupil's source before the compiler does, and objects if it could make the compiler open
//! a file that is not the pupil's own.
//!
//! Only a few words can do that, and each is allowed only in its plain use. The check works on
//! tokens and not on a tree, because the compiler recovers from most mistakes, and opens files
//! afterwards. It even does so for unstable features that it has just refused.
//!
//! Where the tokens are in doubt, such a word counts wherever it stands, even in what looks like a
//! comment. It is judged by the tokens that follow it, which do not depend on those before.

mod ahead;
mod disguises;
mod file;
mod includes;
mod macro_names;
mod manifest_dir;
mod mentions;
mod modules;
mod native_code;
mod own_files;
mod own_macros;
mod paths;
mod problem;
mod report;
#[cfg(test)]
mod tests;
mod words;

use crate::compile::diagnostic::Diagnostic;
use crate::compile::job::Job;
use crate::model::sources;
use anyhow::Result;
use file::File;
use includes::Includes;
use own_files::OwnFiles;
use problem::{Fault, Problem};
use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;

/// Of all the Rust files of one program. It keeps the check short.
const MOST_BYTES: usize = 2_000_000;

/// Gives the `CARGO_MANIFEST_DIR` that the compiler must get, or why it must not get this program.
pub fn check(job: &Job, is_for_browser: bool) -> Result<Result<PathBuf, Box<Diagnostic>>> {
    let folder = &job.work.folder;
    let main = sources::main_file(folder, job.name);
    let main = paths::with_slashes(main.strip_prefix(folder)?);
    let mut own_files = OwnFiles::at(folder);
    let objection =
        |file: &File, fault| Err(Box::new(report::of(fault, file, &job.shown_sources())));
    if let Err(problem) = own_files.has_file(&main) {
        return Ok(objection(&File::new(main, Vec::new()), problem.at(0..0)));
    }

    let mut files = Vec::new();
    let mut includes = Vec::new();
    let mut bytes_left = MOST_BYTES;
    let mut seen = BTreeSet::from([main.clone()]);
    let mut waiting = VecDeque::from([main]);
    while let Some(path) = waiting.pop_front() {
        let Some(bytes) = own_files.read(&path, bytes_left)? else {
            let fault = Problem::TooMuch.at(0..0);
            return Ok(objection(&File::new(path, Vec::new()), fault));
        };
        bytes_left -= bytes.len();
        let file = File::new(path, bytes);
        // A teacher reads a native program before they trust it, and is shown only such files.
        let is_shown = file.path.starts_with("src/") && file.path.ends_with(".rs");
        if !is_for_browser && !is_shown {
            return Ok(objection(&file, Problem::HiddenCode.at(0..0)));
        }
        let found = match examine(&file, &mut own_files, is_for_browser) {
            Ok(found) => found,
            Err(fault) => return Ok(objection(&file, fault)),
        };
        for path in found.modules.iter().chain(&found.includes.rust_files) {
            if seen.insert(path.clone()) {
                waiting.push_back(path.clone());
            }
        }
        files.push(file);
        includes.push(found.includes);
    }
    if let Err((file, fault)) = disguises::check(&files, &includes) {
        return Ok(objection(file, fault));
    }
    match manifest_dir::choose(&files, &includes) {
        Ok(folder) => Ok(Ok(folder)),
        Err((file, fault)) => Ok(objection(file, fault)),
    }
}

#[derive(Default)]
struct Findings {
    modules: Vec<String>,
    includes: Includes,
}

/// All that can be told from one file alone.
fn examine(file: &File, own_files: &mut OwnFiles, is_for_browser: bool) -> Result<Findings, Fault> {
    if !file.needs_a_close_look {
        return Ok(Findings::default());
    }
    native_code::check(file, is_for_browser)?;
    Ok(Findings {
        includes: includes::check(file, own_files)?,
        modules: modules::files_of(file, own_files)?,
    })
}
