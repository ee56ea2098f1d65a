//! The language of the terminal.

use super::{Context, problems};
use crate::base::files;
use crate::base::messages::{tell, wrapped};
use crate::language::{self, Translation};
use crate::model::work::Work;
use anyhow::Result;
use arcade::internal::language::{ENGLISH, current, set_for_program, speaking};
use arcade::internal::{message, quoted};
use std::io::{self, IsTerminal};
use std::sync::Arc;

/// Starts to speak the work folder's language. A damaged translation costs only a warning.
pub fn start(context: &Context) {
    let Some(written) = context.work.written_language() else {
        return offer_systems_language(context);
    };
    let Some(code) = context.work.chosen_language(&context.course) else {
        let problem = message!(
            "the course has no language {word} now. To choose another, type:",
            word = quoted(&written)
        );
        return problems::warn(problem.and(context.command_line("language")));
    };
    let translation = Translation::read(&context.course.root, &code);
    if let Err(reason) = translation.and_then(|translation| speak(&context.work, &translation)) {
        problems::warn_with_reason(message!("some words will be in English."), reason);
    }
}

/// From now on, this program and the work folder's games speak it.
pub fn speak(work: &Work, translation: &Translation) -> Result<()> {
    set_for_program(Arc::new(translation.whole()));
    work.update_game_words(translation)
}

/// Once for each copy of the course, and only to a person.
fn offer_systems_language(context: &Context) {
    let root = &context.course.root;
    let offered = context.course.cache_path("language-offered");
    if io::stderr().is_terminal()
        && let Some(locale) = sys_locale::get_locale()
        && let Some(code) = language::named(root, &locale).filter(|code| code != ENGLISH)
        && !files::is_taken(&offered)
        && let Ok(translation) = Translation::read(root, &code)
    {
        let language = Arc::new(translation.whole());
        let offer = message!(
            "This course is also in {name}. To change to it, type:",
            name = language.name()
        );
        let command = context.command_line(&format!("language {code}"));
        let in_its_words = speaking(&language, || offer.to_string());
        tell!("{in_its_words}\n{offer}\n  {command}\n");
        // At worst, the offer comes again.
        let _ = files::write(&offered, code);
    }
}

/// Breaks the lines of a translated text to fit the terminal. English is broken by its author.
pub fn wrapped_text(text: &str) -> String {
    if current().is_english() {
        return text.to_owned();
    }
    let mut lines = Vec::new();
    for line in text.lines() {
        if line.is_ascii() {
            // It is code, or English.
            lines.push(line.to_owned());
            continue;
        }
        let (indent, words) = line.split_at(length_of_indent(line));
        lines.extend(wrapped(indent, words));
    }
    lines.join("\n")
}

/// The spaces at the start of a line, with any `-` or `1.` of a list.
fn length_of_indent(line: &str) -> usize {
    let words = line.trim_start();
    let after_number = words.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let item = words.strip_prefix("- ").or(after_number.strip_prefix(". "));
    line.len() - item.unwrap_or(words).len()
}
