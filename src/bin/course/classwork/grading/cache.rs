//! Remembers each answer under a name made from all that could change it.

use super::super::bundle::{self, Bundle, fingerprint};
use super::class::{Answer, Mark};
use super::marker::{program_of, source_of};
use crate::course::Course;
use crate::files;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    /// A change in the library, a check or an exercise starts a new cache.
    pub fn of(course: &Course) -> Result<Cache> {
        let inputs = bundle::gather(
            &course.root,
            &[
                "Cargo.lock",
                "Cargo.toml",
                "assets",
                "lessons/exercises",
                "src",
            ],
        )?;
        Ok(Cache {
            folder: course
                .target()
                .join("course/marks")
                .join(fingerprint(inputs)),
        })
    }

    /// A program depends on its own file and on every file that is not a program. One that may
    /// reach for other files depends on them all.
    pub fn keys(&self, files: &Bundle, names: &[&str]) -> Vec<String> {
        let (programs, shared): (Vec<_>, Vec<_>) = files
            .iter()
            .partition(|(path, _)| program_of(path).is_some());
        let (programs, shared) = (fingerprint(programs), fingerprint(shared));
        let key = |name: &&str| {
            let source = source_of(files, name).unwrap_or_default();
            let reaches_out = source.contains("mod ") || source.contains("include");
            fingerprint((name, source, &shared, reaches_out.then_some(&programs)))
        };
        names.iter().map(key).collect()
    }

    pub fn get(&self, name: &str, key: &str) -> Option<Answer> {
        let bytes = fs::read(self.folder.join(key)).ok()?;
        if bytes.starts_with(b"\x89PNG") {
            return Some(Answer {
                screenshot: Some(bytes),
                ..Answer::new(name, Mark::Passed, "")
            });
        }
        let (words, feedback) = str::from_utf8(&bytes).ok()?.split_once('\n')?;
        let mark = Mark::ALL.into_iter().find(|mark| mark.words() == words)?;
        Some(Answer::new(name, mark, feedback))
    }

    /// A failure to write costs only time.
    pub fn put(&self, key: &str, answer: &Answer) {
        let text = format!("{}\n{}", answer.mark.words(), answer.feedback);
        let _ = files::write(
            &self.folder.join(key),
            answer.screenshot.as_deref().unwrap_or(text.as_bytes()),
        );
    }
}
