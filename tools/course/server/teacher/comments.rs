//! The teacher reads, writes, changes and deletes their comments on one program of one pupil.

use super::caller::Teacher;
use crate::base::locking::locked;
use crate::class::commented_line::CommentedLine;
use crate::class::comments::{self, Comment};
use crate::model::work::Work;
use crate::server::comments::{PlacedComment, placed};
use crate::server::reply::{Reply, refused};
use crate::server::{limits, pupil_files};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct ProgramRequest {
    pupil: String,
    /// The program's.
    name: String,
}

/// The body of a call.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    /// The page chooses it, so that a comment which is sent twice is kept once.
    id: String,
    text: String,
    /// A comment that is there already keeps its line.
    line: Option<WrittenLine>,
}

#[derive(Deserialize)]
struct WrittenLine {
    path: String,
    number: usize,
    /// The file as the teacher saw it. The pupil may have typed on since.
    source: String,
}

#[derive(Deserialize)]
struct DeleteRequest {
    id: String,
}

#[derive(Serialize)]
struct CommentsReply {
    comments: Vec<PlacedComment>,
}

pub fn list(teacher: &Teacher) -> Result<Reply> {
    let (work, name) = work_and_program(teacher)?;
    let mut all = load(&work)?;
    all.retain(|comment| comment.program == name);
    let comments = placed(all, &work, &name);
    Reply::json(&CommentsReply { comments })
}

pub fn write(teacher: &Teacher) -> Result<Reply> {
    let _no_folder_moves = locked(&teacher.state.class.moving);
    let (work, name) = work_and_program(teacher)?;
    let new = read_comment(teacher, &work, name)?;
    load(&work)?;
    comments::update(&work, |all| {
        if let Some(old) = all.iter_mut().find(|old| old.id == new.id) {
            old.text = new.text;
        } else if all.len() < limits::COMMENTS_FOR_A_PUPIL {
            all.push(new);
        } else {
            let words = message!(
                "A pupil can have {most} comments. Delete some old ones first.",
                most = limits::COMMENTS_FOR_A_PUPIL
            );
            bail!(refused(413, words));
        }
        Ok(())
    })?;
    list(teacher)
}

pub fn delete(teacher: &Teacher) -> Result<Reply> {
    let _no_folder_moves = locked(&teacher.state.class.moving);
    let DeleteRequest { id } = teacher.call.request()?;
    let (work, _) = work_and_program(teacher)?;
    load(&work)?;
    comments::update(&work, |all| {
        all.retain(|comment| comment.id != id);
        Ok(())
    })?;
    list(teacher)
}

fn work_and_program(teacher: &Teacher) -> Result<(Work, String)> {
    let ProgramRequest { pupil, name } = teacher.call.request()?;
    let seat = teacher.seat(&pupil)?;
    Ok((teacher.state.class.folder.work(&seat.id), name))
}

/// With an error that the teacher reads on the board.
fn load(work: &Work) -> Result<Vec<Comment>> {
    let words = message!("The comments for this pupil cannot be used.");
    comments::load(work).context(refused(409, words))
}

fn read_comment(teacher: &Teacher, work: &Work, program: String) -> Result<Comment> {
    let not_understood = || refused(400, message!("That comment was not understood."));
    let Written { id, text, line } =
        serde_json::from_slice(&teacher.call.body).with_context(not_understood)?;
    if !pupil_files::is_safe_name(&id) {
        bail!(not_understood());
    }
    let text = text.trim().to_owned();
    if !(1..=limits::LETTERS_OF_A_COMMENT).contains(&text.chars().count()) {
        let words = message!(
            "A comment must have from 1 to {most} letters.",
            most = limits::LETTERS_OF_A_COMMENT
        );
        bail!(refused(400, words));
    }
    // It must be one of their programs.
    pupil_files::sources(work, &program)?;

    let mut comment = Comment {
        id,
        title: program.clone(),
        program,
        line: None,
        text,
    };
    if let Some(exercise) = teacher.state.syllabus().find(&comment.program) {
        comment.title = exercise.title.clone();
    }
    if let Some(line) = line {
        let commented = CommentedLine::new(&line.path, line.number, &line.source);
        comment.line = Some(commented.with_context(not_understood)?);
    }
    Ok(comment)
}
