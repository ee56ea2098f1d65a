//! Ctrl+Y in a game's window, which asks `why` about the frame on show.
//!
//! `src/classroom/why_key.rs` is the window's side. Variables say where its question is.

use super::Context;
use super::game::Game;
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::compile::{Program, Scratch};
use anyhow::{Context as _, Result};
use arcade::internal::message;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// With this, `course` answers the question of a window.
pub const ANSWER_FLAG: &str = "--answer-window";
/// With this, `why` explains the [`ShownGame`].
pub const SHOWN_GAME_FLAG: &str = "--game-in-window";

/// The folder for one window's questions. It has the sources as they were built, since the learner
/// may change them while the window is open.
pub struct Questions {
    folder: Scratch,
    name: String,
    chosen_work: Option<PathBuf>,
}

impl Questions {
    pub fn new(context: &Context, game: &Game, program: &Program) -> Result<Questions> {
        let folder = Scratch::new(&context.course)?;
        file_set::write_all(&folder.path, &program.sources)?;
        Ok(Questions {
            folder,
            name: game.name.clone(),
            chosen_work: context.chosen_work.clone(),
        })
    }

    /// The game will leave its questions for [`answer`](Questions::answer).
    pub fn add_variables(&self, command: &mut Command) {
        command
            .env("ARCADE_WHY", &self.folder.path)
            .env("ARCADE_GAME", &self.name)
            .env("ARCADE_WORK", self.chosen_work.clone().unwrap_or_default());
    }

    /// For a game that takes the place of `course`. It will start `course` again for each question.
    pub fn let_game_ask(&self, command: &mut Command) -> Result<()> {
        self.add_variables(command);
        command.env("ARCADE_COURSE", env::current_exe()?);
        Ok(())
    }

    pub fn is_one_waiting(&self) -> bool {
        self.folder.path.join("question").exists()
    }

    /// Returns when the answer, or an error, has been printed.
    pub fn answer(&self) -> Result<()> {
        let ended = env::current_exe().and_then(|course| {
            let mut command = Command::new(course);
            self.add_variables(&mut command);
            command.arg(ANSWER_FLAG).stdin(Stdio::null()).status()
        });
        files::remove(&self.folder.path.join("question"))?;
        ended.context(message!("the question could not be answered."))?;
        Ok(())
    }
}

/// The game in the window that has asked.
pub struct ShownGame {
    pub sources: FileSet,
    /// Of its watched values, in the frame on show.
    pub fingerprint: String,
}

impl ShownGame {
    pub fn read() -> Result<ShownGame> {
        let folder = PathBuf::from(variable("ARCADE_WHY"));
        Ok(ShownGame {
            sources: file_set::gather(&folder, &["src"])?,
            fingerprint: files::read_text(&folder.join("fingerprint"))?,
        })
    }
}

/// The command line of `why` for the question that a window has asked.
pub fn command_line() -> Result<Vec<OsString>> {
    let folder = PathBuf::from(variable("ARCADE_WHY"));
    let mut words = Vec::new();
    let work = variable("ARCADE_WORK");
    if !work.is_empty() {
        words.extend(["--work".into(), work]);
    }
    words.extend(["why".into(), variable("ARCADE_GAME")]);
    words.push(SHOWN_GAME_FLAG.into());
    words.push(flag("--replay", &folder.join("input.replay")));
    for line in files::read_text(&folder.join("question"))?.lines() {
        match line.split_once(' ') {
            Some(("frame", number)) => words.push(format!("--frame={number}").into()),
            Some(("value", name)) => words.push(format!("--value={name}").into()),
            Some(("file", name)) => {
                let file = folder.join(format!("{name}.txt"));
                words.push(flag(&format!("--{name}"), &file));
            }
            _ => {}
        }
    }
    Ok(words)
}

fn variable(name: &str) -> OsString {
    env::var_os(name).unwrap_or_default()
}

fn flag(name: &str, path: &Path) -> OsString {
    let mut word = OsString::from(format!("{name}="));
    word.push(path);
    word
}
