//! Finds `mod room;` and `fn main` in a file that may not compile.

use super::lexer::{self, Kind, Token};
use super::tree;
use std::collections::BTreeSet;

/// `room`, for each `mod room;`. A name is one word, so it is never a path out of a folder.
pub fn declared_modules(source: &str) -> BTreeSet<String> {
    find(source, "mod", modules_among)
}

/// Does the file have a `fn main` of its own?
pub fn has_main(source: &str) -> bool {
    find(source, "main", functions_among).contains("main")
}

/// The names that `search` finds. It can find none in a file that lacks `word`.
fn find(source: &str, word: &str, search: fn(&[Token]) -> BTreeSet<String>) -> BTreeSet<String> {
    if !lexer::mentions(source, word) {
        return BTreeSet::new();
    }
    let mut names = search(&lexer::code(source));
    // One stray quotation mark or bracket hides all that follows, so each line is also read alone.
    let mut hidden = BTreeSet::new();
    for line in source.lines().filter(|line| line.contains(word)) {
        hidden.extend(search(&lexer::code(line)));
    }
    // In a file that parses, what is hidden is truly inside a string, a comment or a block.
    if !hidden.is_subset(&names) && tree::read(source, |_| ()).is_none() {
        names.extend(hidden);
    }
    names
}

fn modules_among(tokens: &[Token]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (at, keyword) in tokens.iter().enumerate() {
        if keyword.text == "mod"
            && let Some(name) = tokens.get(at + 1)
            && name.kind == Kind::Word
            // Not asking for the `;` lets a learner forget it.
            && tokens.get(at + 2).is_none_or(|next| next.text != "{")
        {
            names.insert(name.text.trim_start_matches("r#").to_owned());
        }
    }
    names
}

/// The functions that are in no block.
fn functions_among(tokens: &[Token]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut depth: usize = 0;
    for pair in tokens.windows(2) {
        match pair[0].text {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            "fn" if depth == 0 => {
                names.insert(pair[1].text.to_owned());
            }
            _ => {}
        }
    }
    names
}
