//! A served class's own exercises, as its server would use them.

use crate::base::messages::tell;
use crate::class::ClassFolder;
use crate::class::own_exercises::{FileState, OwnExercises};
use crate::judge::ClassCompilers;
use crate::model::course::Course;
use crate::terminal::{browser, building};
use anyhow::Result;

pub struct ClassCourse {
    pub course: Course,
    /// About each file that the marks do not follow.
    pub notices: Vec<String>,
}

/// It proves a file that has changed since the class was served, and writes nothing there.
pub fn course_of(folder: &ClassFolder, course: &Course) -> Result<ClassCourse> {
    let mut own = OwnExercises::open(folder, course);
    if own.has_unproved_changes() {
        let wasm = browser::compiler(course)?;
        let compilers = building::with_notice(|| ClassCompilers::new(wasm, &[], false))?;
        own.prove_changes(&compilers.wasm, |name| {
            tell!("Your exercise {name} is being proved.");
        });
    }
    let mut notices = Vec::new();
    for listed in own.listing() {
        let result = match listed.state {
            FileState::InUse | FileState::Removed => continue,
            FileState::OlderInUse => "has a problem, so the marks use the version before it",
            FileState::NotInUse => "has a problem, so it was not marked",
            FileState::Missing => "is missing, so it was not marked. The board can bring it back",
        };
        let mut notice = format!("exercises/{} {result}.", listed.file);
        if let Some(problem) = listed.problem {
            notice += &format!(" reason: {}", problem.lines().next().unwrap_or_default());
        }
        notices.push(notice);
    }
    Ok(ClassCourse {
        course: own.course_in_use(),
        notices,
    })
}
