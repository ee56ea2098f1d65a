//! Ctrl+S: saves the last ten seconds as a GIF, a little in each turn, so that the game plays on.

use crate::engine::gif_maker::GifMaker;
use crate::engine::session::Session;
use crate::formats::output;
use crate::platform::clock;
use crate::platform::program;
use crate::values::limits::FRAMES_PER_SECOND;
use crate::values::message::{Message, message};
use anyhow::{Result, bail};
use std::path::PathBuf;
use std::time::Duration;

const FRAMES: u64 = 10 * FRAMES_PER_SECOND;
const WORK_PER_TURN: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct GifSaver {
    gif_maker: Option<GifMaker>,
}

impl GifSaver {
    /// Gives words for the player.
    pub fn start(&mut self, session: &Session) -> Message {
        if self.gif_maker.is_some() {
            return message!("Wait: the last GIF is still being saved.");
        }
        let first = (session.timeline.frame() + 1).saturating_sub(FRAMES);
        self.gif_maker = Some(GifMaker::new(session, first.max(session.timeline.oldest())));
        message!("The last ten seconds are being saved as a GIF.")
    }

    /// Gives words for the player when it has finished. A failure does not end the game.
    pub fn work(&mut self, session: &mut Session, must_finish: bool) -> Option<Result<Message>> {
        let gif_maker = self.gif_maker.as_mut()?;
        let deadline = clock::now() + WORK_PER_TURN;
        let saved = loop {
            match gif_maker.work(session) {
                Ok(Some(gif)) => break save(&gif),
                Err(error) => break Err(error),
                Ok(None) => {}
            }
            if !must_finish && clock::now() > deadline {
                return None;
            }
        };
        self.gif_maker = None;
        Some(match saved {
            Ok(path) => Ok(message!(
                "The GIF is saved as {file}.",
                file = path.display()
            )),
            Err(error) => Err(error.context(message!("No GIF was saved."))),
        })
    }
}

fn save(gif: &[u8]) -> Result<PathBuf> {
    match output::save_numbered(&program::name(), "gif", gif) {
        Some(path) => Ok(path),
        None => bail!(message!("no folder could be written. Is the disk full?")),
    }
}
