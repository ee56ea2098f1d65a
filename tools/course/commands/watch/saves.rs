//! Notices when the learner saves.

use crate::base::{file_set, files};
use crate::model::sources;
use crate::terminal::Context;
use crate::terminal::game::Game;
use std::time::SystemTime;

/// What changes when a file is saved.
#[derive(Clone, PartialEq)]
struct FileState {
    name: String,
    size: u64,
    date: Option<SystemTime>,
}

pub struct Saves {
    at_last_build: Vec<FileState>,
    at_last_look: Vec<FileState>,
}

impl Saves {
    pub fn from_now(context: &Context, game: &Game) -> Saves {
        let now = look_at_files(context, game);
        Saves {
            at_last_build: now.clone(),
            at_last_look: now,
        }
    }

    /// True after a change and then quiet: some editors save in several steps.
    pub fn happened(&mut self, context: &Context, game: &Game) -> bool {
        let now = look_at_files(context, game);
        let has_changed = now != self.at_last_build;
        let is_quiet = now == self.at_last_look;
        self.at_last_look = now;
        has_changed && is_quiet
    }
}

/// The state of each file that the game is made from.
fn look_at_files(context: &Context, game: &Game) -> Vec<FileState> {
    let mut paths = sources::paths_of(game.package(context), &game.name);
    paths.extend(file_set::walk(&context.work.folder, "assets"));

    let mut states = Vec::new();
    for (name, path) in paths {
        if let Ok(metadata) = path.metadata() {
            states.push(FileState {
                name,
                size: metadata.len(),
                date: files::date(&path),
            });
        }
    }
    states
}
