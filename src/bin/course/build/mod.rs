//! Turns source files into programs.

mod cargo;
pub mod package;
pub mod program;

use crate::check::{Kind, Verdict};
use crate::course::Course;
use crate::files;
use crate::work::Work;
use anyhow::{Result, bail, ensure};
use cargo::Report;
pub use program::Program;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Later errors often follow from the first, and push it off the screen.
const ERRORS_SHOWN: usize = 2;

/// A program, or why its source did not become one.
pub type Built = Result<Program, Verdict>;

/// Builds programs of a work folder, in the order of `names`. The `limit` is for each one. An
/// error is the machine's or the course's fault, and never the source's.
pub fn build(
    course: &Course,
    work: &Work,
    names: &[&str],
    limit: Option<Duration>,
) -> Result<Vec<Built>> {
    package::prepare(course, work)?;
    let _lock = lock(course)?;
    let (package, stages) = (package::name(work), course.stages());
    forget_vanished(course, work, &package)?;
    for name in names {
        ensure!(
            *name != "course" && !stages.iter().any(|stage| stage.eq_ignore_ascii_case(name)),
            "{} has the name of one of the course's own programs. Rename the file.",
            files::shown(&work.source(name))
        );
        let source = files::read_text(&work.source(name))?;
        package::supply_included_assets(course, work, &source)?;
        notice_older_file(course, work, name, &source)?;
    }
    if names.len() > 1 {
        // One call uses every core. The calls below then have little to do but say how each went.
        cargo::build(course, &work.folder, &package, names, limit)?;
    }
    let build_one = |name: &&str| {
        let report = cargo::build(course, &work.folder, &package, &[name], limit)?;
        if !report.succeeded {
            return refusal(work, &package, &report).map(Err);
        }
        let mut program = take(course, work, name)?;
        let _ = fs::remove_file(output(course, name));
        let _ = fs::remove_file(output(course, name).with_extension("d"));
        let warnings = report.messages("warning").into_iter();
        let own = warnings.filter(|warning| warning.contains(&format!("--> {}", sources())));
        program.warnings = own.map(|warning| with_full_paths(work, &warning)).collect();
        Ok(Ok(program))
    };
    names.iter().map(build_one).collect()
}

pub fn build_one(course: &Course, work: &Work, name: &str) -> Result<Built> {
    const LIMIT: Duration = Duration::from_secs(120);
    Ok(build(course, work, &[name], Some(LIMIT))?.remove(0))
}

/// Builds one of the course's finished games. It will look for assets in the work folder too.
pub fn build_stage(course: &Course, work: &Work, name: &str) -> Result<Program> {
    let _lock = lock(course)?;
    let report = cargo::build(course, &course.root, env!("CARGO_PKG_NAME"), &[name], None)?;
    ensure!(report.succeeded, "{name} did not build.\n{}", report.text);
    take(course, work, name)
}

/// Removes what was built for a scratch folder. Call it before removing the folder.
pub fn forget(course: &Course, work: &Work) {
    let _lock = lock(course);
    remove_outputs(course, &package::name(work));
}

/// Notes which folder this package is, and frees the space of those that have moved or gone.
fn forget_vanished(course: &Course, work: &Work, package: &str) -> Result<()> {
    const NOTE: &str = ".folder";
    if let Some(folder) = work.folder.to_str() {
        files::write(&records(course).join(package).join(NOTE), folder)?;
    }
    for record in files::entries(&records(course)) {
        if fs::read_to_string(record.join(NOTE)).is_ok_and(|folder| !Path::new(&folder).exists()) {
            remove_outputs(course, &files::stem(&record));
        }
    }
    Ok(())
}

fn remove_outputs(course: &Course, package: &str) {
    let debug = course.target().join("debug");
    let outputs = files::entries(&debug.join("deps"));
    for record in files::entries(&debug.join(".fingerprint")) {
        if let Some(hash) = files::stem(&record).strip_prefix(package) {
            for output in outputs
                .iter()
                .filter(|output| files::stem(output).contains(hash))
            {
                let _ = fs::remove_file(output);
            }
            let _ = fs::remove_dir_all(record);
        }
    }
    let _ = fs::remove_dir_all(records(course).join(package));
}

fn records(course: &Course) -> PathBuf {
    course.target().join("course")
}

/// Every package puts its programs in one folder, by name alone. This lock lasts until the program
/// has been copied out, which Cargo's own does not.
fn lock(course: &Course) -> Result<File> {
    files::lock(&records(course).join("lock"))
}

fn output(course: &Course, name: &str) -> PathBuf {
    course
        .target()
        .join("debug")
        .join(format!("{name}{EXE_SUFFIX}"))
}

fn take(course: &Course, work: &Work, name: &str) -> Result<Program> {
    Program::copy(
        &output(course, name),
        &records(course).join("running"),
        work.assets(),
    )
}

/// Cargo goes by dates, so it would miss a file that was swapped for an older one, such as a backup.
fn notice_older_file(course: &Course, work: &Work, name: &str, source: &str) -> Result<()> {
    let record = records(course).join(package::name(work)).join(name);
    let contents = files::fingerprint(source);
    if fs::read_to_string(&record).is_ok_and(|last| last != contents) {
        let date = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if date(work.source(name)) <= date(record.clone()) {
            let file = File::options().append(true).open(work.source(name));
            let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        }
    }
    // Written every time, since its date stands for that of the last build.
    fs::create_dir_all(record.with_file_name(""))?;
    Ok(fs::write(record, contents)?)
}

fn refusal(work: &Work, package: &str, report: &Report) -> Result<Verdict> {
    if report.timed_out {
        let message = "The compiler took too long over this file, and was stopped. Look for a huge \
            array, or a `const` or macro that never ends.";
        return Ok(Verdict::new(Kind::CompileError, message));
    }
    let errors = report.messages("error");
    let is_own = report
        .text
        .contains(&format!("could not compile `{package}`"))
        || errors
            .iter()
            .any(|error| error.contains(&format!("--> {}", sources())));
    if !is_own {
        bail!(
            "Cargo could not build the work folder.\n{}",
            report.text.trim_end()
        );
    }
    let shown = errors[..errors.len().min(ERRORS_SHOWN)].join("\n\n");
    let mut message = format!(
        "Your file does not compile yet.\n\n{}\n\n",
        with_full_paths(work, &shown)
    );
    if errors.len() > ERRORS_SHOWN {
        message += &format!(
            "There are {} errors in all. One mistake can cause many.\n",
            errors.len()
        );
    }
    message += "Start with the first error. The arrow (-->) gives its line, and `help` often gives the cure.";
    Ok(Verdict::new(Kind::CompileError, message))
}

fn sources() -> String {
    format!("src{MAIN_SEPARATOR}bin{MAIN_SEPARATOR}")
}

/// The compiler names a file from the work folder. A learner would look in the course's `src`.
pub fn with_full_paths(work: &Work, message: &str) -> String {
    let folder = files::shown(&work.folder.join("src").join("bin"));
    message.replace(
        &format!(" {}", sources()),
        &format!(" {folder}{MAIN_SEPARATOR}"),
    )
}
