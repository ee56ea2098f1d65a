//! Joining the class, and coming back to it.

use super::call::Call;
use super::class::Class;
use super::limits;
use super::reply::{Reply, refused};
use super::state::State;
use crate::base::files;
use crate::class::roll::{Roll, Seat};
use crate::class::secrets;
use crate::marking::names;
use crate::model::course::Course;
use crate::model::hand_in::{LABEL, file_stem_for, tidy_name};
use crate::model::package;
use crate::model::work::Work;
use anyhow::{Result, bail};
use arcade::internal::{counted, message};
use serde::{Deserialize, Serialize};
use std::fs;
use std::net::IpAddr;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct JoinRequest {
    /// The class's.
    code: String,
    name: String,
    /// A new pupil leaves it empty.
    #[serde(default, rename = "own")]
    own_code: String,
}

#[derive(Serialize)]
struct JoinReply {
    key: String,
}

pub fn join(state: &State, call: &Call) -> Result<Reply> {
    let request: JoinRequest = call.request()?;
    if !is_right_code(state, call.from, &state.class.roll().code, &request.code)? {
        let words = message!("That is not the class code. Ask your teacher for it.");
        bail!(refused(403, words));
    }
    let name = tidy_name(&request.name);
    if names::words(&name).is_empty() {
        bail!(refused(
            400,
            message!("Type your name, with letters in it.")
        ));
    }

    let key = state.class.change_roll(|roll| {
        if let Some(seat) = roll
            .seats
            .iter()
            .find(|seat| names::is_same(&seat.name, &name))
        {
            ensure_own_code(state, call.from, seat, &request.own_code)?;
            return Ok(seat.key.clone());
        }
        ensure_new_name_may_join(state, call.from, roll, &request)?;
        add_pupil(state, roll, &name)
    })?;
    Reply::json(&JoinReply { key })
}

/// After too many wrong codes a right one is refused too, or guessing could simply go on.
fn is_right_code(state: &State, from: IpAddr, secret: &str, typed: &str) -> Result<bool> {
    if !state.wrong_codes.take(from) {
        let words = message!("Too many wrong codes came from this computer. Wait ten seconds.");
        bail!(refused(429, words));
    }
    let is_right = secrets::matches(secret, typed);
    if is_right {
        state.wrong_codes.give_back(&from);
    }
    Ok(is_right)
}

fn ensure_own_code(state: &State, from: IpAddr, seat: &Seat, typed: &str) -> Result<()> {
    if typed.is_empty() {
        let words = message!(
            "That name is in the class already. If it is you, type your own code too. If not, add \
             your family name."
        );
        // The page knows this status, and shows its field for the code.
        bail!(refused(409, words));
    }
    if !is_right_code(state, from, &seat.own_code, typed)? {
        let words = message!("That is not your own code. Your teacher can give you a new one.");
        bail!(refused(403, words));
    }
    Ok(())
}

fn ensure_new_name_may_join(
    state: &State,
    from: IpAddr,
    roll: &Roll,
    request: &JoinRequest,
) -> Result<()> {
    if !request.own_code.is_empty() {
        let words = message!(
            "Nobody here has that name. Type it as before. If you are new, leave your own code \
             empty."
        );
        bail!(refused(404, words));
    }
    if roll.is_closed {
        let words =
            message!("This class takes no new names. Type yours as before, or ask your teacher.");
        bail!(refused(403, words));
    }
    if roll.seats.len() >= limits::PUPILS {
        let words = counted!(
            "This class is full: it has {count} pupil.",
            "This class is full: it has {count} pupils.",
            count = limits::PUPILS
        );
        bail!(refused(403, words));
    }
    if !state.new_names.take(from) {
        let words = message!("Too many new names came from this computer. Wait a minute.");
        bail!(refused(429, words));
    }
    Ok(())
}

/// Gives their key.
fn add_pupil(state: &State, roll: &mut Roll, name: &str) -> Result<String> {
    let id = free_id(&state.class, roll, name);
    let work = state.class.folder.work(&id);
    if let Err(error) = create_work_folder(state.course(), &work, name) {
        let _ = fs::remove_dir_all(&work.folder);
        return Err(error);
    }
    let key = secrets::key()?;
    roll.seats.push(Seat {
        id,
        name: name.to_owned(),
        key: key.clone(),
        own_code: secrets::own_code()?,
    });
    Ok(key)
}

/// A folder that is there already is somebody's work, and a name alone must not open it.
fn free_id(class: &Class, roll: &Roll, name: &str) -> String {
    let stem = file_stem_for(name);
    let mut id = stem.clone();
    let mut number = 1;
    while class.folder.work(&id).folder.exists() || roll.seats.iter().any(|seat| seat.id == id) {
        number += 1;
        id = format!("{stem}-{number}");
    }
    id
}

fn create_work_folder(course: &Course, work: &Work, name: &str) -> Result<()> {
    // With a label, `grade` knows the name as it was typed.
    files::write(
        &work.folder.join(LABEL),
        format!("hand-in 1\nname {name}\n"),
    )?;
    package::prepare(course, work)
}
