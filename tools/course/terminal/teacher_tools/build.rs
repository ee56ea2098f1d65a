//! Has Cargo build the teacher's tools, and explains a build that fails.

use super::part_counter::PartCounter;
use crate::base::messages::tell;
use crate::model::course::Course;
use crate::terminal::building::{self, Progress};
use anyhow::{Context, Result, bail};
use arcade::internal::{Message, message};
use jzon::JsonValue;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter};
use std::path::PathBuf;
use std::process::{Child, ExitStatus, Stdio};

/// What Cargo has said about the build.
#[derive(Default)]
struct Report {
    program: Option<PathBuf>,
    /// Cargo fetches every crate before it compiles any, and sends no JSON until then.
    has_all_crates: bool,
    /// The lines that are meant for a person. They are held back, to keep the progress line whole.
    words: Vec<String>,
}

/// Gives the program's path. Cargo does nothing if it is up to date, and then `notice` is not printed.
pub fn build(course: &Course, notice: Message) -> Result<PathBuf> {
    let (reader, writer) = io::pipe()?;
    let mut cargo = start_cargo(course, writer).context(message!(
        "Cargo could not be started. Install Rust from https://rustup.rs."
    ))?;
    let report = building::with_progress(notice, |progress| read_report(course, reader, progress))?;
    let status = cargo.wait()?;

    if let Some(program) = report.program {
        return Ok(program);
    }
    for line in &report.words {
        tell!("{line}");
    }
    bail!(explain_failure(&report, status))
}

/// All that Cargo prints goes to `output`.
fn start_cargo(course: &Course, output: PipeWriter) -> io::Result<Child> {
    let mut cargo = course.cargo("rustc");
    cargo.args(["--quiet", "--message-format=json-render-diagnostics"]);
    cargo.args(["--bin=course", "--features=teacher", "--profile=teacher"]);
    cargo.arg("--target-dir").arg(course.target());
    // As in the launcher: it is told where the course is, so it carries no copy.
    cargo.args(["--", "--cfg", "launched"]);
    cargo.stdin(Stdio::null());
    cargo.stdout(output.try_clone()?).stderr(output).spawn()
}

/// Reads until Cargo ends, and shows the progress meanwhile.
fn read_report(course: &Course, output: PipeReader, progress: &Progress) -> io::Result<Report> {
    let mut report = Report::default();
    let mut parts = PartCounter::new(course, progress);
    for bytes in BufReader::new(output).split(b'\n') {
        let line = String::from_utf8_lossy(&bytes?).into_owned();
        let Ok(json @ JsonValue::Object(_)) = jzon::parse(&line) else {
            report.words.push(line);
            continue;
        };
        report.has_all_crates = true;
        if json["reason"] != "compiler-artifact" {
            continue;
        }
        if json["fresh"] == false {
            parts.start();
        }
        if let Some(path) = json["executable"].as_str() {
            report.program = Some(PathBuf::from(path));
            parts.finish();
        } else if json["target"]["kind"][0] != "custom-build" {
            parts.add_package(json["package_id"].to_string());
        }
    }
    Ok(report)
}

fn explain_failure(report: &Report, status: ExitStatus) -> Message {
    let was_killed = status.code().is_none();
    if was_killed {
        message!(
            "the build of the teacher's tools was stopped before its end. Give the same command \
             again, and the build goes on from there."
        )
    } else if report.has_all_crates {
        message!("the teacher's tools did not build. Cargo's own words are above.")
    } else {
        message!(
            "Cargo could not get the parts of the teacher's tools. Its own words are above. The \
             first time, it needs the internet or an offline kit. Check your connection, and try \
             again."
        )
    }
}
