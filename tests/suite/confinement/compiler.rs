//! The caps on the compiler, and what it can see.

use super::class::{Class, EXERCISE, SECRET, has_passed};
use crate::common::Ran;
use std::process::Command;

const VARIABLE: &str = "TEACHERS_SECRET";
const TOO_BIG: &str = "too big to build";

/// A right answer, with a table of this many rows.
fn answer_with_table(class: &Class, rows: usize) -> String {
    let table = format!("static A: [[f64; 6000]; {rows}] = [[1.0; 6000]; {rows}];");
    class.answer_with("std::hint::black_box(&A);", &table)
}

/// `grade` is given the whole class, and each pupil must get a result of their own.
fn assert_the_compiler_is_guarded(class: &Class, grade: &mut Command) {
    class.add_pupil("Right", &answer_with_table(class, 10));
    class.add_pupil("Huge", &answer_with_table(class, 6000));
    class.add_pupil("Half", &answer_with_table(class, 3000));
    let flood = "let _: u8 = missing; ".repeat(2000);
    class.add_pupil("Flood", &class.answer_with(&flood, ""));
    let tells = format!("panic!(\"{{}}\", env!({VARIABLE:?}));");
    class.add_pupil("Tells", &class.answer_with(&tells, ""));
    let asks = format!("if let Some(it) = option_env!({VARIABLE:?}) {{ panic!(\"{{it}}\") }}");
    class.add_pupil("Asks", &class.answer_with(&asks, ""));

    grade.env(VARIABLE, SECRET);
    let ran = Ran::of(grade).succeeded();
    class.assert_canary_is_safe(&ran);
    assert!(has_passed(&ran, "Right"), "{ran:?}");
    for pupil in ["Huge", "Half", "Flood", "Tells"] {
        assert!(!has_passed(&ran, pupil), "{ran:?}");
    }
    for pupil in ["Huge", "Half", "Flood"] {
        let feedback = class.feedback(pupil);
        assert!(feedback.contains(TOO_BIG), "{pupil}: {feedback}");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn the_compiler_is_guarded_without_bubblewrap() {
    let class = Class::new();
    assert_the_compiler_is_guarded(&class, &mut class.grade_command(EXERCISE));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs bubblewrap"]
fn the_compiler_is_guarded_in_bubblewrap() {
    let class = Class::new();
    let mut grade = class.scratch.program("course");
    grade.args(["grade", "class", "--only", EXERCISE]);
    assert_the_compiler_is_guarded(&class, &mut grade);
}
