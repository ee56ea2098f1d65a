//! `prove --confined`: builds and plays each answer as `grade` and `serve` do.

use super::answers;
use crate::base::messages::tell;
use crate::judge::{self, ClassCompilers};
use crate::model::course::Course;
use crate::model::exercise::Exercise;
use crate::terminal::browser;
use anyhow::Result;

pub fn count_faults(course: &Course, exercises: &[Exercise]) -> Result<usize> {
    let compilers = ClassCompilers::new(browser::compiler(course)?, exercises, false)?;
    let (native, interpreted): (Vec<Exercise>, Vec<Exercise>) =
        exercises.iter().cloned().partition(judge::calls_sdl);
    let mut faults = 0;
    for group in [interpreted, native] {
        if group.is_empty() {
            continue;
        }
        match compilers.for_exercise(group.first()) {
            Some(compiler) => faults += answers::count_faults(compiler, &group)?,
            None => tell!("Lesson 7 is left out, since this computer cannot confine it."),
        }
    }
    Ok(faults)
}
