//! An exercise: its words, and the edits that make its programs from a stage's source.
//! `docs/writing-exercises.md` describes the files.

mod edit;
mod parse;
pub mod stage;

use crate::command::Usage;
use crate::course::{Course, Lesson, numbered};
use crate::files;
use crate::words::{did_you_mean, quoted};
use anyhow::{Context, Result, bail};
use edit::Edit;
use std::path::PathBuf;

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
    file: PathBuf,
    base: Base,
    solution: Vec<Edit>,
    starter: Vec<Edit>,
    wrong: Vec<Vec<Edit>>,
    second: Vec<Vec<Edit>>,
}

/// The source that an exercise's edits start from.
#[derive(Clone, Debug, Default)]
enum Base {
    #[default]
    Blank,
    Stage(String),
    /// The starter of a later step, so that steps stack.
    Before(String),
}

/// Every exercise, in the order of the course.
pub fn all(course: &Course) -> Result<Vec<Exercise>> {
    let mut exercises = Vec::new();
    for lesson in course.lessons() {
        exercises.extend(of_lesson(course, &lesson)?);
    }
    Ok(exercises)
}

pub fn of_lesson(course: &Course, lesson: &Lesson) -> Result<Vec<Exercise>> {
    let mut found = Vec::new();
    for file in files::entries(&course.root.join("lessons/exercises").join(&lesson.name)) {
        let name = files::stem(&file);
        let is_text = file.extension().is_some_and(|ending| ending == "txt");
        if let Some((place, id)) = numbered(&name).filter(|_| is_text) {
            let exercise =
                parse::parse(&files::read_text(&file)?).with_context(|| files::shown(&file))?;
            found.push((
                place,
                Exercise {
                    id: id.to_owned(),
                    lesson: lesson.number,
                    file,
                    ..exercise
                },
            ));
        }
    }
    found.sort_by_key(|(place, _)| *place);
    Ok(found.into_iter().map(|(_, exercise)| exercise).collect())
}

pub fn find<'a>(exercises: &'a [Exercise], id: &str) -> Result<&'a Exercise, Usage> {
    exercises
        .iter()
        .find(|exercise| exercise.id == id)
        .ok_or_else(|| {
            let hint = did_you_mean(id, exercises.iter().map(|exercise| exercise.id.as_str()));
            Usage(format!(
                "there is no exercise {}.{hint} The list command shows them all.",
                quoted(id)
            ))
        })
}

impl Exercise {
    /// The file that the learner is given, with the task at the top.
    pub fn starter(&self, course: &Course) -> Result<String> {
        let mut header = format!("{} (lesson {})\n\n{}\n", self.title, self.lesson, self.task);
        if !self.watches.is_empty() {
            header += &format!(
                "\nThe check reads these watches: {}.",
                self.watches.join(", ")
            );
        }
        header += &format!("\nTo check your work: ./course check {}", self.id);
        Ok(with_header(
            &header,
            &self.edited(&self.solved(course, 0)?, &self.starter)?,
        ))
    }

    pub fn solution(&self, course: &Course) -> Result<String> {
        Ok(with_header(
            &format!("{}: a solution.", self.title),
            &self.solved(course, 0)?,
        ))
    }

    /// Mistakes that a learner might well make. The check must refuse each.
    pub fn wrong_answers(&self, course: &Course) -> Result<Vec<String>> {
        self.variants(course, &self.wrong)
    }

    /// Right answers that are written in another way. The check must accept each.
    pub fn second_solutions(&self, course: &Course) -> Result<Vec<String>> {
        self.variants(course, &self.second)
    }

    fn variants(&self, course: &Course, variants: &[Vec<Edit>]) -> Result<Vec<String>> {
        let solved = self.solved(course, 0)?;
        variants
            .iter()
            .map(|edits| self.edited(&solved, edits))
            .collect()
    }

    fn solved(&self, course: &Course, depth: usize) -> Result<String> {
        let base = match &self.base {
            Base::Blank => stage::blank(course)?,
            Base::Stage(name) => stage::single_file(&crate::course::main_file(&course.root, name))?,
            Base::Before(_) if depth > 50 => {
                bail!(
                    "{}: the `before` lines go round in a circle",
                    files::shown(&self.file)
                )
            }
            Base::Before(id) => {
                let exercises = all(course)?;
                let later = find(&exercises, id).with_context(|| files::shown(&self.file))?;
                let starter = later.edited(&later.solved(course, depth + 1)?, &later.starter)?;
                edit::tidy(
                    starter
                        .lines()
                        .filter(|line| !line.trim_start().starts_with("// TODO")),
                )
            }
        };
        self.edited(without_header(&base), &self.solution)
    }

    fn edited(&self, source: &str, edits: &[Edit]) -> Result<String> {
        edit::apply(source, edits).with_context(|| {
            format!(
                "{} does not fit the stage's source. If you have changed a file in the course's \
                 own src/bin, put it back as it was",
                files::shown(&self.file)
            )
        })
    }
}

/// The source without the `//!` comment at its top.
pub fn without_header(mut source: &str) -> &str {
    while source.starts_with("//!") {
        source = source.split_once('\n').unwrap_or_default().1;
    }
    source.trim_start_matches('\n')
}

fn with_header(header: &str, source: &str) -> String {
    let comment = |line: &str| format!("//! {line}").trim_end().to_owned() + "\n";
    header.lines().map(comment).collect::<String>() + "\n" + source
}
