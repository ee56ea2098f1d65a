//! All the exercises that one pupil has begun, and their own games.

use super::caller::Teacher;
use crate::class::passes;
use crate::model::progress::Progress;
use crate::server::pupil_files;
use crate::server::reply::Reply;
use crate::server::starters::starter_of;
use anyhow::Result;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct PupilRequest {
    pupil: String,
}

#[derive(Serialize)]
struct ProgramsReply {
    programs: Vec<ListedProgram>,
}

#[derive(Serialize)]
struct ListedProgram {
    name: String,
    state: ProgramState,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum ProgramState {
    Passed,
    /// It passed before the exercise was changed.
    Outdated,
    /// A check has failed.
    NotYet,
    NotChecked,
    OnlyOpened,
    OwnGame,
}

/// It is read from their folder, so a restart changes nothing.
pub fn list(teacher: &Teacher) -> Result<Reply> {
    let PupilRequest { pupil } = teacher.call.request()?;
    let work = teacher.state.class.folder.work(&teacher.seat(&pupil)?.id);
    let syllabus = teacher.state.syllabus();
    // Their code can be read even if their progress cannot.
    let progress = Progress::load(&work).unwrap_or_default();

    let outdated = passes::outdated(&work, &progress);

    let mut programs = Vec::new();
    for exercise in &syllabus.exercises {
        let name = exercise.id.clone();
        let Ok(files) = pupil_files::sources(&work, &name) else {
            continue;
        };
        let record = progress.record(&name);
        let state = if record.passed {
            ProgramState::Passed
        } else if outdated.contains(&name) {
            ProgramState::Outdated
        } else if record.tries > 0 {
            ProgramState::NotYet
        } else if files == starter_of(&syllabus, &name)? {
            ProgramState::OnlyOpened
        } else {
            ProgramState::NotChecked
        };
        programs.push(ListedProgram { name, state });
    }
    for name in work.programs() {
        if syllabus.find(&name).is_none() && pupil_files::is_safe_name(&name) {
            let state = ProgramState::OwnGame;
            programs.push(ListedProgram { name, state });
        }
    }
    Reply::json(&ProgramsReply { programs })
}
