//! The error for a game that does not compile.

use crate::compile::{Built, Program};
use anyhow::{Result, bail};
use arcade::internal::{Message, message};

pub fn require_program(name: &str, built: Built) -> Result<Program> {
    match built {
        Ok(program) => Ok(program),
        Err(refusal) => {
            bail!(message!("{name} cannot be shared yet.", name).and(Message::verbatim(refusal)))
        }
    }
}
