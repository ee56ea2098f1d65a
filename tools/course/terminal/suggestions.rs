//! Commands that the learner could type next, each after its purpose.

use super::Context;
use super::columns::{self, Row};
use crate::base::files;
use crate::judge::{Kind, Verdict};
use arcade::internal::{Message, label, shell_word};

/// So that the lists on one screen line up with each other. A longer purpose widens its own list.
const LEAST_PURPOSE_WIDTH: usize = 17;

pub struct Suggestions<'a> {
    context: &'a Context,
    rows: Vec<Row>,
}

impl<'a> Suggestions<'a> {
    pub fn new(context: &'a Context) -> Suggestions<'a> {
        Suggestions {
            context,
            rows: Vec::new(),
        }
    }

    /// `words` are what follows `course`.
    pub fn add_command(&mut self, purpose: Message, words: &str) {
        self.rows.push(Row {
            left: purpose,
            right: self.context.command_line(words),
        });
    }

    pub fn add_file(&mut self, purpose: Message, file: &str) {
        self.rows.push(Row {
            left: purpose,
            right: Message::verbatim(file),
        });
    }

    /// What to do with an exercise that has been started.
    pub fn add_exercise_commands(&mut self, id: &str) {
        self.add_command(label!("Play it:"), &format!("play {id}"));
        self.add_command(label!("Check it:"), &format!("check {id}"));
        self.add_command(label!("Both, on saving:"), &format!("watch {id}"));
        self.add_command(label!("Get a hint:"), &format!("hint {id}"));
    }

    /// `words` open a replay of a failure of this kind.
    pub fn add_replay_command(&mut self, failure: &Kind, words: &str) {
        if failure.leaves_window_open() {
            self.add_command(label!("See that frame:"), words);
        } else {
            self.add_command(label!("See just before:"), words);
        }
    }

    /// `game` is the game's name, with a replay of the failure and any other flags. `value` is the
    /// watched value that is wrong.
    pub fn add_why_command(&mut self, game: &str, verdict: &Verdict, value: Option<&str>) {
        let Some(frame) = verdict.frame_to_look_inside() else {
            return;
        };
        let mut words = format!("why {game} --frame {frame}");
        if let Some(name) = value {
            words += &format!(" --value {}", shell_word(name));
        }
        self.add_command(label!("Ask why:"), &words);
    }

    /// The same after a check. Only a check that played the learner's own file has a replay.
    pub fn add_why_check_failed(&mut self, id: &str, verdict: &Verdict) {
        if let Some(moment) = &verdict.moment {
            let game = self.with_checks_replay(id);
            self.add_why_command(&game, verdict, moment.value.as_deref());
        }
    }

    /// An exercise's id, and the flag that names the replay of its last failed check.
    pub fn with_checks_replay(&self, id: &str) -> String {
        let replay = files::shown(&self.context.work.game_file(id, "replay"));
        format!("{id} --replay {}", shell_word(&replay))
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn table(&self) -> Message {
        columns::table(&self.rows, LEAST_PURPOSE_WIDTH)
    }
}
