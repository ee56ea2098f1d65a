//! Finds the exercises' files: the course's own, and those that a teacher has added.

use super::definition::Exercise;
use super::{errors, parse};
use crate::base::files;
use crate::base::messages::Usage;
use crate::model::course::{ADDED_LESSON, AddedFile, Course};
use crate::model::lesson_number::LessonNumber;
use crate::model::sources;
use anyhow::{Result, bail, ensure};
use arcade::internal::{did_you_mean, message, quoted};
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 1_000_000;
const LONGEST_ID: usize = 40;

/// An exercise's file that has not been parsed.
struct Entry<'a> {
    id: String,
    lesson: LessonNumber,
    /// Where it comes in its lesson.
    position: u32,
    file: PathBuf,
    /// `None` if it is still on the disk.
    text: Option<&'a str>,
}

impl Entry<'_> {
    fn added(file: &AddedFile) -> Result<Entry<'_>> {
        Ok(Entry {
            id: id_of(&file.path)?,
            lesson: ADDED_LESSON,
            position: 0,
            file: file.path.clone(),
            text: Some(&file.text),
        })
    }

    fn read(&self) -> Result<Exercise> {
        let text = match self.text {
            Some(text) => text.to_owned(),
            None => files::read_text(&self.file)?,
        };
        let exercise = parse::parse(&text).map_err(|error| errors::in_file(&self.file, error))?;
        Ok(Exercise {
            id: self.id.clone(),
            lesson: self.lesson,
            file: self.file.clone(),
            text,
            ..exercise
        })
    }
}

/// Every exercise, in the order of the course.
pub fn all(course: &Course) -> Result<Vec<Exercise>> {
    entries(course)?.iter().map(Entry::read).collect()
}

pub fn ids(course: &Course) -> Result<Vec<String>> {
    Ok(entries(course)?.into_iter().map(|entry| entry.id).collect())
}

/// Reads only that exercise's file.
pub fn one(course: &Course, id: &str) -> Result<Exercise> {
    let entries = entries(course)?;
    match entries.iter().find(|entry| entry.id == id) {
        Some(entry) => entry.read(),
        None => {
            let known = entries.iter().map(|entry| entry.id.as_str());
            bail!(no_such_exercise(id, known))
        }
    }
}

/// The exercise that a `before` line names. The course's own come first here, so that an added
/// one cannot change the steps that are built on the course's exercise of the same id.
pub fn later_step(course: &Course, id: &str) -> Result<Option<Exercise>> {
    let mut entries = own_entries(course);
    entries.extend(added_entries(course)?);
    match entries.iter().find(|entry| entry.id == id) {
        Some(entry) => Ok(Some(entry.read()?)),
        None => Ok(None),
    }
}

pub fn find<'a>(exercises: &'a [Exercise], id: &str) -> Result<&'a Exercise, Usage> {
    let found = exercises.iter().find(|exercise| exercise.id == id);
    let known = exercises.iter().map(|exercise| exercise.id.as_str());
    found.ok_or_else(|| no_such_exercise(id, known))
}

fn no_such_exercise<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> Usage {
    Usage(
        message!("there is no exercise {id}.", id = quoted(id))
            .and(did_you_mean(id, known))
            .and(message!("The list command shows them all.")),
    )
}

/// The course with these files, and no others, as a teacher's own exercises.
pub fn with_added(course: &Course, files: Vec<PathBuf>) -> Result<Course> {
    let mut course = course.clone();
    course.added.clear();
    for file in files {
        course.add_exercise(AddedFile::read(file)?)?;
    }
    Ok(course)
}

impl AddedFile {
    pub fn read(path: PathBuf) -> Result<AddedFile> {
        id_of(&path)?;
        let size = path.metadata().map_or(0, |metadata| metadata.len());
        ensure!(
            size <= MOST_BYTES,
            "{} is more than 1 MB, so it is not an exercise. Name the exercise's text file.",
            files::shown(&path)
        );
        let text = files::read_text(&path)?;
        Ok(AddedFile { path, text })
    }
}

impl Course {
    /// Adds one of a teacher's own exercises, and reads no other. After an error, the course is as
    /// it was.
    pub fn add_exercise(&mut self, file: AddedFile) -> Result<Exercise> {
        let entry = Entry::added(&file)?;
        let id = &entry.id;
        let place = files::shown(&file.path);
        ensure!(
            !added_entries(self)?.iter().any(|other| other.id == *id),
            "{place}: another file has the id {id} too. Rename one of them."
        );
        // `stages` reads every game, so it is asked only if there is a file of that name.
        let is_stage = sources::main_file(&self.root, id).exists() && self.stages().contains(id);
        ensure!(
            !is_stage,
            "{place}: {id} is the name of one of the course's games. Rename the file."
        );
        let exercise = entry.read()?;
        ensure!(
            !exercise.check()?.is_empty(),
            "{place} has no `== check`. docs/writing-checks.md says how to write one."
        );
        self.added.push(file);
        Ok(exercise)
    }
}

/// `gravity`, for `gravity.txt` and for `3-Gravity.txt`.
pub fn id_of(file: &Path) -> Result<String> {
    let stem = files::stem(file).to_lowercase();
    let name = match numbered(&stem) {
        Some((_, name)) => name,
        None => &stem,
    };
    // Notepad adds `.txt` to a name that has it already.
    let id = name.trim_end_matches(".txt");
    ensure!(
        is_well_formed(id),
        "the name of {} is the exercise's id. Rename it: start with a letter, and use up to \
         {LONGEST_ID} of a to z, 0 to 9 and _, as in bounce_gravity.txt.",
        files::shown(file)
    );
    Ok(id.to_owned())
}

fn is_well_formed(id: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    id.starts_with(|letter: char| letter.is_ascii_lowercase())
        && id.chars().all(is_allowed)
        && id.len() <= LONGEST_ID
}

/// In the order of the course. An added exercise takes the place of any with its id.
fn entries(course: &Course) -> Result<Vec<Entry<'_>>> {
    let added = added_entries(course)?;
    let mut entries = own_entries(course);
    entries.retain(|own| !added.iter().any(|other| other.id == own.id));
    entries.extend(added);
    Ok(entries)
}

/// Each `lessons/exercises/LESSON-name/POSITION-ID.txt`.
fn own_entries(course: &Course) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for folder in files::entries(&course.root.join("lessons/exercises")) {
        let Some((lesson, _)) = LessonNumber::split_from(&files::stem(&folder)) else {
            continue;
        };
        for file in files::entries(&folder) {
            let is_text = file.extension().is_some_and(|ending| ending == "txt");
            if is_text && let Some((position, id)) = numbered(&files::stem(&file)) {
                entries.push(Entry {
                    id: id.to_owned(),
                    lesson,
                    position,
                    file,
                    text: None,
                });
            }
        }
    }
    entries.sort_by_key(|entry| (entry.lesson, entry.position));
    entries
}

/// Splits `3-name` into 3 and `name`.
fn numbered(name: &str) -> Option<(u32, &str)> {
    let (number, rest) = name.split_once('-')?;
    Some((number.parse().ok()?, rest))
}

fn added_entries(course: &Course) -> Result<Vec<Entry<'_>>> {
    course.added.iter().map(Entry::added).collect()
}
