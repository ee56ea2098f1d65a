//! Updates each file, and prints its report. The words are for a translator, who reads English.

use crate::base::files;
use crate::base::messages::{Usage, say};
use crate::language::{self, po_file};
use crate::terminal::{Arguments, Context};
use crate::translating::english::{self, Entry};
use crate::translating::update::update;
use anyhow::{Result, bail, ensure};
use arcade::internal::{Message, quoted};
use std::path::Path;
use std::process::ExitCode;

const MOST_FAULTS_SHOWN: usize = 20;

pub fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let course = &context.course;
    ensure!(
        !course.is_installed,
        "a translation belongs in the course's own folder. Run this command there."
    );
    let mut codes = match arguments.word() {
        Some(code) if language::is_code(&code) => vec![code],
        Some(word) => bail!(Usage(Message::verbatim(format!(
            "{} is not the code of a language to translate into. Write one such as fr or pt_BR.",
            quoted(&word)
        )))),
        None => language::codes(&course.root),
    };
    codes.retain(|code| language::is_code(code));

    let entries = english::all(course)?;
    let mut status = ExitCode::SUCCESS;
    for code in codes {
        let file = language::file_of(&course.root, &code);
        if !files::is_taken(&file) {
            files::write(&file, empty_file(&code))?;
        }
        if update_and_report(&file, &entries)? > 0 {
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

/// Gives the number of faults.
fn update_and_report(file: &Path, entries: &[Entry]) -> Result<usize> {
    let updated = update(entries, &po_file::read(file)?, &files::read_text(file)?)?;
    if !files::has_contents(file, updated.text.as_bytes()) {
        files::write(file, &updated.text)?;
    }
    say!(
        "{}: {} translated, {} need work, {} missing",
        files::shown(file),
        updated.translated,
        updated.outdated,
        updated.missing
    );
    for (english, fault) in updated.faults.iter().take(MOST_FAULTS_SHOWN) {
        say!("  {}\n    {fault}", quoted(english));
    }
    if updated.faults.len() > MOST_FAULTS_SHOWN {
        say!("  There are more. Poedit shows each fault beside its entry.");
    }
    Ok(updated.faults.len())
}
