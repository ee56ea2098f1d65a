//! The game loop, with the tools that pause, rewind and inspect the game in its window.

mod clock;
mod dropped;
mod player;
mod records;
mod room;
#[cfg(test)]
mod tests;
mod time_control;
mod tools;
mod view;

use crate::engine::session::Session;
use anyhow::Result;
use clock::Clock;
use room::Room;

pub fn play(session: &mut Session) -> Result<()> {
    let mut clock = Clock::new(session.arguments.uncapped);
    let mut room = Room::open(session)?;
    while !room.is_over() {
        room.handle_events()?;
        // Usually once. A slow computer draws less often, but its game runs just as fast.
        for _ in 0..clock.updates_due() {
            room.update()?;
        }
        room.draw()?;
        clock.sleep_until_next_update();
    }
    room.close();
    Ok(())
}
