//! Runs Cargo, and sorts out what it says.

use crate::command::tell;
use crate::course::Course;
use anyhow::{Context, Result};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

const MOST_BYTES: usize = 1024 * 1024;

#[derive(Default)]
pub struct Report {
    pub succeeded: bool,
    pub timed_out: bool,
    pub text: String,
}

impl Report {
    /// The compiler's messages of one kind, `"error"` or `"warning"`, without Cargo's summaries.
    pub fn messages(&self, kind: &str) -> Vec<String> {
        let lines: Vec<&str> = self.text.lines().collect();
        let starts = ["error", "warning", "Some errors", "For more information"];
        let messages =
            lines.chunk_by(|_, line| !starts.iter().any(|start| line.starts_with(start)));
        let is_summary =
            |line: &str| line.contains("could not compile") || line.contains(") generated ");
        messages
            .filter(|lines| lines[0].starts_with(kind) && !is_summary(lines[0]))
            .map(|lines| lines.join("\n").trim_end().to_owned())
            .collect()
    }
}

/// Builds programs of the package in `folder`. The `limit` starts when `package` itself does, so
/// that a first build of the library, or a wait for another Cargo, does not count.
pub fn build(
    course: &Course,
    folder: &Path,
    package: &str,
    names: &[&str],
    limit: Option<Duration>,
) -> Result<Report> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // Cargo takes settings from its working folder: so an offline kit's apply, and no learner's do.
    command.current_dir(&course.root);
    command.args(["build", "--keep-going", "--color", "never"]);
    command
        .arg("--manifest-path")
        .arg(folder.join("Cargo.toml"));
    command.arg("--target-dir").arg(course.target());
    command.args(names.iter().flat_map(|name| ["--bin", name]));
    command
        .env("CARGO_TERM_QUIET", "false")
        .env("CARGO_TERM_PROGRESS_WHEN", "never");
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    if folder != course.root {
        // One small file builds as fast without it, and its cache would pile up for each program.
        command.env("CARGO_INCREMENTAL", "0");
    }
    #[cfg(unix)]
    if limit.is_some() {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let mut child = command
        .spawn()
        .context("could not start Cargo. Install Rust from https://rustup.rs")?;
    let errors = BufReader::new(child.stderr.take().context("Cargo has no output")?);
    let (sender, lines) = mpsc::sync_channel(64);
    thread::spawn(move || {
        errors
            .split(b'\n')
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(line))
    });

    let (mut report, mut deadline, mut has_warned) = (Report::default(), None::<Instant>, false);
    loop {
        let left = deadline.map_or(Duration::MAX, |end| {
            end.saturating_duration_since(Instant::now())
        });
        let line = match lines.recv_timeout(left) {
            Err(RecvTimeoutError::Disconnected) => break,
            Ok(line) if !left.is_zero() => String::from_utf8_lossy(&line).into_owned(),
            _ => {
                report.timed_out = true;
                kill_with_compilers(&mut child);
                break;
            }
        };
        let mut words = line.split_whitespace();
        match (words.next(), words.next()) {
            (Some("Compiling"), Some(name)) if name == package => {
                deadline = limit.map(|limit| Instant::now() + limit);
            }
            (Some("Compiling" | "Downloading"), _) if !has_warned => {
                has_warned = true;
                tell!("Building the library. This is slow only the first time.");
            }
            (Some("Blocking"), _) if line.contains("directory") => {
                tell!("Waiting for another build to finish. It may be your editor's.");
            }
            (Some("Compiling" | "Downloading" | "Blocking" | "Finished" | "Locking"), _) => {}
            _ if report.text.len() < MOST_BYTES => report.text += &format!("{}\n", line.trim_end()),
            _ => {}
        }
    }
    report.succeeded = child.wait()?.success();
    Ok(report)
}

fn kill_with_compilers(cargo: &mut Child) {
    let id = cargo.id().to_string();
    let _ = if cfg!(windows) {
        Command::new("taskkill")
            .args(["/F", "/T", "/PID", &id])
            .output()
    } else {
        Command::new("sh")
            .args(["-c", "kill -s KILL -- \"-$0\"", &id])
            .output()
    };
    let _ = cargo.kill();
}
