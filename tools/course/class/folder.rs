//! Where each thing lies in a class's folder. `docs/serving.md` describes it.

use crate::model::work::Work;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

pub struct ClassFolder {
    pub path: PathBuf,
}

impl ClassFolder {
    /// It has the keys.
    pub fn private_folder(&self) -> PathBuf {
        self.path.join(".class")
    }

    pub fn roll_file(&self) -> PathBuf {
        self.private_folder().join("roll.json")
    }

    pub fn pupils_folder(&self) -> PathBuf {
        self.path.join("pupils")
    }

    pub fn work(&self, id: &str) -> Work {
        Work {
            folder: self.pupils_folder().join(id),
            shown: "work".into(),
        }
    }

    /// Moves a pupil's folder to `removed`, so that it is neither marked nor lost.
    pub fn remove_work(&self, id: &str) -> Result<()> {
        let work = self.work(id);
        if !work.folder.exists() {
            return Ok(());
        }
        let removed = self.path.join("removed");
        fs::create_dir_all(&removed)?;
        let mut number = 1;
        loop {
            let place = removed.join(format!("{id}.{number}"));
            if !place.exists() {
                return Ok(fs::rename(&work.folder, place)?);
            }
            number += 1;
        }
    }

    pub fn exercises_folder(&self) -> PathBuf {
        self.path.join("exercises")
    }
}
