//! A learner's name, made safe to show and to use as a file's name.

use crate::base::files::suits_windows;

const LONGEST_NAME: usize = 80;
const LONGEST_STEM: usize = 50;

/// One line of a sensible length, which cannot control a terminal.
pub fn tidy_name(name: &str) -> String {
    let is_gap = |letter: char| letter.is_control() || letter == ' ';
    let tidy = words_of(name, is_gap).join(" ");
    tidy.chars().take(LONGEST_NAME).collect()
}

/// The name in its own script, without the signs that some system forbids in a file's name.
pub fn file_stem_for(name: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric() && letter != '_';
    let whole = words_of(name, is_forbidden).join("-");
    let stem: String = whole.chars().take(LONGEST_STEM).collect();
    if stem.is_empty() {
        "hand-in".to_owned()
    } else if suits_windows(&stem) {
        stem
    } else {
        stem + "-work"
    }
}

fn words_of(text: &str, is_gap: fn(char) -> bool) -> Vec<&str> {
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}
