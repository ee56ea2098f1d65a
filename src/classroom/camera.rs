//! Ctrl+S: saves the last ten seconds as a GIF, a little in each turn, so that the game plays on.

use crate::engine::film::Film;
use crate::engine::session::Session;
use crate::formats::output;
use crate::platform::clock;
use crate::platform::program::{self, tell};
use crate::values::limits::FRAMES_PER_SECOND;
use anyhow::{Context, Result};
use std::time::Duration;

const FRAMES: u64 = 10 * FRAMES_PER_SECOND;
const WORK_PER_TURN: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Camera {
    film: Option<Film>,
}

impl Camera {
    /// Gives words for the player.
    pub fn start(&mut self, session: &Session) -> String {
        if self.film.is_some() {
            return "Wait: the last GIF is still being saved".to_owned();
        }
        let first = (session.timeline.frame() + 1).saturating_sub(FRAMES);
        self.film = Some(Film::new(session, first.max(session.timeline.oldest())));
        "Saving the last ten seconds as a GIF".to_owned()
    }

    /// Gives words for the player when it has finished. A failure does not end the game.
    pub fn work(&mut self, session: &mut Session, must_finish: bool) -> Option<String> {
        let (film, until) = (self.film.as_mut()?, clock::now() + WORK_PER_TURN);
        let made = loop {
            match film.work(session).transpose() {
                Some(made) => break made,
                None if !must_finish && clock::now() > until => return None,
                None => {}
            }
        };
        self.film = None;
        let words = save(made).unwrap_or_else(|error| format!("No GIF was saved: {error:#}"));
        tell(&words);
        Some(words)
    }
}

fn save(made: Result<Vec<u8>>) -> Result<String> {
    let path = output::save_numbered(&program::name(), "gif", &made?);
    let path = path.context("no folder could be written. Is the disk full?")?;
    Ok(format!("Saved {}", path.display()))
}
