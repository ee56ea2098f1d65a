//! Tells whether an answer is the solution that comes with the course.

use crate::base::file_set::FileSet;
use crate::base::locking::locked;
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise};
use crate::model::sources::source_of;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

/// A shorter answer has few right forms, so it says nothing if it is the same as the solution.
const FEWEST_ADDED_LINES: usize = 12;

/// Each is worked out once for the whole class.
#[derive(Default)]
pub struct Solutions {
    /// By the exercise's id. `None` for a short one.
    comparable: Mutex<BTreeMap<String, Option<String>>>,
}

impl Solutions {
    pub fn is_identical(
        &self,
        course: &Course,
        exercise: &Exercise,
        sources: &FileSet,
    ) -> Result<bool> {
        let mut known = locked(&self.comparable);
        if !known.contains_key(&exercise.id) {
            known.insert(exercise.id.clone(), long_solution(course, exercise)?);
        }
        let (Some(solution), Some(answer)) =
            (&known[&exercise.id], source_of(sources, &exercise.id))
        else {
            return Ok(false);
        };
        Ok(comparable(&answer) == *solution)
    }
}

fn long_solution(course: &Course, exercise: &Exercise) -> Result<Option<String>> {
    let solution = exercise.solution(course)?;
    if count_added_lines(&exercise.starter(course)?, &solution) < FEWEST_ADDED_LINES {
        return Ok(None);
    }
    Ok(Some(comparable(&solution)))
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
