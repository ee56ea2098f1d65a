//! The course and the work folder that a command works on.

use super::problems;
use crate::base::files;
use crate::base::usage_line::UsageLines;
use crate::model::course::{AddedFile, Course};
use crate::model::work::Work;
use anyhow::Result;
use arcade::internal::{Message, message, shell_word};
use std::path::PathBuf;

/// Where a work folder keeps a teacher's own exercises.
pub const ADDED_FOLDER: &str = "exercises";

pub struct Context {
    pub course: Course,
    pub work: Work,
    /// The folder after `--work`.
    pub chosen_work: Option<PathBuf>,
    /// What the user types before a command: `./course`, with any `--work DIR`.
    pub command_prefix: String,
    /// For reading the commands of the lessons.
    pub usage_lines: UsageLines,
}

impl Context {
    pub fn new(chosen_work: Option<PathBuf>, usage_lines: UsageLines) -> Result<Context> {
        let course = Course::find()?;
        let mut command_prefix = course.command_prefix();
        if let Some(folder) = &chosen_work {
            command_prefix += &format!(" --work {}", shell_word(&folder.to_string_lossy()));
        }
        let work = match &chosen_work {
            Some(folder) => Work::at(folder)?,
            None => Work::at(&usual_work_folder(&course))?,
        };
        Ok(Context {
            course: with_added_exercises(course, &work),
            work,
            chosen_work,
            command_prefix,
            usage_lines,
        })
    }

    /// A command as this user must type it: `./course hint` for `hint`.
    pub fn command_line(&self, words: &str) -> Message {
        Message::verbatim(format!("{} {words}", self.command_prefix))
    }
}

fn usual_work_folder(course: &Course) -> PathBuf {
    if course.is_installed {
        PathBuf::from("work")
    } else {
        course.root.join("work")
    }
}

/// Adds them one at a time, so that a damaged file costs only its own exercise.
pub fn with_added_exercises(mut course: Course, work: &Work) -> Course {
    for file in files::entries(&work.folder.join(ADDED_FOLDER)) {
        let is_text = file.extension().is_some_and(|ending| ending == "txt");
        let is_hidden = files::stem(&file).starts_with('.');
        if !is_text || is_hidden {
            continue;
        }
        if let Err(reason) = AddedFile::read(file).and_then(|file| course.add_exercise(file)) {
            let problem = message!("an exercise from your teacher is left out.");
            problems::warn_with_reason(problem, reason);
        }
    }
    course
}
