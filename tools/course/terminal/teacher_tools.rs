//! Turns on the feature `teacher`, for a command that needs it: `course` builds itself again with the
//! feature, and hands the whole command line over to that build.

use super::{Arguments, Context, progress_line};
use crate::base::messages::tell;
use crate::model::course::Course;
use anyhow::{Context as _, Result, anyhow};
use arcade::internal::{label, message};
use std::collections::BTreeSet;
use std::env;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

pub fn hand_over(context: &Context, _: &Arguments) -> Result<ExitCode> {
    let mut teacher = Command::new(build(&context.course)?);
    teacher.args(env::args_os().skip(1));
    teacher.env("SMILEY_COURSE_ROOT", &context.course.root);
    run_in_our_place(teacher).context(message!("the teacher's tools could not be started."))
}

/// Whatever ends this program must end the other one too.
#[cfg(unix)]
fn run_in_our_place(mut program: Command) -> Result<ExitCode> {
    use std::os::unix::process::CommandExt;
    Err(program.exec().into())
}

#[cfg(not(unix))]
fn run_in_our_place(mut program: Command) -> Result<ExitCode> {
    let code = program.status()?.code().unwrap_or(1);
    Ok(ExitCode::from(u8::try_from(code).unwrap_or(1)))
}

/// Gives the program's path. Cargo does nothing if it is up to date.
fn build(course: &Course) -> Result<PathBuf> {
    let mut progress = None;
    if !course.target().join("teacher").exists() {
        progress = Some(Progress::start(course));
    }
    let mut cargo = course.cargo("rustc");
    cargo.args(["--quiet", "--bin=course", "--features=teacher"]);
    cargo.args([
        "--profile=teacher",
        "--message-format=json-render-diagnostics",
    ]);
    cargo.arg("--target-dir").arg(course.target());
    // As in the launcher: it is told where the course is, so it carries no copy.
    cargo.args(["--", "--cfg", "launched"]);
    let mut cargo = cargo
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .context(message!(
            "Cargo could not be started. Install Rust from https://rustup.rs."
        ))?;

    let mut program = None;
    let mut built_packages = BTreeSet::new();
    let reports = cargo.stdout.take().expect("its output is piped");
    for line in BufReader::new(reports).lines() {
        let Ok(report) = jzon::parse(&line?) else {
            continue;
        };
        if report["reason"] != "compiler-artifact" {
            continue;
        }
        if report["fresh"] == false && progress.is_none() {
            progress = Some(Progress::start(course));
        }
        if let Some(path) = report["executable"].as_str() {
            program = Some(PathBuf::from(path));
        } else if report["target"]["kind"][0] != "custom-build" {
            built_packages.insert(report["package_id"].to_string());
        }
        if let Some(progress) = &mut progress {
            progress.show(built_packages.len(), program.is_some());
        }
    }
    cargo.wait()?;
    program.ok_or_else(|| {
        anyhow!(message!(
            "the teacher's tools did not build. The first time, they need the internet or an \
             offline kit. Cargo's own words are above."
        ))
    })
}

/// Counts one part for each package, and one more for the program itself.
struct Progress {
    shown: usize,
    all: usize,
}

impl Progress {
    fn start(course: &Course) -> Progress {
        tell!(
            "{}",
            message!(
                "The teacher's tools are being built. The first time, this takes a few minutes."
            )
        );
        Progress {
            shown: 0,
            all: count_packages(course) + 1,
        }
    }

    fn show(&mut self, packages: usize, is_finished: bool) {
        let done = if is_finished {
            self.all
        } else {
            packages.min(self.all - 1)
        };
        while self.shown < done {
            self.shown += 1;
            let words = label!(
                "Parts built: {done} of {all}",
                done = self.shown,
                all = self.all
            );
            progress_line::show(self.shown, self.all, words);
        }
    }
}

/// If Cargo fails here, the build fails too, and says why.
fn count_packages(course: &Course) -> usize {
    let mut tree = course.cargo("tree");
    tree.args([
        "--features=teacher",
        "--edges=no-dev",
        "--prefix=none",
        "--no-dedupe",
    ]);
    let Ok(output) = tree.output() else {
        return 0;
    };
    let text = String::from_utf8_lossy(&output.stdout);
    let packages: BTreeSet<&str> = text.lines().collect();
    packages.len()
}
