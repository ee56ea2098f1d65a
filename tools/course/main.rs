//! The `course` command: lessons in order, and exercises that are checked by playing them.

// The layers, from the bottom up. Each uses only those listed before it.
mod base;

mod syntax;

mod language;

mod model;

#[cfg(feature = "teacher")]
mod sandbox;

#[cfg(feature = "teacher")]
mod runtime;

mod compile;

mod probes;

mod judge;

mod packing;

mod web;

#[cfg(feature = "teacher")]
mod class;

#[cfg(feature = "teacher")]
mod marking;

mod book;

#[cfg(feature = "teacher")]
mod server;

#[cfg(feature = "teacher")]
mod translating;

mod terminal;

mod commands;

use anyhow::{Result, bail};
use arcade::internal::message;
use base::messages::{Usage, say};
use base::usage_line::UsageLines;
use lexopt::{Arg, Parser};
use std::path::PathBuf;
use std::process::ExitCode;
use terminal::{Arguments, Command, Context, help, problems, speech, window_questions};

const WRONG_USAGE: u8 = 2;
/// A teacher's commands. What they write must not depend on the teacher's own work folder.
const ALWAYS_IN_ENGLISH: [&str; 6] = ["grade", "kit", "prove", "serve", "site", "translate"];

fn main() -> ExitCode {
    match run(Parser::from_env()) {
        Ok(status) => status,
        Err(error) => {
            problems::show_error(&error);
            if error.is::<Usage>() {
                ExitCode::from(WRONG_USAGE)
            } else {
                ExitCode::FAILURE
            }
        }
    }
}

fn run(mut parser: Parser) -> Result<ExitCode> {
    let mut work = None;
    let name = loop {
        match parser.next().map_err(Usage::from)? {
            None => return commands::status::run(&context_for("", work)?),
            Some(Arg::Long("work")) => work = Some(work_folder(&mut parser)?),
            Some(Arg::Long(name)) => break format!("--{name}"),
            Some(Arg::Short(letter)) => break format!("-{letter}"),
            Some(Arg::Value(name)) => break name.to_string_lossy().into_owned(),
        }
    };
    match name.as_str() {
        "--help" | "-h" | "help" => {
            speak_if_possible(work);
            say!("{}", help::for_all(commands::ALL));
        }
        "--version" | "-V" => say!("course (Smiley Arcade) {}", env!("CARGO_PKG_VERSION")),
        window_questions::ANSWER_FLAG => {
            return run(Parser::from_args(window_questions::command_line()?));
        }
        #[cfg(feature = "teacher")]
        runtime::DECODER_FLAG => runtime::serve_requests()?,
        name => {
            let command = find_command(name).inspect_err(|_| speak_if_possible(work.clone()))?;
            return run_command(command, work, parser);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// From here on, a learner's command speaks their language.
fn context_for(command: &str, work: Option<PathBuf>) -> Result<Context> {
    let context = Context::new(work, usage_lines())?;
    if !ALWAYS_IN_ENGLISH.contains(&command) {
        speech::start(&context);
    }
    Ok(context)
}

/// For words that need no course, such as the help. They are shown even if it cannot be found.
fn speak_if_possible(work: Option<PathBuf>) {
    let _ = context_for("", work);
}

/// The word after `--work`.
fn work_folder(parser: &mut Parser) -> Result<PathBuf> {
    let folder = parser.value().unwrap_or_default();
    if folder.is_empty() {
        bail!(Usage(message!("--work needs a folder after it.")));
    }
    Ok(PathBuf::from(folder))
}

fn find_command(name: &str) -> Result<&'static Command> {
    if let Some(command) = commands::ALL.iter().find(|command| command.name == name) {
        return Ok(command);
    }
    bail!(usage_lines().no_such_command(name))
}

fn usage_lines() -> UsageLines {
    let commands = commands::ALL.iter();
    UsageLines(
        commands
            .map(|command| (command.name, command.usage))
            .collect(),
    )
}

/// `parser` holds the words that follow the command's name.
fn run_command(command: &Command, work: Option<PathBuf>, mut parser: Parser) -> Result<ExitCode> {
    // The flags after `play ID` belong to the game, so only a first `--help` is ours.
    let words = parser.raw_args().map_err(Usage::from)?;
    if words.peek().is_some_and(|word| word == "--help") {
        speak_if_possible(work);
        say!("{}", help::for_one(command));
        return Ok(ExitCode::SUCCESS);
    }

    let context = context_for(command.name, work)?;
    match Arguments::parse(&command.syntax(), parser) {
        Ok(arguments) => (command.run)(&context, &arguments),
        Err(Usage(problem)) => {
            let example = context.command_line(&format!("{} {}", command.name, command.example));
            bail!(Usage(
                problem.and(message!("Here is an example:")).and(example)
            ))
        }
    }
}
