//! A check's `change` line, which gives a program another start.

use crate::base::file_set::FileSet;
use crate::syntax::lexer::{self, Kind, Token};
use crate::syntax::{self, Edit, Outline};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

const WHOLE_TYPES: [&str; 12] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize",
];
const DECIMAL_TYPES: [&str; 2] = ["f32", "f64"];

#[derive(Clone, Debug, Default)]
pub struct Change {
    /// Where it stands in the exercise's file.
    pub line: usize,
    /// The name of a constant or a field, whose value is changed, or else any piece of Rust.
    pub old: String,
    pub new: String,
    pub reason: String,
}

/// A program's files with every change made, one after another, or else the changes that fit nowhere.
pub fn changed<'a>(files: &FileSet, changes: &'a [Change]) -> Result<FileSet, Vec<&'a Change>> {
    let mut drafts = BTreeMap::new();
    for (name, bytes) in files.iter().filter(|(name, _)| name.ends_with(".rs")) {
        drafts.insert(name, Draft::of(&String::from_utf8_lossy(bytes)));
    }
    let mut unfit = Vec::new();
    for change in changes {
        let mut fits = false;
        for draft in drafts.values_mut() {
            fits |= draft.make(change);
        }
        if !fits {
            unfit.push(change);
        }
    }
    if !unfit.is_empty() {
        return Err(unfit);
    }
    let mut changed = files.clone();
    for (name, draft) in drafts {
        changed.insert(name.clone(), draft.finish().into());
    }
    Ok(changed)
}

/// The lines of a file that these changes rely on, in their order. Each follows its number, from 0.
pub fn lines_to_change<'a>(source: &'a str, changes: &[&Change]) -> Vec<(usize, &'a str)> {
    let outline = Outline::of(source);
    let mut places = Vec::new();
    for change in changes {
        match &lexer::code(&change.old)[..] {
            [] => {}
            [name] if is_name(name) => {
                for declared in &outline.fields.declared {
                    if declared.name == name.text {
                        places.push(declared.type_place.clone());
                    }
                }
                for edit in edits_of_literals(name.text, "", &outline) {
                    places.push(edit.place);
                }
            }
            piece => places.extend(places_of_piece(piece, source)),
        }
    }
    let line_at = |byte: usize| source[..byte].matches('\n').count();
    let mut numbers = BTreeSet::new();
    for place in places {
        numbers.extend(line_at(place.start)..=line_at(place.end));
    }
    let lines: Vec<&str> = source.split('\n').collect();
    numbers
        .into_iter()
        .map(|number| (number, lines[number]))
        .collect()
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
        let edits = edits_of_value(name, new, &self.source);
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

/// The edits that make a constant or a field start with a new value.
fn edits_of_value(name: &str, new: &str, source: &str) -> Vec<Edit> {
    // Most files of a game need not be parsed.
    if !may_give_value(name, source) {
        return Vec::new();
    }
    let outline = Outline::of(source);
    let new = in_declared_type(name, new, source, &outline);
    let mut edits = edits_of_literals(name, &new, &outline);
    let may_be_set_elsewhere =
        edits.is_empty() || outline.fields.assigned.iter().any(|field| field == name);
    if may_be_set_elsewhere {
        edits.extend(edits_at_end_of_new(name, &new, &outline));
    }
    edits
}

/// An answer may keep a number in an `i32` where the solution has an `f64`, or the other way round.
fn in_declared_type(name: &str, new: &str, source: &str, outline: &Outline) -> String {
    let other_types: &[&str] = if new.parse::<i64>().is_ok() {
        &DECIMAL_TYPES
    } else if new.parse::<f64>().is_ok_and(|number| number.fract() == 0.0) {
        &WHOLE_TYPES
    } else {
        &[]
    };
    for declared in &outline.fields.declared {
        if declared.name == name && other_types.contains(&&source[declared.type_place.clone()]) {
            return format!("{new} as _");
        }
    }
    new.to_owned()
}

/// For each `const NAME: TYPE = VALUE;` and `Self { NAME: VALUE }`, or else each `Self { NAME }`.
fn edits_of_literals(name: &str, new: &str, outline: &Outline) -> Vec<Edit> {
    let mut edits = Vec::new();
    for value in &outline.values {
        if value.name == name {
            edits.push(Edit::replace(value.place.clone(), new));
        }
    }
    // Beside a written value, a short field most likely belongs to another struct.
    if edits.is_empty() {
        for (field, end) in &outline.fields.short {
            if field == name {
                edits.push(Edit::insert(*end, &format!(": {new}")));
            }
        }
    }
    edits
}

/// Sets a field of the game when its `new` has finished, unless that ends by giving it a value.
fn edits_at_end_of_new(name: &str, new: &str, outline: &Outline) -> Vec<Edit> {
    let Some(function) = &outline.fields.game_new else {
        return Vec::new();
    };
    let mut declared = outline.fields.declared.iter();
    let is_field_of_game =
        declared.any(|field| field.name == name && field.owner.as_ref() == Some(&function.game));
    if !is_field_of_game || function.last_fields.iter().any(|field| field == name) {
        return Vec::new();
    }
    // The closure catches a `return`.
    let ending = format!("}})(); game.{name} = {new}; game ");
    vec![
        Edit::insert(function.inside.start, " let mut game: Self = (|| {"),
        Edit::insert(function.inside.end, &ending),
    ]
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
            ("const x: u8 = 1;", "1"),
            ("static x: u8 = 1;", "1"),
            ("impl G { const x /* é */ : u8 = 1; }", "1"),
            ("fn f() { G { x: m::<A, B>(), y: 2 }; }", "m::<A, B>()"),
            ("fn f() { G { x: |a, b| a + b }; }", "|a, b| a + b"),
            ("fn f() { vec![vec![G { x: 1.0 }; 5]]; }", "1.0"),
        ] {
            assert_eq!(after("x", "7", source), Some(source.replace(value, "7")));
        }
    }

    #[test]
    fn a_whole_number_takes_the_type_that_the_program_has() {
        for (kind, new, wanted) in [
            ("i32", "7.0", "7.0 as _"),
            ("f32", "7", "7 as _"),
            ("f32", "7.0", "7.0"),
            ("i32", "0.5", "0.5"),
        ] {
            let changed = after("N", new, &format!("const N: {kind} = M;"));
            assert_eq!(changed, Some(format!("const N: {kind} = {wanted};")));
        }
    }

    #[test]
    fn a_field_of_the_game_is_changed_however_it_gets_its_first_value() {
        let game =
            |body: &str| format!("struct G {{ x: u8 }} impl Game for G {{ fn new() {{{body}}} }}");
        let set_after =
            |body: &str| format!(" let mut game: Self = (|| {{{body}}})(); game.x = 7; game ");
        for (body, wanted) in [
            ("let x = 1; G { x }", "let x = 1; G { x: 7 }".to_owned()),
            ("a.x = 1; G { x: 1 }", "a.x = 1; G { x: 7 }".to_owned()),
            ("G::default()", set_after("G::default()")),
            ("G { ..FIRST }", set_after("G { ..FIRST }")),
            (
                "let mut g = G { x: 0 }; g.x = 1; g",
                set_after("let mut g = G { x: 7 }; g.x = 1; g"),
            ),
        ] {
            assert_eq!(after("x", "7", &game(body)), Some(game(&wanted)));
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
