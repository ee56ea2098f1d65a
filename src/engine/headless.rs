//! `--headless`: plays with no window, and draws nothing.

use super::gif_maker;
use super::session::Session;
use anyhow::Result;

pub fn play(session: &mut Session) -> Result<()> {
    let replay_end = session.timeline.replay_end();
    let last_frame = session.arguments.frames.unwrap_or(replay_end);
    gif_maker::check_length(session, last_frame)?;
    session.begin()?;
    while session.timeline.frame() < last_frame && !session.is_over() {
        let effects = session.timeline.step(|_| Vec::new())?;
        // Nothing is heard, but a misspelt name is still found.
        session.play_sounds(&effects)?;
    }
    Ok(())
}
