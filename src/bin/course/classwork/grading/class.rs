//! What marking finds out, and where the hand-ins are.

use super::super::bundle;
use super::super::hand_in::{HandIn, LABEL, tidy_name};
use crate::course::is_checkout;
use crate::files;
use crate::progress::Record;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Enough for a learning platform's download, with a checkout in each learner's folder.
const DEEPEST: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Passed,
    /// It passes, and differs from the shipped solution in white space at most.
    Identical,
    NotYet,
    DoesNotBuild,
    NotStarted,
}

impl Mark {
    pub const ALL: [Mark; 5] = [
        Mark::Passed,
        Mark::Identical,
        Mark::NotYet,
        Mark::DoesNotBuild,
        Mark::NotStarted,
    ];

    /// Teachers' spreadsheets rely on these words.
    pub fn words(self) -> &'static str {
        match self {
            Mark::Passed => "passed",
            Mark::Identical => "passed (identical to solution)",
            Mark::NotYet => "not yet",
            Mark::DoesNotBuild => "does not build",
            Mark::NotStarted => "not started",
        }
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Mark::Passed | Mark::Identical)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Mark::NotYet | Mark::DoesNotBuild)
    }
}

/// How one program fared: an exercise, or a game of the learner's own.
#[derive(Clone, Debug)]
pub struct Answer {
    pub name: String,
    pub mark: Mark,
    pub feedback: String,
    /// A PNG of a game that ran.
    pub screenshot: Option<Vec<u8>>,
    /// The tries and hints that the learner's own progress file tells of.
    pub record: Record,
}

impl Answer {
    pub fn new(name: &str, mark: Mark, feedback: &str) -> Answer {
        Answer {
            name: name.to_owned(),
            mark,
            feedback: feedback.to_owned(),
            screenshot: None,
            record: Record::default(),
        }
    }

    pub fn was_hard_won(&self) -> bool {
        self.mark.is_pass()
            && (self.record.tries >= 3 || self.record.hints > 0 || self.record.saw_solution)
    }
}

#[derive(Default)]
pub struct Learner {
    pub name: String,
    /// The ZIP or folder, from the folder that is being marked.
    pub source: String,
    /// When the ZIP was made, if it says.
    pub made: String,
    /// Why nothing could be marked. There are then no answers.
    pub problem: Option<String>,
    /// One for each exercise, in the course's order.
    pub answers: Vec<Answer>,
    pub games: Vec<Answer>,
    /// How many programs were not in the cache.
    pub programs_built: usize,
}

impl Learner {
    pub fn count(&self, is_counted: impl Fn(Mark) -> bool) -> usize {
        self.answers
            .iter()
            .filter(|answer| is_counted(answer.mark))
            .count()
    }
}

/// A ZIP, or a work folder.
pub struct Found {
    path: PathBuf,
    pub source: String,
}

impl Found {
    pub fn read(&self) -> Result<HandIn> {
        if self.path.is_dir() {
            HandIn::from_folder(&self.path)
        } else {
            HandIn::from_zip(&self.path)
        }
    }

    /// For work that has no label: `Ada.zip`, `Ada/work` and `Ada/smiley-arcade/work` are Ada's.
    pub fn likely_name(&self) -> String {
        let is_generic = |part: &Path| {
            files::stem(part) == "work" || files::stem(part).starts_with("smiley-arcade")
        };
        let named = self
            .path
            .ancestors()
            .find(|part| !is_generic(part))
            .unwrap_or(&self.path);
        let name = if named.is_dir() {
            named.file_name()
        } else {
            named.file_stem()
        };
        tidy_name(&name.unwrap_or_default().to_string_lossy())
    }
}

pub fn find_hand_ins(top: &Path) -> Vec<Found> {
    let (mut found, mut waiting) = (Vec::new(), vec![(top.to_owned(), 0)]);
    while let Some((path, depth)) = waiting.pop() {
        let is_zip = !path.is_dir()
            && path
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        if is_checkout(&path) {
            waiting.push((path.join("work"), depth + 1));
        } else if is_zip || path.join("src/bin").is_dir() || path.join(LABEL).is_file() {
            let source = path.strip_prefix(top).ok().filter(|_| depth > 0);
            let source = source.unwrap_or(path.file_name().unwrap_or_default().as_ref());
            found.push(Found {
                source: source.to_string_lossy().replace(char::is_control, "?"),
                path,
            });
        } else if depth < DEEPEST && (depth <= 1 || !path.is_symlink()) {
            // The teacher may link to learners' folders. A deeper link is a learner's own.
            waiting.extend(
                bundle::children(&path)
                    .into_iter()
                    .map(|(_, child)| (child, depth + 1)),
            );
        }
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    found
}
