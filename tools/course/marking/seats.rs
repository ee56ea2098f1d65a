//! A served class as rows of the marks: one for each seat. A folder's name never says whose it is.

use super::marks::{Pupil, problem_from};
use super::seat_files;
use crate::base::tree::Node;
use crate::base::{file_set, files};
use crate::class::roll::{Roll, Seat};
use crate::class::{ClassFolder, comments, name_in};
use crate::model::hand_in;
use crate::model::progress::Progress;
use crate::model::work::Work;
use anyhow::Result;
use arcade::internal::message;
use std::path::{Path, PathBuf};

pub struct Seats {
    /// In order of name.
    pub pupils: Vec<Pupil>,
    /// A sentence about each thing in the class's folder that is not marked.
    pub notices: Vec<String>,
}

/// Each seat, and each work folder that has none. `roll` is `None` if it could not be read.
/// The work is copied into `scratch`. An `Err` is the machine's fault.
pub fn of_class(class: &ClassFolder, roll: Option<&Roll>, scratch: &Path) -> Result<Seats> {
    let mut pupils = Vec::new();
    let mut notices = Vec::new();
    let seats = roll.map_or(&[][..], |roll| &roll.seats);
    let folders: Vec<Option<PathBuf>> = seats.iter().map(|seat| folder_of(class, seat)).collect();
    for (seat, folder) in seats.iter().zip(&folders) {
        let mut pupil = of_seat(class, seat, scratch)?;
        if folder.is_some() && folders.iter().filter(|other| *other == folder).count() > 1 {
            pupil.notes.push(SHARED_FOLDER.to_owned());
        }
        pupils.push(pupil);
    }

    for path in files::entries(&class.pupils_folder()) {
        let name = file_name(&path);
        if path
            .canonicalize()
            .is_ok_and(|path| folders.contains(&Some(path)))
        {
            continue;
        }
        if hand_in::is_work(&Node::Disk(path.clone())) {
            pupils.push(without_seat(&path, roll, scratch)?);
        } else if !file_set::is_ignored(&name) {
            notices.push(format!(
                "pupils/{name} is not a pupil's folder, so it was not marked."
            ));
        }
    }
    for (place, path) in class.removed_folders() {
        notices.push(format!(
            "{} was removed from the class, so removed/{place} was not marked.",
            name_in(&path, &place)
        ));
    }
    pupils.sort_by_cached_key(|pupil| (pupil.name.to_lowercase(), pupil.source.clone()));
    Ok(Seats { pupils, notices })
}

/// The row of one work folder in the class's folder. Its path has no links in it.
pub fn of_one_folder(
    class: &ClassFolder,
    roll: Option<&Roll>,
    folder: &Path,
    scratch: &Path,
) -> Result<Pupil> {
    for seat in roll.map_or(&[][..], |roll| &roll.seats) {
        if folder_of(class, seat).as_deref() == Some(folder) {
            return of_seat(class, seat, scratch);
        }
    }
    without_seat(folder, roll, scratch)
}

/// Windows and macOS make one folder of `anna` and `Anna`, when a class is copied to them.
const SHARED_FOLDER: &str =
    "Another pupil in the roll has the same folder, so this work may not be theirs.";

fn of_seat(class: &ClassFolder, seat: &Seat, scratch: &Path) -> Result<Pupil> {
    let mut pupil = Pupil {
        name: seat.name.clone(),
        source: seat.id.clone(),
        is_served: true,
        is_on_board: true,
        ..Pupil::default()
    };
    match folder_of(class, seat) {
        Some(folder) => add_work(&mut pupil, &folder, scratch)?,
        None => {
            let problem = message!(
                "the folder pupils/{folder} is missing. Put it back.",
                folder = seat.id
            );
            pupil.problem = Some(problem.to_string());
        }
    }
    Ok(pupil)
}

fn without_seat(folder: &Path, roll: Option<&Roll>, scratch: &Path) -> Result<Pupil> {
    let mut pupil = Pupil {
        name: name_in(folder, &file_name(folder)),
        source: file_name(folder),
        is_served: true,
        ..Pupil::default()
    };
    if roll.is_some() {
        let note = "Nobody in the class's roll has this folder, so the board does not count it.";
        pupil.notes.push(note.to_owned());
    }
    add_work(&mut pupil, folder, scratch)?;
    Ok(pupil)
}

fn add_work(pupil: &mut Pupil, folder: &Path, scratch: &Path) -> Result<()> {
    match comments::load(&Work::at(folder)?) {
        Ok(comments) => pupil.comments = comments,
        Err(error) => pupil.notes.push(format!(
            "Their feedback lacks your comments: {}",
            problem_from(&error)
        )),
    }
    let files = match seat_files::read(folder) {
        Ok(files) => files,
        Err(error) => {
            pupil.problem = Some(problem_from(&error));
            return Ok(());
        }
    };
    let copy = seat_files::copy_into(scratch, &files)?;
    // As on the board, a progress file that cannot be read counts as an empty one.
    pupil.progress = Progress::load(&copy).unwrap_or_default();
    pupil.work = Some(copy.folder);
    Ok(())
}

/// As the system spells it, so that two names of one folder are equal.
fn folder_of(class: &ClassFolder, seat: &Seat) -> Option<PathBuf> {
    // An edited roll must not lead out of `pupils`.
    if Path::new(&seat.id).file_name()? != seat.id.as_str() {
        return None;
    }
    let folder = class.work(&seat.id).folder.canonicalize().ok()?;
    folder.is_dir().then_some(folder)
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().replace(char::is_control, "?")
}
