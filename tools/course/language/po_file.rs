//! Reads a gettext file.

use crate::base::files;
use anyhow::{Context, Result, bail};
use arcade::internal::{Message, message};
use polib::catalog::Catalog;
use polib::message::MessageView;
use std::mem::take;
use std::path::Path;

pub fn read(file: &Path) -> Result<Catalog> {
    parse(&files::read_text(file)?).with_context(|| cannot_read(file))
}

pub fn cannot_read(file: &Path) -> Message {
    message!(
        "the translation {file} cannot be read.",
        file = files::shown(file)
    )
}

/// Its translation, or one for each of the language's plural forms.
pub fn forms_of(entry: &dyn MessageView) -> Vec<String> {
    match entry.msgstr() {
        Ok(text) => vec![text.to_owned()],
        Err(_) => entry.msgstr_plural().cloned().unwrap_or_default(),
    }
}

/// `polib` trusts its input: a line of the wrong shape is skipped, or makes it panic. It also needs an
/// empty line after each entry. So it gets only lines that have been looked at.
fn parse(text: &str) -> Result<Catalog> {
    let mut checked = String::with_capacity(text.len());
    let mut comments = String::new();
    // The keyword whose text a line in quotation marks would go on with.
    let mut open_keyword = "";
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line == "#" {
            continue;
        }
        if line.contains(char::REPLACEMENT_CHARACTER) {
            bail!(message!(
                "line {number} has letters that cannot be read. Save the file as UTF-8.",
                number
            ));
        }
        if line.starts_with("#~") {
            // The comments above a retired entry are its own.
            comments.clear();
            continue;
        }
        if line.starts_with('#') {
            comments += line;
            comments.push('\n');
            continue;
        }
        let (keyword, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let keyword = keyword.trim_end();
        let goes_on = keyword.is_empty() && !open_keyword.is_empty();
        if !((goes_on || is_keyword(keyword)) && is_one_text(quoted)) {
            bail!(message!(
                "line {number} is damaged. A text stands between two quotation marks, and a \
                 quotation mark inside it is written {escaped}.",
                number,
                escaped = "\\\""
            ));
        }
        if open_keyword.starts_with("msgstr") && !goes_on && !keyword.starts_with("msgstr") {
            checked.push('\n');
        }
        if !goes_on {
            open_keyword = keyword;
            checked.extend([&take(&mut comments), keyword, " "]);
        }
        checked += quoted;
        checked.push('\n');
    }
    Ok(polib::po_file::parse_from_reader(checked.as_bytes())?)
}

fn is_keyword(word: &str) -> bool {
    match word.strip_prefix("msgstr[") {
        Some(rest) => matches!(rest.as_bytes(), [b'0'..=b'9', b']']),
        None => ["msgctxt", "msgid", "msgid_plural", "msgstr"].contains(&word),
    }
}

/// Is it `"…"`, with only the escapes that `polib` knows, and no bare quotation mark inside?
fn is_one_text(quoted: &str) -> bool {
    let Some(inside) = quoted
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    else {
        return false;
    };
    let mut is_escaped = false;
    for &byte in inside.as_bytes() {
        match (is_escaped, byte) {
            (true, b'"' | b'\\' | b'n' | b'r' | b't') => is_escaped = false,
            (true, _) | (false, b'"') => return false,
            (false, _) => is_escaped = byte == b'\\',
        }
    }
    !is_escaped
}
