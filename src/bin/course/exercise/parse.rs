//! Reads an exercise's file.

use super::edit::Edit;
use super::{Base, Exercise};
use anyhow::{Result, bail, ensure};

/// A line, with its number.
type Line<'a> = (usize, &'a str);

/// A heading, and the lines under it.
struct Part<'a> {
    line: usize,
    name: &'a str,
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
    let lines: Vec<Line> = (1..).zip(text.lines().map(str::trim_end)).collect();
    let (fields, sections) = split(&lines, "== ");
    let mut exercise = Exercise::default();
    for (number, line) in fields.iter().filter(|(_, line)| !line.is_empty()) {
        match line.split_once(": ") {
            Some(("title", title)) => exercise.title = title.to_owned(),
            Some(("stage", name)) => exercise.base = Base::Stage(name.to_owned()),
            Some(("before", id)) => exercise.base = Base::Before(id.to_owned()),
            Some(("watches", names)) => {
                exercise.watches = names.split_whitespace().map(str::to_owned).collect();
            }
            _ => bail!("line {number}: expected `title: `, `stage: `, `before: ` or `watches: `"),
        }
    }
    for section in sections {
        match section.name {
            "task" => exercise.task = section.text(),
            "hint" => exercise.hints.push(section.text()),
            "explanation" => exercise.explanation = section.text(),
            "solution" => exercise.solution = edits(&section)?,
            "starter" => exercise.starter = edits(&section)?,
            "wrong" => exercise.wrong.push(edits(&section)?),
            "second" => exercise.second.push(edits(&section)?),
            name => bail!(
                "line {}: `{name}` is not task, hint, explanation, solution, starter, wrong or second",
                section.line
            ),
        }
    }
    for (is_missing, what) in [
        (exercise.title.is_empty(), "a title"),
        (exercise.task.is_empty(), "a task"),
        (exercise.hints.len() < 2, "two hints or more"),
        (exercise.explanation.is_empty(), "an explanation"),
        (exercise.starter.is_empty(), "a starter"),
        (exercise.wrong.is_empty(), "a wrong answer"),
    ] {
        ensure!(!is_missing, "an exercise needs {what}");
    }
    Ok(exercise)
}

/// What comes before the first heading, and then each part.
fn split<'a>(lines: &'a [Line<'a>], mark: &str) -> (&'a [Line<'a>], Vec<Part<'a>>) {
    let first = lines.iter().position(|(_, line)| line.starts_with(mark));
    let (before, rest) = lines.split_at(first.unwrap_or(lines.len()));
    let parts = rest
        .chunk_by(|_, (_, line)| !line.starts_with(mark))
        .map(|part| Part {
            line: part[0].0,
            name: &part[0].1[mark.len()..],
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
        let new = match part.name {
            "remove" => Vec::new(),
            "replace" => partner("with")?,
            "after" => partner("add")?,
            name => bail!("line {line}: `{name}` is not remove, replace or after"),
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
