//! A check's `change` line, which gives a program another start.

use crate::base::file_set::FileSet;
use crate::syntax::lexer::{self, Kind, Token};
use crate::syntax::{self, Edit, Outline};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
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

/// A program's files with every change made, one after another. It is an error if one fits nowhere.
pub fn changed(files: &FileSet, changes: &[Change]) -> Result<FileSet> {
    let mut drafts = BTreeMap::new();
    for (name, bytes) in files.iter().filter(|(name, _)| name.ends_with(".rs")) {
        drafts.insert(name, Draft::of(&String::from_utf8_lossy(bytes)));
    }
    for change in changes {
        let mut fits = false;
        for draft in drafts.values_mut() {
            fits |= draft.make(change);
        }
        let Change { line, old, .. } = change;
        ensure!(
            fits,
            "line {line}: the solution has no `{old}` to change. Give the name of a constant or \
             a field, or a piece of the program as it is written."
        );
    }
    let mut changed = files.clone();
    for (name, draft) in drafts {
        changed.insert(name.clone(), draft.finish().into());
    }
    Ok(changed)
}

/// A file that is being changed.
struct Draft {
    source: String,
    /// New values wait here, by their names, so that the file need not be parsed again for each.
    waiting: BTreeMap<String, Vec<Edit>>,
}

impl Draft {
    fn of(source: &str) -> Draft {
        Draft {
            source: source.to_owned(),
            waiting: BTreeMap::new(),
        }
    }

    /// Makes the change wherever it fits. False if that is nowhere.
    fn make(&mut self, change: &Change) -> bool {
        match &lexer::code(&change.old)[..] {
            [] => false,
            [name] if is_name(name) => self.change_value(name.text, &change.new),
            piece => self.change_piece(piece, &change.new),
        }
    }

    fn change_value(&mut self, name: &str, new: &str) -> bool {
        // An earlier change may have brought in a field of this name.
        let mut waiting = self.waiting.values().flatten();
        if waiting.any(|edit| may_give_value(name, &edit.text)) {
            self.make_waiting_edits();
        }
        let edits = replacements(places_of_value(name, &self.source), new);
        let fits = !edits.is_empty();
        self.waiting.insert(name.to_owned(), edits);
        fits
    }

    fn change_piece(&mut self, piece: &[Token], new: &str) -> bool {
        self.make_waiting_edits();
        let edits = replacements(places_of_piece(piece, &self.source), new);
        let fits = !edits.is_empty();
        self.source = syntax::edit(&self.source, edits);
        fits
    }

    fn make_waiting_edits(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        self.source = syntax::edit(&self.source, waiting.into_values().flatten().collect());
    }

    fn finish(mut self) -> String {
        self.make_waiting_edits();
        self.source
    }
}

fn is_name(token: &Token) -> bool {
    token.kind == Kind::Word && token.text.starts_with(char::is_alphabetic)
}

fn replacements(places: Vec<Range<usize>>, new: &str) -> Vec<Edit> {
    let places = places.into_iter();
    places.map(|place| Edit::replace(place, new)).collect()
}

/// Where the value stands in each `const NAME: TYPE = VALUE;` and `Self { NAME: VALUE }`.
fn places_of_value(name: &str, source: &str) -> Vec<Range<usize>> {
    // Most files of a game need not be parsed.
    if !may_give_value(name, source) {
        return Vec::new();
    }
    let outline = Outline::of(source);
    let values = outline.values.iter().filter(|value| value.name == name);
    values.map(|value| value.place.clone()).collect()
}

/// Does a colon, or a comment that may hide one, ever follow the name?
fn may_give_value(name: &str, source: &str) -> bool {
    source.match_indices(name).any(|(start, _)| {
        let after = source[start + name.len()..].trim_start();
        after.starts_with(':') || after.starts_with("//") || after.starts_with("/*")
    })
}

/// Where these tokens stand in a row, whatever the spaces and comments between them.
fn places_of_piece(piece: &[Token], source: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    for found in lexer::code(source).windows(piece.len()) {
        if found.iter().zip(piece).all(|(a, b)| a.text == b.text) {
            places.push(found[0].start..found[found.len() - 1].place().end);
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(old: &str, new: &str) -> Change {
        Change {
            old: old.into(),
            new: new.into(),
            ..Change::default()
        }
    }

    fn after_all(changes: &[Change], source: &str) -> Option<String> {
        let files = [("game.rs".to_owned(), source.into())].into();
        let mut files = changed(&files, changes).ok()?;
        String::from_utf8(files.remove("game.rs")?).ok()
    }

    fn after(old: &str, new: &str, source: &str) -> Option<String> {
        after_all(&[change(old, new)], source)
    }

    #[test]
    fn each_change_sees_those_before_it() {
        let source = "const A: G = G { x: 1 };";
        for (changes, value) in [
            ([change("x", "2"), change("x", "3")], "G { x: 3 }"),
            ([change("x", "2"), change("2", "3")], "G { x: 3 }"),
            ([change("x", "2"), change("A", "B")], "B"),
            ([change("A", "H { x: 2 }"), change("x", "3")], "H { x: 3 }"),
            ([change("x:", "y:"), change("y", "3")], "G { y: 3 }"),
        ] {
            let wanted = format!("const A: G = {value};");
            assert_eq!(after_all(&changes, source), Some(wanted));
        }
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
    fn what_only_looks_like_a_field_is_left_alone() {
        for source in [
            "enum Shape { Dot { x: f64 } }",
            "struct Pair<T> { x: T }",
            "fn f(g: G) { let G { x: across } = g; }",
            "fn f() { let add = |a: f64, x: f64| a + x; }",
            "const S: &str = r#\"\" { x: 1 } \"\"#;",
        ] {
            assert_eq!(after("x", "7.0", source), None, "{source}");
        }
    }

    #[test]
    fn a_whole_value_is_changed_wherever_it_stands() {
        for (source, value) in [
            ("const x: f64 = 1.0;", "1.0"),
            ("impl G { const x /* é */ : f64 = 1.0; }", "1.0"),
            ("fn f() { G { x: m::<A, B>(), y: 2 }; }", "m::<A, B>()"),
            ("fn f() { G { x: |a, b| a + b }; }", "|a, b| a + b"),
            ("fn f() { vec![vec![G { x: 1.0 }; 5]]; }", "1.0"),
        ] {
            assert_eq!(after("x", "7", source), Some(source.replace(value, "7")));
        }
    }

    #[test]
    fn other_text_is_found_whatever_its_spacing_and_lines_keep_their_numbers() {
        let source = "for _ in\n  0 .. 5 {} for _ in 0..50 {}";
        let changed = after("in 0..5", "in 0..9", source);
        assert_eq!(changed.unwrap(), "for _ in 0..9\n {} for _ in 0..50 {}");
        assert_eq!(after("5", "6", "f(5, 5.5)").unwrap(), "f(6, 5.5)");
        let map = after("\"#.P\"", "\"P.#\"", "[\"#.P\"]");
        assert_eq!(map.unwrap(), "[\"P.#\"]");
    }

    #[test]
    fn broken_source_never_panics() {
        let source = "const é: 'é' \"\\\"é /* { x: ) } ' // x: }";
        for (cut, _) in source.char_indices() {
            for part in [&source[..cut], &source[cut..]] {
                assert_eq!(after("x", "1", part), None);
                assert_eq!(after("y y", "1", part), None);
            }
        }
    }
}
