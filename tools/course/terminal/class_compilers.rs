//! Gets the compilers for a class's work, and tells the teacher what is confined.

use super::building;
use crate::base::messages::tell;
use crate::compile::Compiler;
use crate::judge::ClassCompilers;
use crate::model::exercise::Exercise;
use anyhow::Result;
use arcade::internal::message;

/// The arguments are those of [`ClassCompilers::new`].
pub fn get<'a>(
    wasm: Compiler<'a>,
    exercises: &[Exercise],
    allows_unconfined: bool,
) -> Result<ClassCompilers<'a>> {
    let compilers =
        building::with_notice(|| ClassCompilers::new(wasm, exercises, allows_unconfined))?;
    let news =
        message!("Your pupils' code is confined: it has no network, and cannot see your files.");
    tell!("{news}");
    if compilers.runs_unconfined() {
        let warning = message!(
            "But answers to lesson 7 are not confined. They run with your rights on this computer."
        );
        tell!("{warning}");
    }
    Ok(compilers)
}
