//! Reads an exercise's file.

use super::edit::Edit;
use anyhow::{Result, bail, ensure};
use arcade::internal::{old_did_you_mean, quoted};
use std::path::PathBuf;

const FIELDS: [&str; 4] = ["title", "stage", "before", "watches"];
const SECTIONS: [&str; 9] = [
    "task",
    "hint",
    "explanation",
    "check",
    "solution",
    "starter",
    "wrong",
    "second",
    "base",
];

#[derive(Clone, Debug, Default)]
pub struct Exercise {
    pub id: String,
    pub lesson: u32,
    pub title: String,
    pub task: String,
    pub hints: Vec<String>,
    pub explanation: String,
    /// The values that the check reads.
    pub watches: Vec<String>,
    pub(super) file: PathBuf,
    pub(super) base: Base,
    pub(super) solution: Vec<Edit>,
    pub(super) starter: Vec<Edit>,
    pub(super) wrong: Vec<Vec<Edit>>,
    pub(super) second: Vec<Vec<Edit>>,
    /// The number of the `== check` line, and the lines under it. They are read when needed.
    pub(super) check: Option<(usize, String)>,
}

/// The source that an exercise's edits start from.
#[derive(Clone, Debug, Default)]
pub enum Base {
    #[default]
    Blank,
    Stage(String),
    /// The starter of a later step, so that steps stack.
    Before(String),
    /// What stands under `== base`.
    Source(String),
}

/// A line, with its number.
type Line<'a> = (usize, &'a str);

/// A heading, and the lines under it.
struct Part<'a> {
    line: usize,
    name: String,
    body: &'a [Line<'a>],
}

impl Part<'_> {
    fn lines(&self) -> Vec<String> {
        self.text().lines().map(str::to_owned).collect()
    }

    fn text(&self) -> String {
        let lines: Vec<&str> = self.body.iter().map(|(_, line)| *line).collect();
        lines.join("\n").trim_end().to_owned()
    }
}

pub fn parse(text: &str) -> Result<Exercise> {
    // Text that is copied from a web page has no-break spaces, which Rust refuses.
    let text = text.replace('\u{a0}', " ");
    let lines: Vec<Line> = (1..).zip(text.lines().map(str::trim_end)).collect();
    let (fields, sections) = split(&lines, "==");
    let mut exercise = Exercise::default();
    for (number, line) in fields.iter().filter(|(_, line)| !line.is_empty()) {
        let (name, value) = line.split_once(':').unwrap_or((line, ""));
        let (name, value) = (name.trim().to_lowercase(), value.trim().to_owned());
        match name.as_str() {
            "title" => exercise.title = value,
            "stage" => exercise.base = Base::Stage(value),
            "before" => exercise.base = Base::Before(value),
            "watches" => {
                let names = value.replace(',', " ");
                exercise.watches = names.split_whitespace().map(str::to_owned).collect();
            }
            _ if name.starts_with('#') => {}
            _ => bail!(unknown(*number, &name, &FIELDS)),
        }
    }
    for section in sections {
        match section.name.as_str() {
            "base" => exercise.base = Base::Source(section.text() + "\n"),
            "task" => exercise.task = section.text(),
            "hint" => exercise.hints.push(section.text()),
            "explanation" => exercise.explanation = section.text(),
            "solution" => exercise.solution = edits(&section)?,
            "starter" => exercise.starter = edits(&section)?,
            "wrong" => exercise.wrong.push(edits(&section)?),
            "second" => exercise.second.push(edits(&section)?),
            "check" if exercise.check.is_some() => {
                bail!(
                    "line {}: this is a second `== check`. Join the two, with a `start` line between them.",
                    section.line
                )
            }
            "check" => exercise.check = Some((section.line, section.text())),
            name => bail!(unknown(section.line, name, &SECTIONS)),
        }
    }
    for (is_missing, what) in [
        (
            exercise.title.is_empty(),
            "a first line such as `title: Move the smiley`",
        ),
        (
            exercise.task.is_empty(),
            "a `== task`, with the words for the learner",
        ),
        (exercise.hints.len() < 2, "two `== hint` sections, or more"),
        (
            exercise.explanation.is_empty(),
            "an `== explanation`, to show after a pass",
        ),
        (
            exercise.starter.is_empty(),
            "a `== starter`, with the edits that take the answer out",
        ),
        (
            exercise.wrong.is_empty(),
            "a `== wrong`, with the edits that make a likely mistake",
        ),
    ] {
        ensure!(!is_missing, "an exercise needs {what}.");
    }
    Ok(exercise)
}

fn unknown(line: usize, word: &str, known: &[&str]) -> String {
    let (hint, known) = (
        old_did_you_mean(word, known.iter().copied()),
        known.join(", "),
    );
    format!(
        "line {line}: {} cannot stand here.{hint} Use one of: {known}.",
        quoted(word)
    )
}

/// What comes before the first heading, and then each part. `mark` begins a heading.
fn split<'a>(lines: &'a [Line<'a>], mark: &str) -> (&'a [Line<'a>], Vec<Part<'a>>) {
    // A row of marks alone is an underline in a task or a note.
    let is_heading = |line: &str| {
        let rest = line.strip_prefix(mark);
        rest.is_some_and(|rest| rest.trim_start().starts_with(char::is_alphabetic))
    };
    let first = lines.iter().position(|(_, line)| is_heading(line));
    let (before, rest) = lines.split_at(first.unwrap_or(lines.len()));
    let parts = rest
        .chunk_by(|_, (_, line)| !is_heading(line))
        .map(|part| Part {
            line: part[0].0,
            name: part[0]
                .1
                .trim_matches(|it: char| !it.is_alphanumeric())
                .to_lowercase(),
            body: &part[1..],
        });
    (before, parts.collect())
}

/// Text before the first edit is a note for authors.
fn edits(section: &Part) -> Result<Vec<Edit>> {
    let mut parts = split(section.body, "-- ").1.into_iter();
    let mut edits = Vec::new();
    while let Some(part) = parts.next() {
        let line = part.line;
        let mut partner = |name: &str| match parts.next() {
            Some(partner) if partner.name == name => Ok(partner.lines()),
            _ => bail!("line {line}: `-- {}` needs `-- {name}` after it", part.name),
        };
        let new = match part.name.as_str() {
            "remove" => Vec::new(),
            "replace" => partner("with")?,
            "after" => partner("add")?,
            name => bail!(unknown(line, name, &["remove", "replace", "after"])),
        };
        edits.push(Edit {
            line,
            anchor: part.lines(),
            keeps_anchor: part.name == "after",
            new,
        });
    }
    Ok(edits)
}
