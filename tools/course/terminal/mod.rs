//! What the commands share: their arguments, and the words in which they speak to a learner.

mod arguments;
pub mod browser;
pub mod building;
pub mod choice;
pub mod editor;
pub mod game;
pub mod progress_line;
pub mod shaking;
pub mod standing;
#[cfg(not(feature = "teacher"))]
pub mod teacher_tools;
pub mod verdict;

use crate::base::files;
use crate::base::messages::tell;
use crate::model::course::Course;
use crate::model::exercise;
use crate::model::work::Work;
use anyhow::Result;
use arcade::internal::{Message, shell_word};
pub use arguments::Arguments;
use std::path::PathBuf;
use std::process::ExitCode;

/// Where a work folder keeps a teacher's own exercises.
pub const ADDED_FOLDER: &str = "exercises";

pub struct Command {
    pub name: &'static str,
    /// What may follow the name: `NAME [--from ID]`. The help shows it, and [`Arguments`] obeys it.
    pub usage: &'static str,
    /// Words that could follow the name, for those who have typed it wrongly.
    pub example: &'static str,
    pub summary: fn() -> Message,
    /// An error is printed. Its status is 2 for a `Usage`, and else 1.
    pub run: fn(&Context, &Arguments) -> Result<ExitCode>,
}

pub struct Context {
    pub course: Course,
    pub work: Work,
    /// What the user types before a command: `./course`, with any `--work DIR`.
    pub spelling: String,
}

impl Context {
    pub fn new(chosen_work: Option<PathBuf>) -> Result<Context> {
        let mut course = Course::find()?;
        let mut spelling = course.spelling();
        let folder = match chosen_work {
            Some(folder) => {
                spelling += &format!(" --work {}", shell_word(&folder.to_string_lossy()));
                folder
            }
            None if course.is_installed => PathBuf::from("work"),
            None => course.root.join("work"),
        };
        let work = Work::at(&folder)?;
        let mut added = files::entries(&work.folder.join(ADDED_FOLDER));
        added.retain(|file| {
            file.extension().is_some_and(|ending| ending == "txt")
                && !files::stem(file).starts_with('.')
        });
        for file in added {
            match exercise::with_added(&course, [&course.added[..], &[file]].concat()) {
                Ok(longer) => course = longer,
                Err(error) => tell!("An exercise from your teacher is left out: {error:#}"),
            }
        }
        Ok(Context {
            course,
            work,
            spelling,
        })
    }

    /// Lines of "what it is for" and a command, lined up.
    pub fn suggestions(&self, rows: &[(&str, String)]) -> String {
        let line =
            |(purpose, words): &(&str, String)| format!("  {purpose:19}{} {words}", self.spelling);
        rows.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}
