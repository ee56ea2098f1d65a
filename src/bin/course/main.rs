//! The `course` command: lessons in order, and exercises that are checked by playing them.

mod build;
mod check;
mod checks;
mod classwork;
mod command;
mod course;
mod exercise;
mod files;
mod learner;
#[allow(dead_code, reason = "the tests use the rest")]
mod pilot;
mod progress;
mod prove;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../../values/words.rs"]
mod words;
mod work;

use anyhow::{Result, bail};
use command::{Command, Context, Usage, say, tell};
use course::Course;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use words::{did_you_mean, quoted, shell_word};
use work::Work;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    run(&arguments).unwrap_or_else(|error| {
        tell!("error: {error:#}");
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    })
}

fn commands() -> impl Iterator<Item = &'static Command> {
    learner::COMMANDS
        .iter()
        .chain(classwork::COMMANDS)
        .chain([&prove::COMMAND])
}

fn run(arguments: &[OsString]) -> Result<ExitCode> {
    let (work, arguments) = match arguments {
        [flag, folder, rest @ ..] if flag == "--work" && !folder.is_empty() => {
            (Some(PathBuf::from(folder)), rest)
        }
        [flag, ..] if flag == "--work" => bail!(Usage("--work needs a folder after it.".into())),
        _ => (None, arguments),
    };
    let Some((name, arguments)) = arguments.split_first() else {
        return learner::overview::status(&context(work)?);
    };
    match &*name.to_string_lossy() {
        "--help" | "-h" | "help" => say!("{}", help()),
        "--version" | "-V" => say!("course (Smiley Arcade) {}", env!("CARGO_PKG_VERSION")),
        name => {
            let command = find_command(name)?;
            // The flags after `play ID` belong to the game, so only a first `--help` is ours.
            if arguments.first().is_none_or(|word| word != "--help") {
                return (command.run)(&context(work)?, arguments);
            }
            say!("course {name} {}\n{}", command.arguments, command.summary);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn find_command(name: &str) -> Result<&'static Command, Usage> {
    let found = commands().find(|command| command.name == name);
    found.ok_or_else(|| {
        let hint = did_you_mean(name, commands().map(|command| command.name));
        let name = quoted(name);
        Usage(format!(
            "there is no command {name}.{hint} Use --help to see them all."
        ))
    })
}

fn context(chosen_work: Option<PathBuf>) -> Result<Context> {
    let course = Course::find()?;
    let mut spelling = course.spelling();
    let folder = match chosen_work {
        Some(folder) => {
            spelling += &format!(" --work {}", shell_word(&folder.to_string_lossy()));
            folder
        }
        None if course.is_installed => PathBuf::from("work"),
        None => course.root.join("work"),
    };
    let work = Work::at(&folder)?;
    Ok(Context {
        course,
        work,
        spelling,
    })
}

fn help() -> String {
    let mut page = "Smiley Arcade: learn Rust by building games.\n\n\
        Usage: course [--work DIR] [COMMAND]\n\n\
        With no command, it shows where you stand and what comes next.\n\n"
        .to_owned();
    let call = |command: &Command| format!("{} {}", command.name, command.arguments);
    let width = commands()
        .map(|command| call(command).len())
        .max()
        .unwrap_or(0);
    for command in commands() {
        page += &format!("  {:width$}  {}\n", call(command), command.summary);
    }
    page + "\nWithout an ID, a command uses the exercise that you are on.\n\
        --work DIR keeps your files in DIR, in place of work/."
}
