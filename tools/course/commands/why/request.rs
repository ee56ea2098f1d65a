//! Reads the flags of `why`. Those that are not its own go to the game.

use crate::base::messages::Usage;
use crate::terminal::Context;
use crate::terminal::window_questions::{SHOWN_GAME_FLAG, ShownGame};
use anyhow::{Result, bail};
use arcade::internal::{LAST_FRAME, message, quoted};
use std::ffi::OsString;

pub struct Request {
    pub frame: u64,
    /// The name of a watched value, or a path such as `enemies[2].health`.
    pub value: Option<String>,
    /// `40`, or `rabbit.rs:40`.
    pub line: Option<String>,
    pub game_flags: Vec<OsString>,
    pub has_no_input: bool,
    /// Set if Ctrl+Y in a window has asked.
    pub shown_game: Option<ShownGame>,
}

impl Request {
    pub fn read(context: &Context, name: &str, words: &[OsString]) -> Result<Request> {
        let (mut frame, mut value, mut line) = (None, None, None);
        let (mut has_replay, mut has_seed) = (false, false);
        let mut game_flags = Vec::new();
        let mut shown_game = None;
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let flag = text.split('=').next().unwrap_or_default();
            let own = match flag {
                "--frame" => &mut frame,
                "--value" => &mut value,
                "--line" => &mut line,
                SHOWN_GAME_FLAG => {
                    shown_game = Some(ShownGame::read()?);
                    continue;
                }
                _ => {
                    has_replay |= flag == "--replay";
                    has_seed |= flag == "--seed";
                    game_flags.push(word.clone());
                    continue;
                }
            };
            let given = match text.split_once('=') {
                Some((_, joined)) => joined.into(),
                None => words.next().cloned().unwrap_or_default(),
            };
            let given = given.to_string_lossy().trim().to_owned();
            if given.is_empty() || given.starts_with("--") {
                let option = flag;
                bail!(Usage(message!("{option} needs a value after it.", option)));
            }
            if own.replace(given).is_some() {
                bail!(Usage(message!(
                    "{flag} is given twice. Ask about one at a time.",
                    flag
                )));
            }
        }
        // The same command must explain the same game each time.
        if !has_replay && !has_seed {
            game_flags.extend(["--seed".into(), "0".into()]);
        }

        let Some(frame) = frame else {
            let example = context.command_line(&format!("why {name} --frame 100"));
            let problem = message!("say which frame, with --frame. Here is an example:");
            bail!(Usage(problem.and(example)));
        };
        Ok(Request {
            frame: frame_number(&frame)?,
            value,
            line,
            game_flags,
            has_no_input: !has_replay,
            shown_game,
        })
    }
}

fn frame_number(typed: &str) -> Result<u64> {
    match typed.parse() {
        Ok(frame) if frame <= LAST_FRAME => Ok(frame),
        _ => bail!(Usage(message!(
            "--frame takes a whole number from 0 to {most}, not {value}.",
            most = LAST_FRAME,
            value = quoted(typed)
        ))),
    }
}
