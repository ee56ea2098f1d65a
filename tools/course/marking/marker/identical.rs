//! Tells whether an answer is the solution that comes with the course.

use crate::base::file_set::FileSet;
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise};
use crate::model::sources::source_of;
use anyhow::Result;
use std::collections::BTreeSet;

/// A shorter answer has few right forms, so it says nothing if it is the same as the solution.
const FEWEST_ADDED_LINES: usize = 12;

pub fn is_identical(course: &Course, exercise: &Exercise, sources: &FileSet) -> Result<bool> {
    let solution = exercise.solution(course)?;
    if count_added_lines(&exercise.starter(course)?, &solution) < FEWEST_ADDED_LINES {
        return Ok(false);
    }
    let answer = source_of(sources, &exercise.id);
    Ok(answer.is_some_and(|answer| comparable(&answer) == comparable(&solution)))
}

fn count_added_lines(starter: &str, solution: &str) -> usize {
    let given: BTreeSet<&str> = starter.lines().map(str::trim).collect();
    solution
        .lines()
        .map(str::trim)
        .filter(|line| !given.contains(line) && !line.starts_with("//"))
        .count()
}

/// Without its opening comment and its white space.
fn comparable(source: &str) -> String {
    let source = source.trim_start_matches('\u{feff}');
    exercise::without_header(source).replace(char::is_whitespace, "")
}
