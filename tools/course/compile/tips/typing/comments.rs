//! A `/*` that is never closed.

use super::grammar;
use super::places::{line_around, line_number};
use super::suspect::Suspect;
use crate::syntax::lexer::{self, Kind, Language};
use crate::syntax::{Edit, edit};
use arcade::internal::{label, message};

/// `None` if every comment is closed.
pub fn suspects(source: &str) -> Option<Vec<Suspect>> {
    // Only a comment that is not closed can take in a last line.
    let longer = format!("{source}\n;");
    let last = lexer::tokens(&longer, Language::LearnersRust).pop()?;
    if last.kind != Kind::Comment {
        return None;
    }
    let suspect = |tip, edits| Suspect {
        place: last.start..last.start + "/*".len(),
        message: message!("this comment is never closed."),
        label: label!("the comment starts here"),
        tip,
        edits,
        is_guess: false,
    };
    let mut suspects = Vec::new();
    if let Some(end) = end_of_words(source, last.start) {
        let line = line_number(source, end);
        let tip = message!("Close it with `*/` at the end of line {line}.", line);
        suspects.push(suspect(tip, vec![Edit::insert(end, " */")]));
    }
    let tip = message!(
        "All that follows `/*` is a comment, up to a `*/`. Type `*/` where it should end."
    );
    suspects.push(suspect(tip, Vec::new()));
    Some(suspects)
}

/// The end of the first line after which all is Rust. If code was put in the comment, that could
/// be any line, and there is no answer.
fn end_of_words(source: &str, start: usize) -> Option<usize> {
    let mut at = start;
    for _ in 0..grammar::tries_for(source) {
        let end = line_around(source, at).end;
        let words = source[start + "/*".len()..end].trim();
        if words.ends_with([';', '{', '}']) {
            return None;
        }
        if grammar::oddness(&edit(source, vec![Edit::insert(end, " */")])).is_some() {
            return words.contains(char::is_alphabetic).then_some(end);
        }
        at = end + source[end..].find('\n')? + 1;
    }
    None
}
