//! Where the exercises' files are: the course's own, and those that a teacher has added.

use super::parse::{self, Exercise};
use crate::base::files;
use crate::base::messages::Usage;
use crate::model::course::{ADDED_LESSON, Course, numbered};
use anyhow::{Context, Result, ensure};
use arcade::internal::{old_did_you_mean, quoted};
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 1_000_000;
const LONGEST_ID: usize = 40;

struct Entry {
    id: String,
    lesson: u32,
    file: PathBuf,
}

/// Every exercise, in the order of the course. An added one takes the place of any with its id.
pub fn all(course: &Course) -> Result<Vec<Exercise>> {
    let (mut entries, added) = (own(course), added(course)?);
    entries.retain(|own| !added.iter().any(|added| added.id == own.id));
    entries.into_iter().chain(added).map(read).collect()
}

/// Reads only that exercise's file.
pub fn one(course: &Course, id: &str) -> Result<Exercise> {
    first(added(course)?.into_iter().chain(own(course)), course, id)
}

/// The exercise that a `before` line names. The course's own come first here, so that an added
/// one cannot change the steps that are built on its namesake.
pub(super) fn later(course: &Course, id: &str) -> Result<Exercise> {
    first(own(course).into_iter().chain(added(course)?), course, id)
}

fn first(mut entries: impl Iterator<Item = Entry>, course: &Course, id: &str) -> Result<Exercise> {
    match entries.find(|entry| entry.id == id) {
        Some(entry) => read(entry),
        None => Ok(find(&all(course)?, id)?.clone()),
    }
}

pub fn find<'a>(exercises: &'a [Exercise], id: &str) -> Result<&'a Exercise, Usage> {
    exercises
        .iter()
        .find(|exercise| exercise.id == id)
        .ok_or_else(|| {
            let hint = old_did_you_mean(id, exercises.iter().map(|exercise| exercise.id.as_str()));
            Usage(arcade::internal::Message::verbatim(format!(
                "there is no exercise {}.{hint} The list command shows them all.",
                quoted(id)
            )))
        })
}

/// The course with these files, and no others, as a teacher's own exercises.
pub fn with_added(course: &Course, added: Vec<PathBuf>) -> Result<Course> {
    let course = Course {
        added,
        ..course.clone()
    };
    let mut ids = Vec::new();
    for entry in self::added(&course)? {
        let (id, place) = (entry.id.clone(), files::shown(&entry.file));
        ensure!(
            entry.file.metadata().map_or(0, |it| it.len()) <= MOST_BYTES,
            "{place} is more than 1 MB, so it is not an exercise."
        );
        ensure!(
            !ids.contains(&id),
            "{place}: another file has the id {id} too. Rename one of them."
        );
        ensure!(
            !course.stages().contains(&id),
            "{place}: {id} is the name of one of the course's games. Rename the file."
        );
        ensure!(
            !read(entry)?.check()?.is_empty(),
            "{place} has no `== check`. docs/writing-checks.md says how to write one."
        );
        ids.push(id);
    }
    Ok(course)
}

/// `gravity`, for `gravity.txt` and for `3-Gravity.txt`.
pub fn id_of(file: &Path) -> Result<String> {
    let name = files::stem(file).to_lowercase();
    let id = numbered(&name)
        .map_or(&*name, |(_, id)| id)
        .trim_end_matches(".txt");
    ensure!(
        id.starts_with(|it: char| it.is_ascii_lowercase())
            && id
                .bytes()
                .all(|it| it.is_ascii_alphanumeric() || it == b'_')
            && id.len() <= LONGEST_ID,
        "the name of {} is the exercise's id. Rename it: start with a letter, and use up to \
         {LONGEST_ID} of a to z, 0 to 9 and _, as in bounce_gravity.txt.",
        files::shown(file)
    );
    Ok(id.to_owned())
}

fn own(course: &Course) -> Vec<Entry> {
    let mut found = Vec::new();
    for folder in files::entries(&course.root.join("lessons/exercises")) {
        let lesson = numbered(&files::stem(&folder)).map(|(number, _)| number);
        let entry = |file: PathBuf| {
            let name = files::stem(&file);
            let (place, id) =
                numbered(&name).filter(|_| file.extension() == Some("txt".as_ref()))?;
            Some((
                place,
                Entry {
                    id: id.to_owned(),
                    lesson: lesson?,
                    file,
                },
            ))
        };
        found.extend(files::entries(&folder).into_iter().filter_map(entry));
    }
    found.sort_by_key(|(place, entry)| (entry.lesson, *place));
    found.into_iter().map(|(_, entry)| entry).collect()
}

fn added(course: &Course) -> Result<Vec<Entry>> {
    let entry = |file: &PathBuf| {
        Ok(Entry {
            id: id_of(file)?,
            lesson: ADDED_LESSON,
            file: file.clone(),
        })
    };
    course.added.iter().map(entry).collect()
}

fn read(Entry { id, lesson, file }: Entry) -> Result<Exercise> {
    let exercise = parse::parse(&files::read_text(&file)?).with_context(|| files::shown(&file))?;
    Ok(Exercise {
        id,
        lesson,
        file,
        ..exercise
    })
}
