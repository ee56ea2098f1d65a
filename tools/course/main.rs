//! The `course` command: lessons in order, and exercises that are checked by playing them.

// The layers, from the bottom up. Each uses only those listed before it.
mod base;

mod model;

mod compile;

mod judge;

mod web;

#[cfg(feature = "teacher")]
mod marking;

mod book;

#[cfg(feature = "teacher")]
mod server;

mod terminal;

mod commands;

use anyhow::{Result, bail};
use arcade::internal::{explain, old_did_you_mean, quoted};
use base::messages::{Usage, say, tell};
use lexopt::{Arg, Parser};
use std::process::ExitCode;
use terminal::{Arguments, Command, Context};

fn main() -> ExitCode {
    run(Parser::from_env()).unwrap_or_else(|error| {
        tell!("error: {}", explain(&error));
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    })
}

fn run(mut parser: Parser) -> Result<ExitCode> {
    let mut work = None;
    let name = loop {
        match parser.next().map_err(Usage::from)? {
            None => return commands::status::run(&Context::new(work)?),
            Some(Arg::Long("work")) => match parser.value() {
                Ok(folder) if !folder.is_empty() => work = Some(folder.into()),
                _ => bail!(Usage(arcade::internal::Message::verbatim(
                    "--work needs a folder after it."
                ))),
            },
            Some(Arg::Long(name)) => break format!("--{name}"),
            Some(Arg::Short(letter)) => break format!("-{letter}"),
            Some(Arg::Value(name)) => break name.to_string_lossy().into_owned(),
        }
    };
    match name.as_str() {
        "--help" | "-h" | "help" => say!("{}", help()),
        "--version" | "-V" => say!("course (Smiley Arcade) {}", env!("CARGO_PKG_VERSION")),
        name => {
            let Command {
                usage,
                example,
                summary,
                run,
                ..
            } = find_command(name)?;
            // The flags after `play ID` belong to the game, so only a first `--help` is ours.
            if parser
                .raw_args()?
                .peek()
                .is_none_or(|word| word != "--help")
            {
                let context = Context::new(work)?;
                let arguments = Arguments::parse(usage, parser).map_err(|problem| {
                    let spelling = &context.spelling;
                    Usage(arcade::internal::Message::verbatim(format!(
                        "{problem} Write it like this: {spelling} {name} {example}"
                    )))
                })?;
                return run(&context, &arguments);
            }
            say!("course {name} {usage}\n{}", summary());
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn find_command(name: &str) -> Result<&'static Command, Usage> {
    let found = commands::ALL.iter().find(|command| command.name == name);
    found.ok_or_else(|| {
        let hint = old_did_you_mean(name, commands::ALL.iter().map(|command| command.name));
        let name = quoted(name);
        Usage(arcade::internal::Message::verbatim(format!(
            "there is no command {name}.{hint} Use --help to see them all."
        )))
    })
}

fn help() -> String {
    let mut page = "Smiley Arcade: learn Rust by building games.\n\n\
        Usage: course [--work DIR] [COMMAND]\n\n\
        With no command, it shows where you stand and what comes next.\n\n"
        .to_owned();
    // `course grade --help` gives the rest.
    let call = |command: &Command| match command.usage.split_once(" [--") {
        Some((first, rest)) if rest.len() > 20 => format!("{} {first} [OPTIONS]", command.name),
        _ => format!("{} {}", command.name, command.usage),
    };
    let width = commands::ALL
        .iter()
        .map(|command| call(command).len())
        .max()
        .unwrap_or(0);
    for command in commands::ALL {
        page += &format!("  {:width$}  {}\n", call(command), (command.summary)());
    }
    page + "\nWithout an ID, a command uses the exercise that you are on.\n\
        --work DIR keeps your files in DIR, in place of work/."
}
