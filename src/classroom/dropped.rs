//! A file that is dropped on the window takes the place of the game's picture or sound.

use crate::engine::session::Session;
use crate::game::flag::FlagKind;
use crate::media::find::{self, Kind};
use anyhow::{Result, anyhow};
use std::path::Path;

/// Tries the file as each kind that the game takes, and says what came of it.
pub fn use_file(path: &Path, session: &mut Session) -> Result<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut problem = None;
    for flag in session.blueprint.flags {
        let (kind, result) = match flag.kind {
            FlagKind::Picture { replaces } => (
                Kind::Picture,
                find::read(Kind::Picture, path)
                    .and_then(|file| session.painter.replace(replaces, &file)),
            ),
            FlagKind::Sound { replaces } => (
                Kind::Sound,
                find::read(Kind::Sound, path)
                    .and_then(|file| session.speaker.replace(replaces, &file)),
            ),
            _ => continue,
        };
        match result {
            Ok(()) => return Ok(format!("Now using {name}")),
            // The ending shows which kind was meant, and so which complaint helps.
            Err(error) if problem.is_none() || kind.stem(&name).is_some() => problem = Some(error),
            Err(_) => {}
        }
    }
    Err(problem.unwrap_or_else(|| anyhow!("this game takes no dropped files. Try smiley_pop.")))
}
