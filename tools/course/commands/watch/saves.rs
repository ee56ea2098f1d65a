//! Notices when the learner saves.

use crate::base::{bundle, files};
use crate::model::sources;
use crate::terminal::Context;
use crate::terminal::game::Game;
use std::time::SystemTime;

/// The name, size and date of each file that the game is made from.
type Snapshot = Vec<(String, u64, Option<SystemTime>)>;

pub struct Saves {
    built: Snapshot,
    last: Snapshot,
}

impl Saves {
    pub fn from_now(context: &Context, game: &Game) -> Saves {
        let now = snapshot(context, game);
        Saves {
            built: now.clone(),
            last: now,
        }
    }

    /// True after a change and then quiet: some editors save in several steps.
    pub fn happened(&mut self, context: &Context, game: &Game) -> bool {
        let before = std::mem::replace(&mut self.last, snapshot(context, game));
        self.last != self.built && self.last == before
    }
}

fn snapshot(context: &Context, game: &Game) -> Snapshot {
    let sources = sources::paths_of(game.package(context), &game.name);
    let all = [sources, bundle::walk(&context.work.folder, "assets")].concat();
    let about = |(name, path): (String, std::path::PathBuf)| {
        Some((name, path.metadata().ok()?.len(), files::date(&path)))
    };
    all.into_iter().filter_map(about).collect()
}
