//! Joining the class, and coming back to it.

use super::class::{Roll, Seat};
use super::message::{Call, Reply, refused};
use super::room::Room;
use super::{limits, secrets};
use crate::base::files;
use crate::marking::names;
use crate::model::hand_in::{LABEL, file_stem_for, tidy_name};
use crate::model::package;
use anyhow::{Result, bail, ensure};
use jzon::object;
use std::fs;

pub const OWN_CODE_LENGTH: usize = 8;

pub fn join(room: &Room, call: &Call) -> Result<Reply> {
    let guess = |secret: &str, typed: &str, otherwise: &str| {
        // A right code is refused too, or guessing could simply go on.
        ensure!(
            room.wrong_codes.take(call.from),
            refused(
                429,
                "Too many wrong codes came from this computer. Wait ten seconds."
            )
        );
        ensure!(secrets::matches(secret, typed), refused(403, otherwise));
        room.wrong_codes.give_back(&call.from);
        Ok(())
    };
    let wrong = "That is not the class code. Ask your teacher for it.";
    guess(&room.class.roll().code, call.word("code"), wrong)?;
    let name = tidy_name(call.word("name"));
    ensure!(
        !names::words(&name).is_empty(),
        refused(400, "Type your name, with letters in it.")
    );
    let key = room.class.change(|roll| {
        let Some(seat) = roll.seats.iter().find(|it| names::is_same(&it.name, &name)) else {
            return add(room, call, roll, &name);
        };
        if call.word("own").is_empty() {
            bail!(refused(
                409,
                "That name is in the class already. If it is you, type your own code too. \
                 If not, add your family name."
            ));
        }
        let wrong = "That is not your own code. Your teacher can give you a new one.";
        guess(&seat.own_code, call.word("own"), wrong).map(|()| seat.key.clone())
    })?;
    Reply::json(object! { key: key })
}

fn add(room: &Room, call: &Call, roll: &mut Roll, name: &str) -> Result<String> {
    ensure!(
        call.word("own").is_empty(),
        refused(
            404,
            "Nobody here has that name. Type it as before. If you are new, leave your own code empty."
        )
    );
    ensure!(
        !roll.is_closed,
        refused(
            403,
            "This class takes no new names. Type yours as before, or ask your teacher."
        )
    );
    ensure!(
        roll.seats.len() < limits::PUPILS,
        refused(
            403,
            format!("This class is full: it has {} pupils.", limits::PUPILS)
        )
    );
    ensure!(
        room.new_names.take(call.from),
        refused(
            429,
            "Too many new names came from this computer. Wait a minute."
        )
    );
    let stem = file_stem_for(name);
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    // A folder that is there already is somebody's work, and a name alone must not open it.
    let is_free = |id: &String| {
        !room.class.work(id).folder.exists() && roll.seats.iter().all(|seat| seat.id != *id)
    };
    let id = [stem.clone()]
        .into_iter()
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default();
    let work = room.class.work(&id);
    // With a label, `grade` knows the name as it was typed.
    files::write(
        &work.folder.join(LABEL),
        format!("hand-in 1\nname {name}\n"),
    )
    .and_then(|()| package::prepare(room.native.course, &work))
    .inspect_err(|_| drop(fs::remove_dir_all(&work.folder)))?;
    let (key, own_code) = (secrets::key()?, secrets::code(OWN_CODE_LENGTH)?);
    roll.seats.push(Seat {
        id,
        name: name.to_owned(),
        key: key.clone(),
        own_code,
    });
    Ok(key)
}
