//! A game waits while its player cannot be playing it.

use crate::engine::session::Session;

/// Whether the player is there.
pub struct Presence {
    pub minimised: bool,
    pub has_focus: bool,
    pub has_pressed_a_key: bool,
}

/// Why a game that can be seen is standing still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    ForFirstKey,
    ForFocus,
}

impl Presence {
    pub fn new() -> Presence {
        Presence {
            minimised: false,
            has_focus: true,
            has_pressed_a_key: false,
        }
    }

    pub fn wait(&self, session: &Session) -> Option<Wait> {
        let timeline = &session.timeline;
        // A script has nobody to wait for, and a replay needs nobody.
        let is_scripted = session.arguments.frames.is_some() || session.arguments.uncapped;
        let is_at_start = timeline.frame() == 0 && !self.has_pressed_a_key;
        if is_scripted || timeline.frame() < timeline.replay_end() {
            None
        } else if !self.has_focus {
            Some(Wait::ForFocus)
        } else if session.game_info.waits_for_player && is_at_start {
            Some(Wait::ForFirstKey)
        } else {
            None
        }
    }
}
