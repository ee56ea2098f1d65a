//! What a command does, for a page that does the same.

use super::game_flags::GameFlags;
use arcade::internal::{Message, label};
use jzon::{JsonValue, object};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Does {
    Start,
    /// A program of the pupil's.
    Play,
    /// A stage or an example.
    PlayFinished,
    Check,
    Hint,
    Solution,
    Reset,
    Test,
    Shake,
    New,
    Share,
}

pub struct Action {
    pub does: Does,
    /// Of an exercise or a game. It is empty if the command names none.
    pub name: String,
    /// The title of the exercise with that name, if there is one.
    pub title: Option<String>,
    /// What `new` makes a copy of, or else empty.
    pub from: String,
    pub flags: GameFlags,
}

impl Action {
    pub(super) fn new(does: Does, name: &str) -> Action {
        Action {
            does,
            name: name.to_owned(),
            title: None,
            from: String::new(),
            flags: GameFlags::default(),
        }
    }

    /// The `Action` of `web/types.d.ts`.
    pub fn to_json(&self) -> JsonValue {
        let does = match self.does {
            Does::Start => "start",
            Does::Play => "play",
            Does::PlayFinished => "playFinished",
            Does::Check => "check",
            Does::Hint => "hint",
            Does::Solution => "solution",
            Does::Reset => "reset",
            Does::Test => "test",
            Does::Shake => "shake",
            Does::New => "new",
            Does::Share => "share",
        };
        object! {
            does: does,
            name: self.name.as_str(),
            from: self.from.as_str(),
            flags: self.flags.words.clone(),
            ownFiles: self.flags.own_files.clone(),
            showsCode: self.shows_code(),
        }
    }

    /// A finished game that opens paused is there to be looked into, so its code is beside it.
    pub fn shows_code(&self) -> bool {
        self.does == Does::PlayFinished && self.flags.pause_at.is_some()
    }

    /// For its button in a pupil's page. What stands between backticks is code.
    pub(super) fn words(&self) -> Message {
        let name = self.name.as_str();
        let is_own_game = !name.is_empty() && self.title.is_none();
        let flags = self.flags.words.join(" ");
        let has_flags = !flags.is_empty();
        match self.does {
            Does::Start => match &self.title {
                Some(title) => label!("Open the exercise: {title}", title),
                None => label!("Open my next exercise"),
            },
            Does::PlayFinished => self.words_for_finished_game(),
            Does::Play => match (is_own_game, has_flags) {
                (false, false) => label!("Run my code"),
                (false, true) => label!("Run my code with `{flags}`", flags),
                (true, false) => label!("Run `{name}`", name),
                (true, true) => label!("Run `{name}` with `{flags}`", name, flags),
            },
            Does::Check => label!("Check my code"),
            Does::Hint => label!("Give me a hint"),
            Does::Solution => label!("Show a solution"),
            Does::Reset => label!("Reset my code"),
            Does::Test if is_own_game => label!("Test `{name}`", name),
            Does::Test => label!("Run my tests"),
            Does::Shake if is_own_game => label!("Shake `{name}`", name),
            Does::Shake => label!("Shake my game"),
            Does::New if self.from.is_empty() => label!("Make the game `{name}`", name),
            Does::New => label!("Make `{name}`, a copy of `{from}`", name, from = self.from),
            Does::Share => label!("Download `{name}` as a page", name),
        }
    }

    fn words_for_finished_game(&self) -> Message {
        let name = self.name.as_str();
        let flags = self.flags.words.join(" ");
        match self.flags.pause_at {
            Some(frame) => label!("Open the finished game at frame {frame}", frame),
            None if flags.is_empty() => label!("Play the finished `{name}`", name),
            None => label!("Play the finished game with `{flags}`", flags),
        }
    }

    /// For the button that opens a finished game under its command.
    pub(super) fn words_under_command(&self) -> Message {
        match self.flags.pause_at {
            Some(frame) => label!("Open it here, at frame {frame}", frame),
            None => label!("Play `{name}` here", name = self.name),
        }
    }
}
