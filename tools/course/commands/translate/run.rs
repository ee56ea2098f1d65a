//! Updates each file, and prints its report. The words are for a translator, who reads English.

use crate::base::files;
use crate::base::messages::{Usage, say, tell};
use crate::language::{self, po_file};
use crate::terminal::{Arguments, Context};
use crate::translating::english::{self, Entry};
use crate::translating::update::update;
use anyhow::{Context as _, Result, bail, ensure};
use arcade::internal::{Message, quoted};
use std::path::Path;
use std::process::ExitCode;

const MOST_LISTED: usize = 20;

pub fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let course = &context.course;
    ensure!(
        !course.is_installed,
        "a translation belongs in the course's own folder. Run this command there."
    );
    let mut codes = match arguments.word() {
        Some(code) if language::is_code(&code) => vec![code],
        Some(word) => bail!(Usage(Message::verbatim(format!(
            "{} is not the code of a language to translate into. Write its two small letters from ISO 639, \
             such as fr, or with a region, pt_BR.",
            quoted(&word)
        )))),
        None => language::codes(&course.root),
    };
    codes.retain(|code| language::is_code(code));

    warn_of_misnamed_files(&course.root);
    let entries = english::all(course)?;
    let mut status = ExitCode::SUCCESS;
    for code in codes {
        let file = language::file_of(&course.root, &code);
        if !files::is_taken(&file) || files::read_text(&file)?.trim().is_empty() {
            files::write(&file, empty_file(&code))?;
        }
        if update_and_report(&file, &entries)? {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

/// It has English's rule for plurals, until the translator chooses the language in Poedit.
fn empty_file(code: &str) -> String {
    let header = [
        "Project-Id-Version: Smiley Arcade",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
        &format!("Language: {code}"),
        "Plural-Forms: nplurals=2; plural=(n != 1);",
    ];
    format!("msgid \"\"\nmsgstr \"{}\\n\"\n", header.join("\\n"))
}

/// True if an entry has a fault.
fn update_and_report(file: &Path, entries: &[Entry]) -> Result<bool> {
    let updated = update(entries, &po_file::read(file)?, &files::read_text(file)?);
    let mut updated = updated.with_context(|| po_file::cannot_read(file))?;
    if !files::has_contents(file, updated.text.as_bytes()) {
        files::write(file, &updated.text)?;
    }
    say!(
        "{}: {} translated, {} need work, {} missing",
        files::shown(file),
        updated.translated,
        updated.outdated.len(),
        updated.missing
    );
    updated.outdated.sort_by_key(|entry| entry.fault.is_none());
    for entry in updated.outdated.iter().take(MOST_LISTED) {
        let advice = "Compare it with the English, and take off its mark (the line `#, fuzzy`).";
        say!("  line {}: {}", entry.line, quoted(&entry.english));
        say!("    {}", entry.fault.as_deref().unwrap_or(advice));
    }
    if updated.outdated.len() > MOST_LISTED {
        say!("  There are more. Poedit shows them all.");
    }
    Ok(updated.outdated.iter().any(|entry| entry.fault.is_some()))
}

fn warn_of_misnamed_files(root: &Path) {
    for file in files::entries(&root.join(language::FOLDER)) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_read = name.strip_suffix(".po").is_some_and(language::is_code);
        if name.to_lowercase().contains(".po") && !is_read {
            let file = files::shown(&file);
            tell!("warning: {file} is not used. Name it by its language's code, such as fr.po.");
        }
    }
}
