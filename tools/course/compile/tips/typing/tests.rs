//! These need no compiler. `tests/suite/typing.rs` has the tests of what a learner sees.

use super::places::{Blamed, line_around, line_number};
use super::{Suspect, characters, suspects_for};
use crate::syntax::lexer::{self, Kind};
use crate::syntax::{Edit, edit};
use arcade::internal::Random;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// How many slips of each kind are made, unless the variable `SLIPS` asks for another number.
const SAMPLE: usize = 40;

fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn stages(folder: &Path) -> Vec<String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let mut sources = Vec::new();
    for path in paths {
        if path.is_dir() {
            sources.extend(stages(&path));
        } else {
            sources.push(fs::read_to_string(path).unwrap());
        }
    }
    sources
}

fn syntax_error_at(source: &str, at: usize) -> Blamed {
    Blamed {
        place: at..at,
        line: line_around(source, at),
        is_syntax: true,
        is_unknown_name: false,
    }
}

/// For an error at the end of the file, which tells nothing.
fn suspects_of(source: &str) -> Vec<Suspect> {
    suspects_for(&syntax_error_at(source, source.len()), source)
}

fn tokens_of(source: &str) -> Vec<&str> {
    lexer::code(source).iter().map(|token| token.text).collect()
}

/// The places of these marks in a source.
fn places_of(marks: &str, source: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    for token in lexer::code(source) {
        let Range { start, end } = token.place();
        if token.kind == Kind::Sign && marks.contains(token.text) {
            places.push(start..end);
        } else if token.text.starts_with('"') && marks == "\"" {
            places.extend([start..start + 1, end - 1..end]);
        }
    }
    places
}

/// Types `typed` in the place of each of the marks, where `$` stands for the mark itself.
/// Gives the share of the slips whose first fix is right, and of those whose first fix is wrong.
fn measure(marks: &str, typed: &str) -> (f64, f64) {
    let sources = stages(&checkout("src/bin"));
    let mut slips = Vec::new();
    for source in &sources {
        slips.extend(
            places_of(marks, source)
                .into_iter()
                .map(|place| (source, place)),
        );
    }
    let wanted = std::env::var("SLIPS").map_or(SAMPLE, |number| number.parse().unwrap());
    let mut random = Random::from_seed(1);
    let count = wanted.min(slips.len());
    let pick = |_| slips.swap_remove(random.below(slips.len() as u64) as usize);
    let slips: Vec<_> = (0..count).map(pick).collect();
    let (mut right, mut wrong) = (0, 0);
    for (source, place) in &slips {
        let text = typed.replace('$', &source[place.clone()]);
        let broken = edit(source, vec![Edit::replace(place.clone(), &text)]);
        let suspects = suspects_of(&broken);
        let line = &broken[line_around(&broken, place.start)];
        match suspects.first().filter(|first| !first.edits.is_empty()) {
            None => println!("no fix: {line}"),
            Some(first) => {
                let mended = edit(&broken, first.edits.clone());
                if tokens_of(&mended) == tokens_of(source) {
                    right += 1;
                } else {
                    wrong += 1;
                    let fixed = &mended[line_around(&mended, first.edits[0].place.start)];
                    println!("wrong:  {line}\n    as: {fixed}");
                }
            }
        }
    }
    println!(
        "{marks} as {typed:?}: {right} right and {wrong} wrong of {}",
        slips.len()
    );
    let share = |count: i32| f64::from(count) / slips.len() as f64;
    (share(right), share(wrong))
}

/// The compiler is not asked here. For a learner, it refuses most of the wrong fixes.
fn assert_mostly_mended(marks: &str, typed: &str) {
    let (right, wrong) = measure(marks, typed);
    assert!(
        right >= 0.9 && wrong <= 0.05,
        "{right} right, {wrong} wrong"
    );
}

#[test]
fn a_missing_quotation_mark_is_put_back() {
    assert_mostly_mended("\"", "");
}

#[test]
fn a_curly_quotation_mark_is_made_straight() {
    assert_mostly_mended("\"", "”");
}

#[test]
fn a_missing_curly_bracket_is_put_back() {
    assert_mostly_mended("{}", "");
}

#[test]
fn a_missing_round_or_square_bracket_is_put_back() {
    assert_mostly_mended("()[]", "");
}

#[test]
fn a_spare_bracket_is_deleted() {
    assert_mostly_mended(")]}", "$$");
}

#[test]
fn a_bracket_of_the_wrong_kind_is_changed() {
    assert_mostly_mended(")}", "]");
}

#[test]
fn the_tool_mends_the_same_characters_as_the_page() {
    let json = fs::read_to_string(checkout("tests/browser/pasted-texts.json")).unwrap();
    let cases = jzon::parse(&json).unwrap();
    assert!(cases.len() > 20);
    for case in cases.members() {
        let typed = case[0].as_str().unwrap();
        let mended = edit(typed, characters::sure_edits(typed));
        assert_eq!(mended, case[1].as_str().unwrap_or(typed));
    }
}

#[test]
fn nothing_is_suspected_in_a_stage() {
    for source in stages(&checkout("src/bin")) {
        assert!(suspects_of(&source).is_empty(), "{source}");
    }
}

fn in_function(code: &str) -> String {
    format!("fn one(a: i32, b: i32) {{\n    {code}\n    play(\"a b\");\n}}\n\nfn two() {{}}\n")
}

#[test]
fn habits_of_python_are_left_to_the_table() {
    for code in [
        "play('say \"hi');",
        "play('(');",
        "\"\"\"Moves \"it.\"\"\"",
        "# don't (or \"do)",
        "# 1) move",
        "if a > b:\n        play(a);\n    }",
        "let c = (a // b);",
        "if a // b == 1 {\n    }",
        "play(f\"{a});",
    ] {
        let source = in_function(code);
        assert!(suspects_of(&source).is_empty(), "{code}");
    }
}

#[test]
fn where_two_fixes_would_compile_only_the_line_is_blamed() {
    for code in [
        "let c = a.min(a + b;",
        "let c = 2 * a + b) * b;",
        "/* play(a);",
    ] {
        let source = in_function(code);
        let suspects = suspects_of(&source);
        assert!(suspects[0].edits.is_empty(), "{code}");
        assert_eq!(line_number(&source, suspects[0].place.start), 2);
    }
}

#[test]
fn other_slips_are_mended() {
    for (typed, meant) in [
        ("play(\"pop');", "play(\"pop\");"),
        ("play('pop\");", "play(\"pop\");"),
        ("play(\"pop\"\");", "play(\"pop\");"),
        (
            "text(\"Hello, world, a, b);",
            "text(\"Hello, world\", a, b);",
        ),
        ("text(\"one \\\n two, a);", "text(\"one \\\n two\", a);"),
        ("/* Plays\n    a sound.", "/* Plays\n    a sound. */"),
        ("if a > b) {}", "if a > b {}"),
        ("if (a > b {}", "if a > b {}"),
        ("if a > b {\n        a;\n    }\n    }", "if a > b { a; }"),
    ] {
        for line_break in ["\n", "\r\n"] {
            let source = in_function(typed).replace('\n', line_break);
            let mended = edit(&source, suspects_of(&source).remove(0).edits);
            let meant = in_function(meant).replace('\n', line_break);
            assert_eq!(tokens_of(&mended), tokens_of(&meant));
        }
    }
}

#[test]
fn with_no_indents_to_go_by_a_curly_bracket_is_not_guessed() {
    let source = "fn f(a: bool) {\nif a {\none();\ntwo();\nthree();\n}\n";
    assert!(
        suspects_of(source)
            .iter()
            .all(|suspect| suspect.edits.is_empty())
    );
}

#[test]
fn a_few_untidy_lines_do_not_mislead() {
    let pong = fs::read_to_string(checkout("src/bin/smiley_pong2.rs")).unwrap();
    let mut untidy = String::new();
    for (index, line) in pong.split_inclusive('\n').enumerate() {
        untidy += line
            .strip_prefix("    ")
            .filter(|_| index % 19 == 18)
            .unwrap_or(line);
    }
    let mut fixes = 0;
    for place in places_of("}", &untidy).into_iter().step_by(2) {
        let broken = edit(&untidy, vec![Edit::replace(place, "")]);
        if let Some(first) = suspects_of(&broken).into_iter().next()
            && !first.edits.is_empty()
        {
            assert_eq!(tokens_of(&edit(&broken, first.edits)), tokens_of(&untidy));
            fixes += 1;
        }
    }
    assert!(fixes >= 3, "{fixes}");
}

#[test]
fn any_jumble_of_marks_gives_places_inside_the_source() {
    let pieces = [
        "\"", "'", "“", "”", "‘", "«", "»", "\u{a0}", "\u{feff}", "\\", "\n", "\r\n", " ", "(",
        ")", "{", "}", "[", "]", "/*", "//", "r#", "#", "fn f", "a", "é", "ㅣ", "ỏ", ",", ";", "٣",
    ];
    let mut random = Random::from_seed(2);
    let mut below = |count: usize| random.below(count as u64) as usize;
    for _ in 0..2000 {
        let jumble: String = (0..below(9)).map(|_| pieces[below(pieces.len())]).collect();
        let source = if below(2) == 0 {
            format!("fn f() {{{jumble}}}")
        } else {
            jumble
        };
        let places: Vec<usize> = source
            .char_indices()
            .map(|(at, _)| at)
            .chain([source.len()])
            .collect();
        let blamed = syntax_error_at(&source, places[below(places.len())]);
        for suspect in suspects_for(&blamed, &source) {
            assert!(source.get(suspect.place).is_some(), "{source:?}");
            edit(&source, suspect.edits);
        }
    }
}
