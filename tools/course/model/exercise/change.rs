//! A check's `change` line, which gives a program another start.

use super::tokens;
use crate::base::bundle::Bundle;
use anyhow::{Result, ensure};
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Change {
    /// Where it stands in the exercise's file.
    pub line: usize,
    /// The name of a constant or a field, whose value is changed, or else any piece of Rust.
    pub old: String,
    pub new: String,
    pub reason: String,
}

/// A program's files with every change made. It is an error if one fits nowhere.
pub fn changed(files: &Bundle, changes: &[Change]) -> Result<Bundle> {
    let mut files = files.clone();
    for change in changes {
        let mut fits = false;
        for (_, bytes) in files.iter_mut().filter(|(name, _)| name.ends_with(".rs")) {
            let mut source = String::from_utf8_lossy(bytes).into_owned();
            fits |= change.apply(&mut source);
            *bytes = source.into();
        }
        let Change { line, old, .. } = change;
        ensure!(
            fits,
            "line {line}: the solution has no `{old}` to change. Give the name of a constant or \
             a field, or a piece of the program as it is written."
        );
    }
    Ok(files)
}

impl Change {
    /// Makes the change wherever it fits, whatever the spacing. False if that is nowhere.
    fn apply(&self, source: &mut String) -> bool {
        let places = tokens::places(source);
        let words = tokens::texts(source, &places);
        let found = match tokens::texts(&self.old, &tokens::places(&self.old))[..] {
            [] => Vec::new(),
            [name] if name.starts_with(char::is_alphabetic) => values_of(name, &words),
            ref old => (0..words.len())
                .filter(|at| words[*at..].starts_with(old))
                .map(|at| at..at + old.len())
                .collect(),
        };
        let mut limit = words.len();
        for part in found.iter().rev() {
            if part.end <= limit {
                let (first, last) = (&places[part.start], &places[part.end - 1]);
                source.replace_range(first.start..last.end, &self.new);
                limit = part.start;
            }
        }
        !found.is_empty()
    }
}

/// The words of `VALUE` in each `const NAME: TYPE = VALUE;` and `Self { NAME: VALUE }`.
fn values_of(name: &str, words: &[&str]) -> Vec<Range<usize>> {
    let (mut found, mut brackets) = (Vec::new(), Vec::new());
    for at in 2..words.len() {
        let start = match words[at - 2..=at] {
            [_, _, ")" | "]" | "}"] => brackets.pop().and(None),
            [keyword, _, bracket @ ("(" | "[" | "{")] => {
                brackets.push(bracket == "{" && keyword != "struct");
                None
            }
            ["const", word, ":"] if word == name => (at..words.len()).find(|at| words[*at] == "="),
            ["{" | ",", word, ":"] if word == name && brackets.last() == Some(&true) => Some(at),
            _ => None,
        };
        let Some(start) = start.map(|before| before + 1) else {
            continue;
        };
        let mut depth = 0;
        let length = words[start..].iter().position(|word| {
            depth += i32::from(["(", "[", "{"].contains(word));
            depth -= i32::from([")", "]", "}"].contains(word));
            depth < 0 || (depth == 0 && [",", ";"].contains(word))
        });
        found.extend(
            length
                .filter(|length| *length > 0)
                .map(|length| start..start + length),
        );
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(old: &str, new: &str, source: &str) -> Option<String> {
        let (old, new, mut source) = (old.into(), new.into(), source.to_owned());
        let change = Change {
            old,
            new,
            ..Change::default()
        };
        change.apply(&mut source).then_some(source)
    }

    #[test]
    fn a_name_changes_values_and_never_types_comments_or_strings() {
        let source = "use a; struct G { x: f64, y: f64 } fn f(a: u8, x: u8) -> G { // x: 1,\n\
            let s = \"{ x: 2 }\"; G { y: 1.0, x: (W - 100.0).max(0.0) / 2.0 } }";
        let wanted = source.replace("(W - 100.0).max(0.0) / 2.0", "7.0");
        assert_eq!(after("x", "7.0", source), Some(wanted));
        let changed = after("N", "3", "use a; const N: [u8; 2] = [1, 2];");
        assert_eq!(changed.unwrap(), "use a; const N: [u8; 2] = 3;");
        assert_eq!(after("z", "7.0", source), None);
    }

    #[test]
    fn other_text_is_found_whatever_its_spacing() {
        let changed = after(
            "in 0..5",
            "in 0..9",
            "for _ in\n  0 .. 5 {} for _ in 0..50 {}",
        );
        assert_eq!(changed.unwrap(), "for _ in 0..9 {} for _ in 0..50 {}");
    }

    #[test]
    fn broken_source_never_panics() {
        let source = "const é: 'é' \"\\\"é /* { x: ) } ' // x: }";
        for (cut, _) in source.char_indices() {
            for part in [&source[..cut], &source[cut..]] {
                assert_eq!(after("y", "1", part), None);
            }
        }
    }
}
