//! `language`: lists the languages, or chooses one for the work folder.

use crate::base::messages::{Usage, say};
use crate::language::{self, Translation};
use crate::terminal::{Arguments, Command, Context, columns, speech};
use anyhow::{Result, bail};
use arcade::internal::language::current;
use arcade::internal::{Message, label, message, quoted};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "language",
    usage: "[CODE]",
    example: "vi",
    summary: || label!("List the languages, or choose one"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let Some(word) = arguments.word() else {
        let example = context.command_line("language vi");
        say!("{}\n", list(context));
        say!("{}", message!("To choose one, type its code:").and(example));
        return Ok(ExitCode::SUCCESS);
    };
    let root = &context.course.root;
    let Some(code) = language::named(root, &word).or_else(|| with_name(context, &word)) else {
        let problem = message!(
            "the course has no language {word}. Type one of these codes:",
            word = quoted(&word)
        );
        bail!(Usage(problem.and_line(list(context))));
    };
    // A file that cannot be read must not become the choice.
    let translation = Translation::read(root, &code)?;
    context.work.choose_language(&code)?;
    speech::speak(&context.work, &translation)?;

    let name = current().name().to_owned();
    say!("{}", message!("The course now speaks {name}.", name));
    if !current().is_english() {
        say!("{}", speech::wrapped_text(&language::notice().to_string()));
        if current().is_right_to_left() {
            let advice = message!(
                "If this terminal shows the words in the wrong order, work in your browser:"
            );
            say!(
                "{}",
                advice.and_line(columns::indented([context.command_line("serve")]))
            );
        }
        // This line is for somebody who has chosen a language that they cannot read.
        say!("\nBack to English: {}", context.command_line("language en"));
    }
    Ok(ExitCode::SUCCESS)
}

/// A star marks the chosen one.
fn list(context: &Context) -> Message {
    let mut rows = Vec::new();
    for code in language::codes(&context.course.root) {
        let star = if code == current().code { '*' } else { ' ' };
        rows.push(columns::Row {
            left: Message::verbatim(format!("{star} {code}")),
            right: Message::verbatim(own_name(context, &code)),
        });
    }
    columns::table(&rows, 0)
}

/// The language that calls itself this.
fn with_name(context: &Context, word: &str) -> Option<String> {
    let mut codes = language::codes(&context.course.root).into_iter();
    codes.find(|code| own_name(context, code).to_lowercase() == word.to_lowercase())
}

fn own_name(context: &Context, code: &str) -> String {
    match Translation::read(&context.course.root, code) {
        Ok(translation) => translation.whole().name().to_owned(),
        Err(_) => message!("Its file is damaged. Choose it to see where.").to_string(),
    }
}
