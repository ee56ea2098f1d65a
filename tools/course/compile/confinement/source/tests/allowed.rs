//! Ordinary code is never refused, even with mistakes in it.

use super::Pupil;
use super::pieces::{ORDINARY, ORDINARY_IF_CLEAR};
use crate::base::{file_set, files};
use crate::model::course::Course;
use crate::model::exercise;
use crate::model::lesson_number::LessonNumber;
use crate::model::sources;
use crate::syntax::lexer::{self, Kind};
use std::fs;

const LESSON_ON_SDL: LessonNumber = LessonNumber::plain(7);

#[test]
fn ordinary_code_is_allowed() {
    let pupil = Pupil::new();
    let pieces = [ORDINARY, ORDINARY_IF_CLEAR].concat();
    for piece in &pieces {
        pupil.assert_allowed(piece);
    }
    let all = pieces.join("\n");
    pupil.assert_allowed(&format!("\u{feff}{}", all.replace('\n', "\r\n")));
    pupil.assert_allowed(&format!("#!/usr/bin/env cargo\n{}", ORDINARY.join("\n")));
}

#[test]
fn every_stage_and_example_is_allowed_even_after_a_mistake() {
    assert_stages_are_allowed_after("");
    assert_stages_are_allowed_after("'a mistake'\n");
}

fn assert_stages_are_allowed_after(first_line: &str) {
    let root = Course::find().unwrap().root;
    let pupil = Pupil::new();
    for folder in ["src/bin", "examples"] {
        let programs = file_set::gather(&root.join(folder), &["."]).unwrap();
        for (path, bytes) in programs {
            let source = [first_line.as_bytes(), &bytes].concat();
            pupil.write(&format!("src/bin/{path}"), source);
        }
    }
    let names = sources::programs_in(&pupil.work.folder);
    assert!(names.len() > 20);
    for name in names {
        let objection = pupil.objection_to_program(&name, name != "bare_sdl");
        assert!(objection.is_none(), "{name}: {objection:?}");
    }
}

#[test]
fn every_answer_to_every_exercise_is_allowed() {
    let course = Course::find().unwrap();
    for exercise in exercise::all(&course).unwrap() {
        let pupil = Pupil::new();
        let mut answers = exercise.wrong_answers(&course).unwrap();
        answers.extend(exercise.second_solutions(&course).unwrap());
        answers.push(exercise.starter(&course).unwrap());
        answers.push(exercise.solution(&course).unwrap());
        answers.push(format!(
            "'a mistake'\n{}",
            exercise.starter(&course).unwrap()
        ));
        for answer in answers {
            for (path, bytes) in exercise.files_of(&answer) {
                pupil.write(&path, bytes);
            }
            let id = &exercise.id;
            let objection = pupil.objection_to_program(id, exercise.lesson != LESSON_ON_SDL);
            assert!(objection.is_none(), "{id}: {objection:?}");
        }
    }
}

/// The examples of the table of tips, and every string in the test of the tips.
fn mistakes() -> Vec<String> {
    let root = Course::find().unwrap().root;
    let mut mistakes = Vec::new();
    let table = files::read_text(&root.join("lessons/tips.txt")).unwrap();
    for wrong in table
        .lines()
        .filter_map(|line| line.strip_prefix("wrong: "))
    {
        mistakes.push(wrong.replace("\\n", "\n"));
    }
    let test = fs::read_to_string(root.join("tests/suite/tips.rs")).unwrap();
    for token in lexer::code(&test) {
        if token.kind == Kind::Text {
            mistakes.push(token.contents());
        }
    }
    mistakes
}

#[test]
fn a_mistake_among_ordinary_code_is_left_for_the_compiler_to_explain() {
    let pupil = Pupil::new();
    let mut mistakes = mistakes();
    assert!(mistakes.len() > 150);
    let more = [
        "let name = “Ada”;",
        "let name = \"Ada;",
        "let path = 'north';",
        "let unsafe = true;",
        "let mod = 2;",
        "let level = include_str(\"level.txt\");",
        "f(1];",
        "} }",
        "/* open",
    ];
    mistakes.extend(more.map(String::from));
    let ordinary = ORDINARY.join("\n");
    for mistake in mistakes {
        pupil.assert_allowed(&format!("fn f() {{\n{mistake}\n}}\n{ordinary}"));
    }
}

#[test]
fn a_macro_of_ones_own_does_not_hide_a_mistake_elsewhere() {
    let pupil = Pupil::new();
    let own_macro = "macro_rules! one { () => { 1 } } const A: u8 = one!();";
    for mistake in ["fn f() { 'two words' }", "fn f() { (]", "fn f() {"] {
        pupil.assert_allowed(&format!("{mistake}\n{own_macro}\nmod room; mod tests {{}}"));
    }
}

#[test]
fn a_file_that_is_no_part_of_the_program_does_not_count() {
    let pupil = Pupil::new();
    pupil.write("src/bin/other.rs", "unsafe fn f() {}");
    pupil.assert_allowed("// mod other;\nconst A: &str = include_str!(\"other.rs\"); mod room;");
}

#[test]
fn files_that_name_each_other_are_read_once() {
    let pupil = Pupil::new();
    pupil.write("src/bin/other.rs", "include!(\"game.rs\"); mod other;");
    pupil.assert_allowed("#[path = \"../bin/game.rs\"] mod game; mod other;");
}

#[test]
fn very_deep_code_needs_no_stack() {
    let (open, close) = ("(".repeat(30_000), ")".repeat(30_000));
    let source = format!("macro_rules! m {{ () => {{}} }} m!{open}{close}; mod room; {open}");
    Pupil::new().assert_allowed(&source);
}
