//! A failure that a shake has found, and the way to see it again.

use super::script::Script;
use crate::base::files;
use crate::judge::verdict::{Kind, Verdict, When};
use crate::model::work::Work;
use anyhow::Result;
use std::path::PathBuf;

pub struct Finding {
    pub verdict: Verdict,
    /// It ends in the frame that fails.
    pub script: Script,
    /// If not, the game depends on something besides its seed and its input.
    pub fails_again: bool,
    /// The name of the watched value that is NaN, if that is the failure.
    pub value: Option<String>,
}

impl Finding {
    pub(super) fn new(kind: Kind, script: Script) -> Finding {
        let when = match script.end {
            0 => When::Starting,
            frame => When::Frame(frame),
        };
        Finding {
            verdict: Verdict::new(kind, when),
            script,
            fails_again: true,
            value: None,
        }
    }

    /// As close to the failure as a game can be paused. `None` if it fails at its start.
    pub fn frame_to_pause_at(&self) -> Option<u64> {
        if self.verdict.kind.leaves_window_open() {
            Some(self.script.end)
        } else {
            self.script.end.checked_sub(1)
        }
    }

    /// Never writes over another replay, which a test may be using.
    pub fn save_replay(&self, work: &Work, name: &str) -> Result<PathBuf> {
        let replay = self.script.replay(name);
        let _lock = work.lock()?;
        let mut number = 1;
        loop {
            let path = work.game_file(&format!("{name}-shake-{number}"), "replay");
            if !path.exists() || files::read_text(&path).is_ok_and(|old| old == replay) {
                files::write(&path, replay)?;
                return Ok(path);
            }
            number += 1;
        }
    }
}
