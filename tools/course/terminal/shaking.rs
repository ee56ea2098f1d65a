//! Telling the learner what a shake has found.

use super::Context;
use crate::base::files;
use crate::base::messages::tell;
use crate::compile::Program;
use crate::judge::Kind;
use crate::judge::shake::{self, Finding, Plan};
use anyhow::Result;
use arcade::internal::shell_word;
use std::ffi::OsString;
use std::time::Duration;

/// More events than this are left in the file.
const MOST_EVENTS_SHOWN: usize = 8;

/// A short shake, for a game that is about to go to a friend. It only warns.
pub fn warn(context: &Context, name: &str, program: &Program) -> Result<()> {
    let plan = Plan {
        seed: 0,
        most_games: 500,
        most_time: Some(Duration::from_secs(1)),
        flags: Vec::new(),
    };
    if let Some(finding) = shake::shake(program, &plan)?.and_then(|shaken| shaken.finding) {
        let words = describe(context, name, &[], &finding)?;
        tell!("warning: {name} failed in a random game, so it may fail for your friend too.");
        tell!("\n{words}\n");
    }
    Ok(())
}

/// Saves the replay too. `flags` are the game's own.
pub fn describe(
    context: &Context,
    name: &str,
    flags: &[OsString],
    finding: &Finding,
) -> Result<String> {
    let Finding { verdict, story, .. } = finding;
    let events = story.events();
    let input = match events.lines().count() {
        0 => "It needs no input at all.".to_owned(),
        1..=MOST_EVENTS_SHOWN => {
            let lines: String = events.lines().map(|line| format!("\n  {line}")).collect();
            format!("This input is enough. Each line starts with its frame.{lines}")
        }
        count => format!("The way there has {count} events."),
    };
    let doubt = match finding.fails_again {
        true => "",
        false => {
            "\nThe same input did not fail a second time. Does the game read the clock, a file \
             or a `static`? Keep all that changes in its struct."
        }
    };
    let mut command = format!("play {}", shell_word(name));
    for flag in flags {
        command += &format!(" {}", shell_word(&flag.to_string_lossy()));
    }
    command += &format!(" --replay {}", save(context, name, &story.replay(name))?);
    // A wrong number can be looked at. Any other failure would close the window.
    let row = match (&verdict.kind, story.end) {
        (Kind::Wrong { .. }, end) => ("See that frame:", format!("{command} --pause-at {end}")),
        (_, 0) => ("See it:", command),
        (_, end) => (
            "See just before:",
            format!("{command} --pause-at {}", end - 1),
        ),
    };
    let suggestion = context.suggestions(&[row]);
    Ok(format!("{verdict}\n\n{input}{doubt}\n\n{suggestion}"))
}

/// Never over another replay, which a test may be using. Gives the file as a word of a command.
fn save(context: &Context, name: &str, replay: &str) -> Result<String> {
    let _lock = context.work.lock()?;
    let mut number = 1;
    loop {
        let file = format!("{name}-shake-{number}.replay");
        let path = context.work.folder.join("replays").join(file);
        if !path.exists() || files::read_text(&path).is_ok_and(|old| old == replay) {
            files::write(&path, replay)?;
            return Ok(shell_word(&files::shown(&path)));
        }
        number += 1;
    }
}
