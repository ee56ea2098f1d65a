//! Gives a pupil hints and solutions.

use super::pupil::{ProgramRequest, Pupil, parts_of_each};
use super::reply::{Reply, refused};
use crate::book::commands::tasks::Part;
use crate::model::progress::Progress;
use crate::model::starting;
use anyhow::{Result, bail};
use arcade::internal::{decode, message};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct HintReply {
    hints: Vec<Vec<Part>>,
    is_last: bool,
}

pub fn hint(pupil: &Pupil) -> Result<Reply> {
    let ProgramRequest { name } = pupil.call.request()?;
    let syllabus = pupil.state.syllabus();
    let exercise = syllabus.exercise(&name)?;
    let hints_taken = Progress::update(&pupil.work, |progress| progress.take_hint(exercise))?;
    reply_with_hints(pupil, &exercise.shown_hints(), hints_taken)
}

/// Those that they have asked for, in the page or in a terminal. It changes nothing.
pub fn hints_taken(pupil: &Pupil) -> Result<Reply> {
    let ProgramRequest { name } = pupil.call.request()?;
    let syllabus = pupil.state.syllabus();
    let hints_taken = Progress::load(&pupil.work)?.record(&name).hints;
    reply_with_hints(pupil, &syllabus.exercise(&name)?.shown_hints(), hints_taken)
}

fn reply_with_hints(pupil: &Pupil, all: &[String], hints_taken: usize) -> Result<Reply> {
    let hints = &all[..hints_taken.min(all.len())];
    Reply::json(&HintReply {
        hints: parts_of_each(pupil, hints)?,
        is_last: hints.len() == all.len(),
    })
}

#[derive(Serialize)]
struct SolutionReply {
    /// Only those that the answer changes.
    files: Vec<SolvedFile>,
    explanation: String,
}

#[derive(Serialize)]
struct SolvedFile {
    path: String,
    starter: String,
    solution: String,
}

pub fn solution(pupil: &Pupil) -> Result<Reply> {
    let ProgramRequest { name } = pupil.call.request()?;
    if pupil.host.hides_solutions() {
        let words = message!("Your teacher has hidden the solutions for now.");
        bail!(refused(403, words));
    }
    let syllabus = pupil.state.syllabus();
    let exercise = syllabus.exercise(&name)?;
    let mut starter_files = exercise.starter_files(&syllabus.course)?;
    let mut files = Vec::new();
    for (path, solution) in exercise.solved_starter_files(&syllabus.course)? {
        let starter = starter_files.remove(&path).unwrap_or_default();
        if starter != solution {
            files.push(SolvedFile {
                path,
                starter: decode(&starter),
                solution: decode(&solution),
            });
        }
    }
    starting::note_solution_seen(&pupil.work, exercise)?;
    Reply::json(&SolutionReply {
        files,
        explanation: exercise.shown_explanation(),
    })
}
