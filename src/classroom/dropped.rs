//! A file that is dropped on the window takes the place of the game's picture or sound.

use crate::engine::session::Session;
use crate::game::flag::FlagKind;
use crate::media::find::{self, Kind};
use crate::values::message::{Message, message};
use anyhow::{Result, anyhow};
use std::path::Path;

/// Tries the file as each kind that the game takes, and says what came of it.
pub fn use_file(path: &Path, session: &mut Session) -> Result<Message> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut problem = None;
    for flag in session.game_info.flags {
        let (kind, replaces) = match flag.kind {
            FlagKind::Picture { replaces } => (Kind::Picture, replaces),
            FlagKind::Sound { replaces } => (Kind::Sound, replaces),
            _ => continue,
        };
        let Err(error) = replace(kind, replaces, path, session) else {
            return Ok(message!("The game now uses {file}.", file = name));
        };
        // The ending shows which kind was meant, and so which complaint helps.
        if problem.is_none() || kind.stem(&name).is_some() {
            problem = Some(error);
        }
    }
    Err(problem.unwrap_or_else(|| {
        anyhow!(message!(
            "this game takes no dropped files. Try smiley_pop."
        ))
    }))
}

fn replace(kind: Kind, name: &str, path: &Path, session: &mut Session) -> Result<()> {
    let file = find::read(kind, path)?;
    if kind == Kind::Picture {
        session.painter.replace(name, &file)
    } else {
        session.sound_player.replace(name, &file)
    }
}
