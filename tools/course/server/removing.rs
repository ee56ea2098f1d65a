//! Takes a pupil out of the class, and brings them back.
//!
//! Either is done at the moment when the folder moves. After a kill, `seating::follow_folders` makes
//! the roll agree with the folders.

use super::class::Class;
use super::reply::{Refused, refused};
use crate::base::files;
use crate::base::locking::locked;
use crate::class::roll::{RemovedSeat, Roll, Seat};
use crate::class::{names, seating};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::fs;
use std::path::Path;

pub fn remove(class: &Class, id: &str) -> Result<Seat> {
    let _moving = locked(&class.moving);
    // The roll comes first, so that no new call of theirs is let in.
    let RemovedSeat { place, seat } = class.change_roll(|roll| {
        let index = roll.seats.iter().position(|seat| seat.id == id);
        let index = index.context(refused(404, message!("That pupil is not in the class.")))?;
        let removed = RemovedSeat {
            place: free_place(class, roll, id),
            seat: roll.seats.remove(index),
        };
        roll.removed.push(removed.clone());
        Ok(removed)
    })?;

    // A call that is under way ends first. It would make the folder again, and its pass would be lost.
    let folder_lock = class.folder_lock(id);
    let _alone = folder_lock.write();
    let work = class.folder.work(id).folder;
    // This also makes a folder that is missing.
    let moved = class
        .folder
        .write_label(id, &seat.name)
        .and_then(|()| move_folder(&work, &class.folder.removed_work(&place)));
    if let Err(error) = moved {
        class.change_roll(|roll| {
            roll.removed.retain(|removed| removed.place != place);
            roll.seats.push(seat);
            Ok(())
        })?;
        return Err(error);
    }
    class.coming_back.close(id);
    Ok(seat)
}

/// Gives their seat as it is now. Its name has a number if another pupil has that name.
pub fn bring_back(class: &Class, place: &str) -> Result<Seat> {
    let _moving = locked(&class.moving);
    let old_folder = class.folder.removed_work(place);
    let mut new_folder = None;
    let result = class.change_roll(|roll| {
        let index = roll
            .removed
            .iter()
            .position(|removed| removed.place == place);
        let index = index.context(refused(404, message!("That pupil is back already.")))?;
        if !old_folder.is_dir() {
            let words =
                message!("Their folder is no longer in \"removed\". Put it back there first.");
            bail!(refused(409, words));
        }
        let mut seat = roll.removed.remove(index).seat;
        let is_id_taken = files::is_taken(&class.folder.work(&seat.id).folder)
            || roll
                .seats
                .iter()
                .any(|other| names::is_same(&other.id, &seat.id));
        if is_id_taken {
            seat.id = seating::free_id(&class.folder, roll, &seat.name);
        }
        let work = class.folder.work(&seat.id).folder;
        move_folder(&old_folder, &work)?;
        new_folder = Some(work);
        let seat = seating::add_again(roll, seat);
        class.folder.write_label(&seat.id, &seat.name)?;
        Ok(seat)
    });
    if result.is_err()
        && let Some(new_folder) = new_folder
    {
        move_folder(&new_folder, &old_folder)?;
    }
    result
}

fn free_place(class: &Class, roll: &Roll, id: &str) -> String {
    let mut number = 1;
    loop {
        let place = format!("{id}.{number}");
        let is_listed = roll.removed.iter().any(|removed| removed.place == place);
        if !is_listed && !files::is_taken(&class.folder.removed_work(&place)) {
            return place;
        }
        number += 1;
    }
}

fn move_folder(from: &Path, to: &Path) -> Result<()> {
    files::make_folder_for(to)
        .and_then(|()| fs::rename(from, to))
        .with_context(could_not_move)
}

/// Windows moves no folder while a program has something in it open.
fn could_not_move() -> Refused {
    let words = message!(
        "The pupil's folder could not be moved, so nothing has changed. Close every window and \
         program that has their files open, and try again."
    );
    refused(409, words)
}
