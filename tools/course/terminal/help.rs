//! What `--help` prints.

use super::Command;
use super::columns::{self, Row};
use arcade::internal::{Message, label, message};

/// In the list of all commands, more options than this are shown as `[OPTIONS]`.
const MOST_OPTIONS_LISTED: usize = 2;

pub fn heading() -> Message {
    label!("Smiley Arcade: learn Rust by building games.")
}

pub fn for_all(commands: &[Command]) -> Message {
    let mut rows = Vec::new();
    for command in commands {
        rows.push(Row {
            left: Message::verbatim(short_usage(command)),
            right: (command.summary)(),
        });
    }
    let paragraphs = vec![
        heading(),
        label!("Usage: {usage}", usage = "course [--work DIR] [COMMAND]"),
        message!("With no command, it shows where you stand and what comes next."),
        columns::table(&rows, 0),
        message!("Without an ID, a command uses the exercise that you are on.").and_line(message!(
            "--work DIR keeps your files in DIR, in place of work/."
        )),
    ];
    Message::joined("\n\n", paragraphs)
}

pub fn for_one(command: &Command) -> Message {
    let usage = format!("course {} {}", command.name, command.usage);
    Message::verbatim(usage).and_line((command.summary)())
}

fn short_usage(command: &Command) -> String {
    if command.syntax().options.len() > MOST_OPTIONS_LISTED
        && let Some((operands, _)) = command.usage.split_once("[--")
    {
        return format!("{} {operands}[OPTIONS]", command.name);
    }
    format!("{} {}", command.name, command.usage)
}
