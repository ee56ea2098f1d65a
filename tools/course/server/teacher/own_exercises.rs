//! The exercises that a teacher adds to their class.

use super::caller::Teacher;
use crate::base::files;
use crate::model::course::Course;
use crate::model::exercise;
use crate::model::work::Work;
use crate::server::pupil_files;
use crate::server::reply::{Reply, refused};
use crate::server::state::State;
use anyhow::{Result, bail};
use arcade::internal::{Message, explain, message};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
struct AddExerciseRequest {
    file: String,
}

#[derive(Serialize)]
struct AddExerciseReply {
    id: String,
}

struct OwnExercise {
    id: String,
    /// It needs no other file.
    text: String,
}

/// An older exercise with the same ID goes to the class's `backups`.
pub fn add_exercise(teacher: &Teacher) -> Result<Reply> {
    let AddExerciseRequest { file: name } = teacher.call.request()?;
    let state = teacher.state;
    let OwnExercise { id, text } = read_upload(state, &name, &teacher.call.body)?;
    let file = match file_of_own_exercise(&state.syllabus().course, &id) {
        Some(older) => {
            if older.exists() {
                Work::at(&state.class.folder.path)?.back_up(&older)?;
            }
            older
        }
        None => state
            .class
            .folder
            .exercises_folder()
            .join(format!("{id}.txt")),
    };
    files::write(&file, text)?;
    state.read_exercises_again()?;
    Reply::json(&AddExerciseReply { id })
}

fn read_upload(state: &State, name: &str, bytes: &[u8]) -> Result<OwnExercise> {
    if !pupil_files::is_safe_name(name) {
        let words = message!("Give the file a name such as bounce_gravity.txt.");
        bail!(refused(400, words));
    }
    let scratch = state.compilers.wasm.scratch()?;
    let copy = scratch.path.join(name);
    files::write(&copy, bytes)?;
    read_exercise(state.course(), &copy).map_err(|error| {
        let words = explain(&error.context(message!("It was not added.")));
        // The teacher knows the file by its own name, and not by the path of this copy.
        let words = words.replace(&files::shown(&copy), name);
        refused(422, Message::verbatim(words)).into()
    })
}

fn read_exercise(course: &Course, file: &Path) -> Result<OwnExercise> {
    let course = exercise::with_added(course, vec![file.to_owned()])?;
    let exercise = exercise::one(&course, &exercise::id_of(file)?)?;
    // A starter that cannot be made must fail here, and not when a pupil opens it.
    exercise.starter(&course)?;
    Ok(OwnExercise {
        text: exercise.text_with_base(&course)?,
        id: exercise.id,
    })
}

fn file_of_own_exercise(course: &Course, id: &str) -> Option<PathBuf> {
    for file in &course.added {
        if exercise::id_of(file).is_ok_and(|found| found == id) {
            return Some(file.clone());
        }
    }
    None
}
