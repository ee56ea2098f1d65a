//! A page asks for the tip for a panic, since the game's own program has no room for the words.

use super::outcome::PanicTip;
use super::pupil::Pupil;
use super::pupil_files;
use super::reply::Reply;
use crate::judge::panicked_line;
use anyhow::Result;
use arcade::internal::{PanicFacts, decode};
use serde::{Deserialize, Serialize};

/// The panic's message is the call's body.
#[derive(Deserialize)]
struct TipRequest {
    /// The program's.
    name: String,
    /// `FILE:LINE:COLUMN`.
    place: String,
}

#[derive(Serialize)]
struct TipReply {
    tip: Option<PanicTip>,
}

/// For a game that has panicked in the pupil's own browser.
pub fn for_pupil(pupil: &Pupil) -> Result<Reply> {
    let TipRequest { name, place } = pupil.call.request()?;
    let sources = pupil_files::sources(&pupil.work, &name)?;
    let tip = PanicTip::of(&PanicFacts {
        message: &decode(&pupil.call.body),
        place: &place,
        code: &panicked_line(&sources, &place),
    });
    Reply::json(&TipReply { tip })
}
