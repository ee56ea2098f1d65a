//! Remembers each answer under a name made from all that could change it.

use crate::base::file_set::{self, fingerprint};
use crate::marking::marks::{Answer, Mark};
use crate::model::course::Course;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::PathBuf;

/// A change in any of these parts of the course starts a new cache.
const MARKS_DEPEND_ON: [&str; 9] = [
    "Cargo.lock",
    "Cargo.toml",
    "assets",
    "examples",
    "lessons/exercises",
    "lessons/reference.md",
    "lessons/tips.txt",
    "src",
    "tools/course",
];

pub struct Cache {
    folder: PathBuf,
}

/// The JSON file of one answer. Its picture is a file beside it.
#[derive(Serialize, Deserialize)]
struct Entry {
    mark: Mark,
    copy_of: Option<String>,
    feedback: String,
    cause: String,
    may_pass_at_home: bool,
}

impl Cache {
    pub fn of(course: &Course) -> Result<Cache> {
        let course_files = file_set::gather(&course.root, &MARKS_DEPEND_ON)?;
        let name = fingerprint((course_files, &course.added));
        Ok(Cache {
            folder: course.cache_path("marks").join(name),
        })
    }

    pub fn get(&self, key: &str) -> Option<Answer> {
        let json = fs::read(self.folder.join(key)).ok()?;
        let entry: Entry = serde_json::from_slice(&json).ok()?;
        Some(Answer {
            mark: entry.mark,
            copy_of: entry.copy_of,
            feedback: entry.feedback,
            cause: entry.cause,
            may_pass_at_home: entry.may_pass_at_home,
            picture: fs::read(self.picture_file(key)).ok(),
            ..Answer::default()
        })
    }

    /// A failure to write costs only time, and half a file does not parse.
    pub fn put(&self, key: &str, answer: &Answer) {
        let _ = self.write(key, answer);
    }

    /// The picture is written first, so that no entry is ever without its picture.
    fn write(&self, key: &str, answer: &Answer) -> Result<()> {
        fs::create_dir_all(&self.folder)?;
        if let Some(png) = &answer.picture {
            fs::write(self.picture_file(key), png)?;
        }
        let entry = Entry {
            mark: answer.mark,
            copy_of: answer.copy_of.clone(),
            feedback: answer.feedback.clone(),
            cause: answer.cause.clone(),
            may_pass_at_home: answer.may_pass_at_home,
        };
        fs::write(self.folder.join(key), serde_json::to_vec(&entry)?)?;
        Ok(())
    }

    fn picture_file(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.png"))
    }
}
