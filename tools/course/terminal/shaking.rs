//! Tells the learner what a shake has found.

use super::suggestions::{Suggestions, leaves_window_open};
use super::{Context, columns, problems};
use crate::base::files;
use crate::base::messages::tell;
use crate::compile::Program;
use crate::judge::shake::{self, Finding, Plan};
use anyhow::Result;
use arcade::internal::{Message, counted, label, message, shell_word};
use std::ffi::OsString;
use std::path::PathBuf;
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
    if let Some(shaken) = shake::shake(program, &plan)?
        && let Some(finding) = shaken.finding
    {
        let description = describe(context, name, &[], &finding)?;
        problems::warn(message!(
            "{name} failed in a random game, so it may fail for your friend too.",
            name
        ));
        tell!("\n{description}\n");
    }
    Ok(())
}

/// Saves the replay too. `flags` are the game's own.
pub fn describe(
    context: &Context,
    name: &str,
    flags: &[OsString],
    finding: &Finding,
) -> Result<Message> {
    let replay = save_replay(context, name, &finding.script.replay(name))?;
    let mut command = format!("play {}", shell_word(name));
    for flag in flags {
        command += &format!(" {}", shell_word(&flag.to_string_lossy()));
    }
    command += &format!(" --replay {}", shell_word(&files::shown(&replay)));

    let paragraphs = vec![
        Message::verbatim(&finding.verdict),
        describe_input(finding),
        suggest_replay(context, &command, finding),
    ];
    Ok(Message::joined("\n\n", paragraphs))
}

fn describe_input(finding: &Finding) -> Message {
    let events = finding.script.events();
    let input = match events.lines().count() {
        0 => message!("It needs no input at all."),
        1..=MOST_EVENTS_SHOWN => message!("This input is enough. Each line starts with its frame.")
            .and_line(columns::indented(events.lines())),
        count => counted!(
            "The input that leads to it has {count} event.",
            "The input that leads to it has {count} events.",
            count = count
        ),
    };
    if finding.fails_again {
        return input;
    }
    input.and_line(message!(
        "The same input did not fail a second time. Does the game read the clock, a file or a \
         `static`? Keep all that changes in its struct."
    ))
}

/// Completes `command`, so that the replay pauses as close to the failure as it can.
fn suggest_replay(context: &Context, command: &str, finding: &Finding) -> Message {
    let failure = &finding.verdict.kind;
    let pause_at = if leaves_window_open(failure) {
        Some(finding.script.end)
    } else {
        finding.script.end.checked_sub(1)
    };
    let mut suggestions = Suggestions::new(context);
    match pause_at {
        Some(frame) => {
            suggestions.add_replay_command(failure, &format!("{command} --pause-at {frame}"));
        }
        None => suggestions.add_command(label!("See it:"), command),
    }
    suggestions.table()
}

/// Never writes over another replay, which a test may be using.
fn save_replay(context: &Context, name: &str, replay: &str) -> Result<PathBuf> {
    let _lock = context.work.lock()?;
    let mut number = 1;
    loop {
        let file = format!("{name}-shake-{number}.replay");
        let path = context.work.folder.join("replays").join(file);
        if !path.exists() || files::read_text(&path).is_ok_and(|old| old == replay) {
            files::write(&path, replay)?;
            return Ok(path);
        }
        number += 1;
    }
}
