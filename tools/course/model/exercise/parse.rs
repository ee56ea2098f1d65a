//! Reads an exercise's file.

use super::definition::{Base, CheckText, Exercise};
use super::edit::Edit;
use super::errors;
use anyhow::{Error, Result, bail, ensure};
use arcade::internal::quoted;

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
const EDITS: [&str; 3] = ["remove", "replace", "after"];

/// What the heading of a section begins with.
const SECTION_MARK: &str = "==";
/// The same for each part of an edit.
const EDIT_MARK: &str = "-- ";

struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// A heading, and the lines under it.
struct Part<'a> {
    line: usize,
    name: String,
    body: &'a [Line<'a>],
}

impl Part<'_> {
    /// Without the blank lines at its end.
    fn text(&self) -> String {
        let lines: Vec<&str> = self.body.iter().map(|line| line.text).collect();
        lines.join("\n").trim_end().to_owned()
    }

    fn lines(&self) -> Vec<String> {
        self.text().lines().map(str::to_owned).collect()
    }
}

pub fn parse(text: &str) -> Result<Exercise> {
    // Text that is copied from a web page has no-break spaces, which Rust refuses.
    let text = text.replace('\u{a0}', " ");
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        lines.push(Line {
            number: index + 1,
            text: line.trim_end(),
        });
    }
    let mut exercise = Exercise::default();
    for line in &lines {
        if is_heading(line, SECTION_MARK) {
            break;
        }
        read_field(&mut exercise, line)?;
    }
    for section in parts(&lines, SECTION_MARK) {
        read_section(&mut exercise, &section)?;
    }
    check_nothing_is_missing(&exercise)?;
    Ok(exercise)
}

/// Reads a line such as `title: Move the smiley`.
fn read_field(exercise: &mut Exercise, field: &Line) -> Result<()> {
    let is_note = field.text.trim_start().starts_with('#');
    if is_note || field.text.is_empty() {
        return Ok(());
    }
    let line = field.number;
    let (name, value) = field.text.split_once(':').unwrap_or((field.text, ""));
    let value = value.trim().to_owned();
    match name.trim().to_lowercase().as_str() {
        "title" => exercise.title = value,
        "stage" => exercise.base = Base::Stage { name: value, line },
        "before" => exercise.base = Base::Before { id: value, line },
        "watches" => {
            let names = value.replace(',', " ");
            exercise.watches = names.split_whitespace().map(str::to_owned).collect();
            exercise.watches_line = line;
        }
        other => return Err(unknown_word(line, other, &FIELDS)),
    }
    Ok(())
}

fn read_section(exercise: &mut Exercise, section: &Part) -> Result<()> {
    let line = section.line;
    match section.name.as_str() {
        "base" => {
            let text = section.text() + "\n";
            exercise.base = Base::Source { text, line };
        }
        "task" => exercise.task = section.text(),
        "hint" => exercise.hints.push(section.text()),
        "explanation" => exercise.explanation = section.text(),
        "solution" => exercise.solution = edits(section)?,
        "starter" => exercise.starter = edits(section)?,
        "wrong" => exercise.wrong.push(edits(section)?),
        "second" => exercise.second.push(edits(section)?),
        "check" => {
            ensure!(
                exercise.check.is_none(),
                "line {line}: this is a second `== check`. Join the two, with a `start` line \
                 between them."
            );
            exercise.check = Some(CheckText {
                heading_line: line,
                text: section.text(),
            });
        }
        other => return Err(unknown_word(line, other, &SECTIONS)),
    }
    Ok(())
}

fn check_nothing_is_missing(exercise: &Exercise) -> Result<()> {
    ensure!(
        !exercise.title.is_empty(),
        "an exercise needs a first line such as `title: Move the smiley`."
    );
    ensure!(
        !exercise.task.is_empty(),
        "an exercise needs a `== task`, with the words for the learner."
    );
    ensure!(
        exercise.hints.len() >= 2,
        "an exercise needs two `== hint` sections, or more."
    );
    ensure!(
        !exercise.explanation.is_empty(),
        "an exercise needs an `== explanation`, to show after a pass."
    );
    ensure!(
        !exercise.starter.is_empty(),
        "an exercise needs a `== starter`, with the edits that take the answer out."
    );
    ensure!(
        !exercise.wrong.is_empty(),
        "an exercise needs a `== wrong`, with the edits that make a likely mistake."
    );
    Ok(())
}

/// Text before the first edit is a note for authors.
fn edits(section: &Part) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    let mut parts = parts(section.body, EDIT_MARK).into_iter();
    while let Some(first) = parts.next() {
        let new = match first.name.as_str() {
            "remove" => Vec::new(),
            "replace" => new_lines(&first, parts.next(), "with")?,
            "after" => new_lines(&first, parts.next(), "add")?,
            other => return Err(unknown_word(first.line, other, &EDITS)),
        };
        edits.push(Edit {
            line: first.line,
            anchor: first.lines(),
            keeps_anchor: first.name == "after",
            new,
            // The heading of the second part stands between.
            first_new_line: first.line + first.body.len() + 2,
        });
    }
    Ok(edits)
}

/// The lines of an edit's second part, which must have the name `wanted`.
fn new_lines(first: &Part, second: Option<Part>, wanted: &str) -> Result<Vec<String>> {
    match second {
        Some(second) if second.name == wanted => Ok(second.lines()),
        _ => bail!(
            "line {}: `-- {}` needs `-- {wanted}` after it. Add that line, with the new code \
             under it.",
            first.line,
            first.name
        ),
    }
}

/// Each heading that begins with `mark`, with the lines up to the next one.
fn parts<'a>(lines: &'a [Line<'a>], mark: &str) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    for chunk in lines.chunk_by(|_, next| !is_heading(next, mark)) {
        let first = &chunk[0];
        // Only the lines before the first heading have none.
        if is_heading(first, mark) {
            let is_decoration = |letter: char| !letter.is_alphanumeric();
            parts.push(Part {
                line: first.number,
                name: first.text.trim_matches(is_decoration).to_lowercase(),
                body: &chunk[1..],
            });
        }
    }
    parts
}

/// A word must follow the mark. A row of marks alone is an underline in a task or a note.
fn is_heading(line: &Line, mark: &str) -> bool {
    let rest = line.text.strip_prefix(mark);
    rest.is_some_and(|rest| rest.trim_start().starts_with(char::is_alphabetic))
}

fn unknown_word(line: usize, word: &str, known: &[&str]) -> Error {
    let problem = format!("line {line}: {} cannot stand here.", quoted(word));
    let fix = format!("Use one of: {}.", known.join(", "));
    errors::wrong_word(&problem, word, known, &fix)
}
