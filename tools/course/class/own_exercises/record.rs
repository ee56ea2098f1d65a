//! `.class/exercises.json`: the version of each own exercise that the class uses, and the files
//! that failed their proof. It spares each start the proofs, and outlasts a mistake in a file.

use crate::base::files;
use crate::class::folder::ClassFolder;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Default, Deserialize, Serialize)]
pub struct Record {
    /// By the exercise's ID. One stays when its file has gone, so that it can be brought back.
    pub versions: BTreeMap<String, Version>,
    /// By the file's name.
    pub failures: BTreeMap<String, Failure>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Version {
    /// Its name in the folder `exercises`.
    pub file: String,
    pub title: String,
    /// As it stood in that file.
    pub text: String,
    /// The same, in a form that needs no stage and no other exercise.
    pub text_with_base: String,
    /// False for one that pupils had before the class kept this record.
    pub is_proved: bool,
    /// The teacher removed it on the board.
    pub is_removed: bool,
}

#[derive(Deserialize, Serialize)]
pub struct Failure {
    /// Of the text with its base.
    pub fingerprint: String,
    pub reason: String,
}

impl Record {
    /// `None` if it is missing or damaged. It can be made again from the exercises' files.
    pub fn load(folder: &ClassFolder) -> Option<Record> {
        serde_json::from_slice(&files::read(&file_in(folder)).ok()?).ok()
    }

    pub fn save(&self, folder: &ClassFolder) -> Result<()> {
        files::write(&file_in(folder), serde_json::to_string_pretty(self)? + "\n")
    }
}

fn file_in(folder: &ClassFolder) -> PathBuf {
    folder.private_folder().join("exercises.json")
}
