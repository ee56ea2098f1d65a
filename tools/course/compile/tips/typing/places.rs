//! The compiler's place, and the lines of a source, as bytes.

use crate::compile::diagnostic::Diagnostic;
use std::ops::Range;

/// The errors for a quotation or a comment that never ends. Other errors of syntax have no code.
const NEVER_ENDS: [&str; 5] = ["E0748", "E0758", "E0762", "E0765", "E0766"];
/// The errors for a name that is not found.
const UNKNOWN_NAME: [&str; 11] = [
    "E0405", "E0407", "E0412", "E0422", "E0425", "E0432", "E0433", "E0531", "E0560", "E0599",
    "E0609",
];

/// What the compiler blames.
pub struct Blamed {
    pub place: Range<usize>,
    pub line: Range<usize>,
    pub is_syntax: bool,
    pub is_unknown_name: bool,
}

impl Blamed {
    pub fn by(error: &Diagnostic, source: &str) -> Option<Blamed> {
        let place = error.marks.first()?.place.clone();
        source.get(place.clone())?;
        let code = error.code.as_deref();
        Some(Blamed {
            line: line_around(source, place.start),
            place,
            is_syntax: code.is_none_or(|code| NEVER_ENDS.contains(&code)),
            is_unknown_name: code.is_some_and(|code| UNKNOWN_NAME.contains(&code)),
        })
    }
}

/// The line that has this byte, without its line break.
pub fn line_around(source: &str, at: usize) -> Range<usize> {
    let start = source[..at].rfind('\n').map_or(0, |before| before + 1);
    let end = source[at..].find('\n').map_or(source.len(), |n| at + n);
    start..start + source[start..end].trim_end_matches('\r').len()
}

/// The same without its indent.
pub fn code_of_line(source: &str, at: usize) -> Range<usize> {
    let line = line_around(source, at);
    line.end - source[line.clone()].trim_start().len()..line.end
}

/// From 1.
pub fn line_number(source: &str, at: usize) -> usize {
    1 + source[..at].matches('\n').count()
}
