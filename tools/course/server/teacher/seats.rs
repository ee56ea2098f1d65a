//! Who is in the class: lets pupils back in, corrects a name, removes a pupil and brings one back.

use super::board::board;
use super::caller::{Teacher, seat_index};
use crate::server::reply::{Reply, refused};
use crate::server::{join, removing};
use anyhow::{Result, bail};
use arcade::internal::message;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct PupilRequest {
    /// Their ID.
    pupil: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OwnCodeReply {
    own_code: String,
}

/// The old key and code stop working, in case somebody else has them.
pub fn give_new_code(teacher: &Teacher) -> Result<Reply> {
    let PupilRequest { pupil } = teacher.call.request()?;
    let class = &teacher.state.class;
    let own_code = class.change_roll(|roll| {
        let index = seat_index(roll, &pupil)?;
        roll.seats[index].change_secrets()?;
        Ok(roll.seats[index].own_code.clone())
    })?;
    class.coming_back.close(&pupil);
    Reply::json(&OwnCodeReply { own_code })
}

pub fn let_everyone_in(teacher: &Teacher) -> Result<Reply> {
    let class = &teacher.state.class;
    class.coming_back.start(&class.roll());
    board(teacher)
}

pub fn stop_letting_in(teacher: &Teacher) -> Result<Reply> {
    teacher.state.class.coming_back.stop();
    board(teacher)
}

pub fn forget_claims(teacher: &Teacher) -> Result<Reply> {
    teacher.state.class.coming_back.forget_claims();
    board(teacher)
}

pub fn forget_notices(teacher: &Teacher) -> Result<Reply> {
    teacher.state.class.forget_notices()?;
    board(teacher)
}

#[derive(Serialize)]
struct OwnCodesReply<'a> {
    pupils: Vec<NameAndCode<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NameAndCode<'a> {
    name: &'a str,
    own_code: &'a str,
}

/// For the printed sheet. The board itself never holds them.
pub fn own_codes(teacher: &Teacher) -> Result<Reply> {
    let roll = teacher.state.class.roll();
    let mut pupils = Vec::new();
    for seat in &roll.seats {
        pupils.push(NameAndCode {
            name: &seat.name,
            own_code: &seat.own_code,
        });
    }
    Reply::json(&OwnCodesReply { pupils })
}

#[derive(Deserialize)]
struct RenameRequest {
    pupil: String,
    name: String,
}

/// Their ID, and so their folder, stays as it is.
pub fn rename_pupil(teacher: &Teacher) -> Result<Reply> {
    let RenameRequest { pupil, name } = teacher.call.request()?;
    let name = join::checked_name(&name)?;
    let class = &teacher.state.class;
    class.change_roll(|roll| {
        let index = seat_index(roll, &pupil)?;
        if roll.seat_named(&name).is_some_and(|seat| seat.id != pupil) {
            let words = message!(
                "Another pupil has that name. Remove or rename that one first, or add a word or a \
                 number."
            );
            bail!(refused(409, words));
        }
        class.folder.write_label(&pupil, &name)?;
        roll.seats[index].rename(name);
        Ok(())
    })?;
    board(teacher)
}

pub fn remove_pupil(teacher: &Teacher) -> Result<Reply> {
    let PupilRequest { pupil } = teacher.call.request()?;
    let seat = removing::remove(&teacher.state.class, &pupil)?;
    teacher.state.activities.forget(&seat);
    board(teacher)
}

#[derive(Deserialize)]
struct BringBackRequest {
    /// The name of their folder in `removed`.
    place: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BringBackReply {
    id: String,
    name: String,
    /// Only if their old one is lost.
    own_code: Option<String>,
}

pub fn bring_back(teacher: &Teacher) -> Result<Reply> {
    let BringBackRequest { place } = teacher.call.request()?;
    let seat = removing::bring_back(&teacher.state.class, &place)?;
    Reply::json(&BringBackReply {
        id: seat.id,
        name: seat.name,
        own_code: seat.is_locked_out.then_some(seat.own_code),
    })
}
