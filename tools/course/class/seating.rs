//! Gives each work folder a seat, and each seat an ID and a name of its own.

use super::folder::{self, ClassFolder};
use super::names;
use super::notices::Notice;
use super::roll::{RemovedSeat, Roll, Seat};
use crate::base::files;
use crate::model::hand_in::file_stem_for;
use anyhow::Result;
use arcade::internal::message;
use std::collections::HashSet;
use std::path::PathBuf;
use std::{fs, mem};

/// A folder that is there already is somebody's work, and a name alone must not open it. A removed
/// pupil's ID waits for them. No two differ only in letter case, which Windows would take for one.
pub fn free_id(class: &ClassFolder, roll: &Roll, name: &str) -> String {
    let mut taken = HashSet::new();
    for seat in &roll.seats {
        taken.insert(names::plain_form(&seat.id));
    }
    for removed in &roll.removed {
        taken.insert(names::plain_form(&removed.seat.id));
    }
    let stem = file_stem_for(name);
    let mut id = stem.clone();
    let mut number = 1;
    while files::is_taken(&class.work(&id).folder) || taken.contains(&names::plain_form(&id)) {
        number += 1;
        id = format!("{stem}-{number}");
    }
    id
}

/// Seats a pupil who was in the class before. If their name has joined since, that may be somebody
/// else, so the two stay apart, and this one gets a number.
pub fn add_again(roll: &mut Roll, mut seat: Seat) -> Seat {
    let name = seat.name.clone();
    let mut number = 1;
    while roll.seat_named(&seat.name).is_some() {
        number += 1;
        seat.name = format!("{name} ({number})");
    }
    roll.seats.push(seat.clone());
    seat
}

/// Where a pupil's folder lies decides whether they are in the class or removed. So a server that is
/// killed between moving a folder and writing the roll loses nobody.
pub fn follow_folders(
    class: &ClassFolder,
    roll: &mut Roll,
    spare_seats: &[Seat],
) -> Result<Vec<Notice>> {
    let mut known_seats = spare_seats.to_vec();
    for removed in mem::take(&mut roll.removed) {
        if class.removed_work(&removed.place).is_dir() {
            roll.removed.push(removed);
        } else {
            known_seats.push(removed.seat);
        }
    }
    list_removed_folders(class, roll)?;

    let mut with_old_code = Vec::new();
    let mut with_new_code = Vec::new();
    let seated = real_paths(roll.seats.iter().map(|seat| class.work(&seat.id).folder));
    for (id, path) in class.work_folders() {
        if seated.contains(&fs::canonicalize(&path)?) {
            continue;
        }
        let is_usable =
            |known: &&Seat| known.id == id && !roll.seats.iter().any(|seat| seat.is_twin_of(known));
        if let Some(seat) = known_seats.iter().find(is_usable) {
            add_again(roll, seat.clone());
            with_old_code.push(id);
        } else {
            add_again(roll, Seat::locked_out(&id, &folder::name_in(&path, &id))?);
            with_new_code.push(id);
        }
    }

    let mut notices = Vec::new();
    if !with_old_code.is_empty() {
        let words = message!(
            "These pupils had a folder, but were not on the roll. They are back, with their work and \
             their own codes."
        );
        notices.push(Notice::about(with_old_code, words));
    }
    if !with_new_code.is_empty() {
        let words = message!(
            "These pupils had a folder, but were not on the roll. They are back with their work, but \
             their own codes are new. Press \"Let everyone back in\" when they are in the room."
        );
        notices.push(Notice::about(with_new_code, words));
    }
    Ok(notices)
}

/// Adds those in `removed` of whom the roll knows nothing.
fn list_removed_folders(class: &ClassFolder, roll: &mut Roll) -> Result<()> {
    let places = roll.removed.iter().map(|removed| &removed.place);
    let listed = real_paths(places.map(|place| class.removed_work(place)));
    for (place, path) in class.removed_folders() {
        if listed.contains(&fs::canonicalize(&path)?) {
            continue;
        }
        // Without the `.1` that ends the folder's name.
        let id = file_stem_for(&files::stem(&path));
        let seat = Seat::locked_out(&id, &folder::name_in(&path, &id))?;
        roll.removed.push(RemovedSeat { place, seat });
    }
    Ok(())
}

/// A system may list a folder under another spelling than the one that made it.
fn real_paths(paths: impl Iterator<Item = PathBuf>) -> HashSet<PathBuf> {
    paths.flat_map(fs::canonicalize).collect()
}
