//! Lays out lines that run from right to left, for a terminal.
//!
//! Terminals ignore the marks that keep code in its own order. Among Arabic words they would show
//! `&mut` as `mut&`, and `./course` as `course/.`. So such a piece gets a line of its own.

use arcade::internal::direction::{has_right_to_left_letter, left_to_right_parts};
use arcade::internal::language;
use std::env;

/// ECMA-48's "select character path". Without it, a line's Latin words put its parts in the wrong
/// order. Only the terminals that set `VTE_VERSION` are known to obey it.
const FROM_THE_RIGHT: &str = "\u{1b}[2 k";
const AS_USUAL: &str = "\u{1b}[0 k";

/// The text as it is to be printed, with a last line break.
pub fn laid_out(text: &str, is_terminal: bool) -> String {
    if !is_terminal || !language::current().is_right_to_left() {
        return format!("{text}\n");
    }
    let can_turn_lines = env::var_os("VTE_VERSION").is_some();
    let mut printed = String::new();
    for line in text.split('\n').flat_map(with_code_apart) {
        if can_turn_lines && has_right_to_left_letter(&line) {
            printed += &format!("{FROM_THE_RIGHT}{line}\n{AS_USUAL}");
        } else {
            printed += &format!("{line}\n");
        }
    }
    printed
}

fn with_code_apart(line: &str) -> Vec<String> {
    // A line of the learner's own code starts with its number, and may hold Arabic text.
    if !has_right_to_left_letter(line) || line.contains(" | ") {
        return vec![line.to_owned()];
    }
    let indent = &line[..line.len() - line.trim_start().len()];
    let mut lines = Vec::new();
    let mut copied_to = 0;
    let mut add = |indent: &str, words: &str| {
        // The full stop after a piece of code is not worth a line.
        if words.contains(char::is_alphanumeric) || words.starts_with('`') {
            lines.push(format!("{indent}{}", words.trim()));
        }
    };
    for part in left_to_right_parts(line) {
        if would_be_turned(&line[part.clone()]) {
            add(indent, &line[copied_to..part.start]);
            add("    ", &line[part.clone()]);
            copied_to = part.end;
        }
    }
    add(indent, &line[copied_to..]);
    lines
}

/// Only what starts and ends with a Latin word keeps its order by itself, and so does one number.
fn would_be_turned(part: &str) -> bool {
    let code = part.trim_start_matches("- ").trim_matches(['`', '(', ')']);
    let is_word = code.starts_with(char::is_alphabetic) && code.ends_with(char::is_alphanumeric);
    let is_number = code.starts_with(char::is_numeric)
        && code.ends_with(char::is_alphanumeric)
        && !code.contains(' ');
    !is_word && !is_number && code.len() > 1
}

#[cfg(test)]
mod tests {
    use super::with_code_apart;

    #[test]
    fn only_what_would_be_turned_gets_its_own_line() {
        let whole = "  قيمة `ball_x` هي 5.0 في (frame).";
        assert_eq!(with_code_apart(whole), [whole]);
        assert_eq!(
            with_code_apart("  اكتب `&mut` عند (400, 300)."),
            ["  اكتب", "    `&mut`", "  عند", "    (400, 300)"]
        );
        assert_eq!(
            with_code_apart("العبها:  ./course play x"),
            ["العبها:", "    ./course play x"]
        );
    }
}
