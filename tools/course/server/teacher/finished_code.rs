//! The code of a finished game, for the projector. The teacher gets it while it is hidden from pupils.

use super::caller::Teacher;
use crate::server::reply::{Reply, refused};
use anyhow::{Context, Result};
use arcade::internal::message;
use serde::Deserialize;

#[derive(Deserialize)]
struct Request {
    name: String,
}

pub fn finished_code(teacher: &Teacher) -> Result<Reply> {
    let Request { name } = teacher.call.request()?;
    let code = teacher.site.finished_code(&name);
    let code = code.context(refused(404, message!("There is no such finished game.")))?;
    Reply::download("code.json".to_owned(), code.to_vec())
}
