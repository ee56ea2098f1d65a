//! Remembers each answer under a name made from all that could change it.

use super::marks::{Answer, Mark};
use crate::base::bundle::{self, fingerprint};
use crate::base::files;
use crate::model::course::Course;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    /// A change in the library, a check, a tip or an exercise starts a new cache.
    pub fn of(course: &Course) -> Result<Cache> {
        let parts = [
            "Cargo.lock",
            "Cargo.toml",
            "assets",
            "lessons/exercises",
            "lessons/tips.txt",
            "src",
            "tools/course",
        ];
        let own = course
            .added
            .iter()
            .map(|file| files::read(file))
            .collect::<Result<Vec<_>>>()?;
        let name = fingerprint((bundle::gather(&course.root, &parts)?, own));
        Ok(Cache {
            folder: course.kept("marks").join(name),
        })
    }

    pub fn get(&self, key: &str) -> Option<Answer> {
        let json = jzon::parse(&fs::read_to_string(self.folder.join(key)).ok()?).ok()?;
        Some(Answer {
            mark: Mark::ALL
                .into_iter()
                .find(|mark| json["mark"] == mark.words())?,
            feedback: json["feedback"].to_string(),
            cause: json["cause"].to_string(),
            picture: fs::read(self.folder.join(format!("{key}.png"))).ok(),
            ..Answer::default()
        })
    }

    /// A failure to write costs only time, and half a file does not parse.
    pub fn put(&self, key: &str, answer: &Answer) {
        let json = jzon::object! { mark: answer.mark.words(), feedback: &*answer.feedback, cause: &*answer.cause };
        let picture = |png| fs::write(self.folder.join(format!("{key}.png")), png);
        let _ = fs::create_dir_all(&self.folder)
            .and_then(|()| answer.picture.iter().try_for_each(picture))
            .and_then(|()| fs::write(self.folder.join(key), json.dump()));
    }
}
