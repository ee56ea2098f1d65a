//! One module for each command. None imports another.

mod add;
mod check;
mod grade;
mod hand_in;
mod hint;
mod import;
mod init;
mod kit;
mod language;
mod list;
mod new;
mod play;
mod prove;
mod read;
mod reset;
mod serve;
mod shake;
mod share;
mod site;
mod solution;
mod start;
pub mod status;
mod test;
mod translate;
mod watch;
mod why;

use crate::terminal::Command;

/// In the order of the help.
pub const ALL: &[Command] = &[
    list::COMMAND,
    start::COMMAND,
    play::COMMAND,
    check::COMMAND,
    watch::COMMAND,
    why::COMMAND,
    hint::COMMAND,
    solution::COMMAND,
    reset::COMMAND,
    new::COMMAND,
    test::COMMAND,
    shake::COMMAND,
    read::COMMAND,
    language::COMMAND,
    share::COMMAND,
    add::COMMAND,
    hand_in::COMMAND,
    import::COMMAND,
    grade::COMMAND,
    serve::COMMAND,
    init::COMMAND,
    kit::COMMAND,
    site::COMMAND,
    prove::COMMAND,
    translate::COMMAND,
];
