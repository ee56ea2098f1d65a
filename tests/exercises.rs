//! Proves every exercise's check. `EXERCISES="pong1_ pop_list"` proves only ids that start so.

mod common;

use common::{Ran, Scratch};

#[test]
#[ignore = "builds several programs for each exercise"]
fn right_answers_pass_and_starters_and_wrong_answers_fail() {
    let wanted = std::env::var("EXERCISES").unwrap_or_default();
    let scratch = Scratch::new();
    let mut course = scratch.program("course");
    let ran = Ran::of(course.arg("prove").args(wanted.split_whitespace()));
    println!("{}", ran.stdout);
    assert!(ran.succeeded().stdout.ends_with(" 0 faults.\n"));
}
