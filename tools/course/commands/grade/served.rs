//! A served class that `grade` was given: its folder, a part of that, or a ZIP of it.

use crate::base::{file_set, files};
use crate::class::finding::{self, Found};
use crate::class::roll::Roll;
use crate::class::{ClassFolder, zipped};
use crate::marking::marks::problem_from;
use crate::marking::seats::{self, Seats};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// What a server keeps in a class's folder.
const PARTS_OF_A_CLASS: [&str; 4] = ["pupils", "exercises", "removed", "backups"];

pub struct ServedClass {
    pub folder: ClassFolder,
    /// `None` if it is missing or damaged.
    pub roll: Option<Roll>,
    /// The only work folder that is to be marked.
    one_pupil: Option<PathBuf>,
    notices: Vec<String>,
}

impl ServedClass {
    /// `None` if `homework` is something else. A ZIP is unpacked into `scratch`.
    pub fn at(homework: &Path, scratch: &Path) -> Result<Option<ServedClass>> {
        let unreadable = || format!("the work in {} could not be read.", homework.display());
        let given = homework.canonicalize().with_context(unreadable)?;
        let path = if given.is_dir() {
            Some(given.clone())
        } else {
            zipped::unpack(&given, &scratch.join("class")).with_context(unreadable)?
        };
        let Some(Found { class, one_pupil }) = path.and_then(|path| finding::on_disk(&path)) else {
            return Ok(None);
        };

        let mut notices = Vec::new();
        let roll = match read_roll(&class) {
            Ok(roll) => Some(roll),
            Err(problem) => {
                notices.push(format!(
                    "The class's roll, .class/roll.json, could not be used. So each folder of \
                     pupils has a row, and today's exercises are not known. reason: {problem}"
                ));
                None
            }
        };
        let was_all_given = !given.is_dir() || class.path.starts_with(&given);
        if was_all_given {
            notices.extend(notices_of_other_files(&class));
        }
        Ok(Some(ServedClass {
            folder: class,
            roll,
            one_pupil,
            notices,
        }))
    }

    pub fn seats(&self, scratch: &Path) -> Result<Seats> {
        let roll = self.roll.as_ref();
        let mut seats = match &self.one_pupil {
            Some(work) => Seats {
                pupils: vec![seats::of_one_folder(&self.folder, roll, work, scratch)?],
                notices: Vec::new(),
            },
            None => seats::of_class(&self.folder, roll, scratch)?,
        };
        seats.notices = [self.notices.clone(), seats.notices].concat();
        Ok(seats)
    }

    /// Where files go that would land in the current folder: never into the class's.
    pub fn folder_for_results(&self) -> PathBuf {
        let here = Path::new(".").canonicalize().unwrap_or_default();
        match self.folder.path.parent() {
            Some(beside) if here.starts_with(&self.folder.path) => beside.to_owned(),
            _ => PathBuf::new(),
        }
    }
}

fn read_roll(class: &ClassFolder) -> Result<Roll, String> {
    let file = class.roll_file();
    if !file.exists() {
        return Err("it is missing.".to_owned());
    }
    let roll = files::read_text(&file).and_then(|text| Roll::parse(&text));
    roll.map_err(|error| problem_from(&error))
}

fn notices_of_other_files(class: &ClassFolder) -> Vec<String> {
    let mut notices = Vec::new();
    for (name, _) in file_set::children(&class.path) {
        if !PARTS_OF_A_CLASS.contains(&name.as_str()) {
            notices.push(format!(
                "{name} is no part of the served class, so it was not marked."
            ));
        }
    }
    notices
}
