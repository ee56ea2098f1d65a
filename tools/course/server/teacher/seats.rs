//! Lets a pupil back in, or takes them out of the class.

use super::board::board;
use super::caller::{Teacher, seat_index};
use crate::class::secrets;
use crate::server::reply::Reply;
use anyhow::Result;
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
    let own_code = secrets::own_code()?;
    teacher.state.class.change_roll(|roll| {
        let index = seat_index(roll, &pupil)?;
        roll.seats[index].key = secrets::key()?;
        roll.seats[index].own_code = own_code.clone();
        Ok(())
    })?;
    Reply::json(&OwnCodeReply { own_code })
}

pub fn remove_pupil(teacher: &Teacher) -> Result<Reply> {
    let PupilRequest { pupil } = teacher.call.request()?;
    let state = teacher.state;
    let seat = state.class.change_roll(|roll| {
        let index = seat_index(roll, &pupil)?;
        Ok(roll.seats.remove(index))
    })?;
    state.activities.forget(&seat);
    state.class.folder.remove_work(&seat.id)?;
    board(teacher)
}
