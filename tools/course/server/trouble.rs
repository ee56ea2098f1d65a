//! A pupil's failures in a row, on one program.

use crate::compile::Refusal;
use crate::judge::{Kind, Verdict};
use crate::language::recognise::back_in_english;
use arcade::internal::language::in_english;
use serde::Serialize;
use std::time::{Duration, Instant};

#[derive(Clone)]
pub struct Trouble {
    pub count: usize,
    pub last_failed: Instant,
    /// They have left the program, and passed another.
    pub has_moved_on: bool,
    /// Only the time with this program open counts. This is `None` while another is open.
    open_since: Option<Instant>,
    time_before: Duration,
    /// Only a pass ends it.
    failed_check: Option<Failure>,
    /// It does not compile, or it stopped in their browser. It is newer than `failed_check`.
    failed_run: Option<Failure>,
}

/// Its words may quote the pupil's program.
#[derive(Clone)]
pub struct Failure {
    /// The same for all who made the same mistake.
    pub cause: String,
    /// With this pupil's own numbers.
    pub message: String,
    pub line: Option<Line>,
    has_compiled: bool,
}

#[derive(Clone, Serialize)]
pub struct Line {
    /// From the work folder.
    pub path: String,
    /// From 1.
    pub number: usize,
}

impl Default for Trouble {
    fn default() -> Trouble {
        Trouble {
            count: 0,
            last_failed: Instant::now(),
            has_moved_on: false,
            open_since: Some(Instant::now()),
            time_before: Duration::ZERO,
            failed_check: None,
            failed_run: None,
        }
    }
}

impl Trouble {
    /// The latest that is not mended.
    pub fn failure(&self) -> Option<&Failure> {
        self.failed_run.as_ref().or(self.failed_check.as_ref())
    }

    /// How their game stopped in their own browser.
    pub fn stop(&self) -> Option<&Failure> {
        self.failed_run.as_ref().filter(|run| run.has_compiled)
    }

    pub fn time(&self) -> Duration {
        let time_open = self.open_since.map(|since| since.elapsed());
        self.time_before + time_open.unwrap_or_default()
    }

    pub fn set_failed_run(&mut self, failure: Failure) {
        self.failed_run = Some(failure);
    }

    pub fn add_failed_run(&mut self, failure: Failure) {
        self.set_failed_run(failure);
        self.count_failure();
    }

    pub fn add_failed_check(&mut self, failure: Failure) {
        self.failed_check = Some(failure);
        self.failed_run = None;
        self.count_failure();
    }

    pub fn mend_run(&mut self) {
        self.failed_run = None;
    }

    pub fn leave(&mut self) {
        self.time_before = self.time();
        self.open_since = None;
    }

    pub fn come_back(&mut self) {
        self.has_moved_on = false;
        self.open_since.get_or_insert_with(Instant::now);
    }

    fn count_failure(&mut self) {
        self.count += 1;
        self.last_failed = Instant::now();
    }
}

impl Failure {
    /// It is in English, whatever the pupil speaks.
    pub fn of(verdict: &Verdict) -> Failure {
        let mut verdict = verdict.clone();
        if let Kind::Error { message } | Kind::Panicked { message, .. } = &mut verdict.kind {
            *message = back_in_english(message);
        }
        in_english(|| Failure {
            cause: verdict.cause().replace(char::is_control, " "),
            message: verdict.summary().replace(char::is_control, " "),
            line: failing_line(&verdict),
            has_compiled: !matches!(verdict.kind, Kind::NotCompiled(_)),
        })
    }
}

/// A wrong value has no line. Nor has a panic inside Rust's own functions.
pub fn failing_line(verdict: &Verdict) -> Option<Line> {
    let diagnostic = match &verdict.kind {
        Kind::Panicked { place, .. } => {
            let (file_and_line, _column) = place.rsplit_once(':')?;
            let (file, number) = file_and_line.rsplit_once(':')?;
            return line_in(file, number.parse().ok()?);
        }
        Kind::NotCompiled(Refusal::Errors(errors)) => errors.first()?,
        Kind::NotCompiled(Refusal::NotAllowed(why)) => why,
        _ => return None,
    };
    let mark = diagnostic.marks.first()?;
    line_in(&mark.file, mark.line)
}

fn line_in(file: &str, number: usize) -> Option<Line> {
    let file = file.replace('\\', "/");
    let path = file[file.find("src/bin/")?..].to_owned();
    Some(Line { path, number })
}
