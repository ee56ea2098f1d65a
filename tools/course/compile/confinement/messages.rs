//! Chooses which of the compiler's messages a pupil may see.

use super::files_read::Allowed;
use crate::compile::diagnostic::Diagnostic;
use arcade::internal::message;
use jzon::JsonValue;
use std::path::Path;

pub struct Messages<'a> {
    lines: Vec<JsonValue>,
    shown_sources: &'a str,
    allowed: &'a Allowed<'a>,
}

impl<'a> Messages<'a> {
    pub fn new(stderr: &str, shown_sources: &'a str, allowed: &'a Allowed) -> Messages<'a> {
        let mut messages = Messages {
            lines: Vec::new(),
            shown_sources,
            allowed,
        };
        for mut json in stderr.lines().filter_map(|line| jzon::parse(line).ok()) {
            if let JsonValue::Array(notes) = &mut json["children"] {
                notes.retain(|note| !messages.suggests_another_file(note));
            }
            messages.lines.push(json);
        }
        messages
    }

    pub fn has_error(&self) -> bool {
        self.lines.iter().any(|json| json["level"] == "error")
    }

    /// For a build that is known to have read only its own files.
    pub fn all(&self) -> Vec<Diagnostic> {
        let lines = self.lines.iter();
        lines.filter_map(|json| self.read(json)).collect()
    }

    /// After some errors, such as a missing `}`, the compiler stops at once and lists no files. It
    /// may have read any by then, and only a macro can carry their text into a message about the
    /// pupil's own. So these are the errors that are about the pupil's text, and about no macro.
    pub fn about_plain_text(&self) -> Vec<Diagnostic> {
        let plain = self.lines.iter().filter(|json| self.is_plain(json));
        let said = plain.filter_map(|json| self.read(json));
        said.filter(|said| said.is_error).collect()
    }

    /// The pupil's line that the last error leads back to, with our words in place of its own.
    pub fn last_place(&self) -> Option<Diagnostic> {
        let errors = self.all().into_iter().filter(|said| said.is_error);
        let mut places = errors.filter_map(|error| error.marks.into_iter().next());
        let mut mark = places.next_back().filter(|mark| self.is_own(&mark.file))?;
        mark.label.clear();
        let words = message!(
            "the compiler had to stop at this macro. It may call itself without end, or name a \
             file that cannot be read."
        );
        Some(Diagnostic::error(words, Some(mark)))
    }

    fn read(&self, json: &JsonValue) -> Option<Diagnostic> {
        Diagnostic::read(json, self.shown_sources)
    }

    fn is_plain(&self, json: &JsonValue) -> bool {
        // No macro that takes text gives its errors a number, and a string with no end has one.
        let has_number = json["code"]["code"].as_str().is_some_and(is_error_number);
        let is_plain = |span: &JsonValue| {
            self.is_own(span["file_name"].as_str().unwrap_or_default())
                && span["expansion"].is_null()
                && (has_number || !span["text"].members().any(marks_a_macro))
        };
        let of_notes = json["children"].members();
        let of_notes = of_notes.flat_map(|note| note["spans"].members());
        !json["spans"].is_empty() && json["spans"].members().chain(of_notes).all(is_plain)
    }

    /// For a missing file, the compiler looks in the folders above, and says what it finds there.
    fn suggests_another_file(&self, note: &JsonValue) -> bool {
        note["spans"].members().any(|span| {
            let suggestion = span["suggested_replacement"].as_str().unwrap_or_default();
            let source = Path::new(span["file_name"].as_str().unwrap_or_default());
            suggestion.starts_with("\"..")
                && !self.is_own(source.with_file_name(suggestion.trim_matches('"')))
        })
    }

    fn is_own(&self, shown_name: impl AsRef<Path>) -> bool {
        let inside = shown_name.as_ref().strip_prefix(self.shown_sources);
        inside.is_ok_and(|name| self.allowed.size_of(&Path::new("src").join(name)).is_some())
    }
}

/// `E0765`, and not the name of a lint.
fn is_error_number(code: &str) -> bool {
    code.starts_with('E')
}

/// Does the marked part of this line have a `!`?
fn marks_a_macro(line: &JsonValue) -> bool {
    let start = line["highlight_start"].as_usize().unwrap_or(0);
    let end = line["highlight_end"].as_usize().unwrap_or(usize::MAX);
    let mut numbered = (1..).zip(line["text"].as_str().unwrap_or_default().chars());
    numbered.any(|(column, letter)| letter == '!' && (start..end).contains(&column))
}
