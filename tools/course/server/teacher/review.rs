//! One pupil's code and game, for the teacher.

use super::caller::{Teacher, seat_index};
use crate::judge;
use crate::server::builds::BuildRequest;
use crate::server::outcome::{Outcome, Verdict};
use crate::server::pupil_files::{self, SourceFile};
use crate::server::reply::Reply;
use crate::server::state::State;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::net::IpAddr;

#[derive(Deserialize)]
struct ReviewRequest {
    pupil: String,
    /// The program's.
    name: String,
}

#[derive(Serialize)]
struct ReviewReply<'a> {
    files: Vec<SourceFile>,
    #[serde(flatten)]
    outcome: &'a Outcome,
}

/// A pupil's code and game, as they are at this moment. It counts as no try of theirs.
pub fn review(teacher: &Teacher) -> Result<Reply> {
    let ReviewRequest { pupil, name } = teacher.call.request()?;
    let state = teacher.state;
    let roll = state.class.roll();
    let seat = &roll.seats[seat_index(&roll, &pupil)?];
    let work = state.class.folder.work(&seat.id);
    let files = pupil_files::sources(&work, &name)?;

    let request = BuildRequest {
        work: &work,
        name: &name,
        files: &files,
    };
    let outcome = check_and_build(state, &request, teacher.call.from)?;
    let reply = ReviewReply {
        files: pupil_files::for_editor(&files),
        outcome: &outcome,
    };
    Reply::with_files(&reply, &outcome.game_files)
}

/// Gives a verdict if the program is an exercise, and the game if a browser can play it.
fn check_and_build(state: &State, request: &BuildRequest, from: IpAddr) -> Result<Outcome> {
    let syllabus = state.syllabus();
    let exercise = syllabus.find(request.name);
    let Some(compiler) = state.compilers.for_exercise(exercise) else {
        return Ok(Outcome::default());
    };
    let built = state.build(compiler, request, from)?;
    let mut outcome = if compiler.is_for_browser() {
        Outcome::with_game(compiler, request.name, &built)?
    } else {
        Outcome::of(&built)
    };
    if let Some(exercise) = exercise
        && let Ok(program) = &*built
    {
        let _turn = state.play_queue.wait_for_turn(from);
        outcome.verdict = Some(Verdict::of(&judge::judge(compiler, exercise, program)?));
    }
    Ok(outcome)
}
