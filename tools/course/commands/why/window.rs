//! What `why` adds when Ctrl+Y in a window has asked.

use super::asking::Answer;
use crate::base::messages::say;
use crate::model::sources;
use crate::terminal::game::Game;
use crate::terminal::window_questions::ShownGame;
use crate::terminal::{Context, problems};
use anyhow::{Result, bail};
use arcade::internal::{label, message};

/// It comes before the build, so that the learner sees at once that the key has worked.
pub fn introduce(context: &Context, game: &Game, shown: &ShownGame, frame: u64) {
    let heading = label!("Looking inside frame {frame}", frame);
    say!("\n---------- {heading} ----------");
    let now = sources::of_program(game.package(context), &game.name);
    if !now.is_ok_and(|now| now == shown.sources) {
        problems::warn(message!(
            "your code has changed since the window opened. These are the old lines, which the \
             window plays."
        ));
    }
}

pub fn ensure_same_game(shown: &ShownGame, steps: &Answer) -> Result<()> {
    if let Some([fingerprint]) = steps.first("fingerprint")
        && *fingerprint != shown.fingerprint
    {
        bail!(message!(
            "the same input gave another game than the one in the window, so its lines are not \
             shown. Has a file that it loads changed? Does it read the clock, or a `static`?"
        ));
    }
    Ok(())
}
