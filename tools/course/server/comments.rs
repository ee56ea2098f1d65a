//! The teacher's comments as a page gets them, each with the place where its line is now.

use super::pupil::Pupil;
use super::pupil_files;
use super::reply::Reply;
use crate::base::file_set::FileSet;
use crate::class::commented_line::FoundLine;
use crate::class::comments::{self, Comment};
use crate::model::work::Work;
use anyhow::Result;
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
pub struct PlacedComment {
    #[serde(flatten)]
    comment: Comment,
    /// `None` if it is about no line, or its line is gone.
    now: Option<FoundLine>,
}

#[derive(Serialize)]
struct CommentsReply {
    comments: Vec<PlacedComment>,
}

#[derive(Deserialize)]
struct CommentsRequest {
    /// The program that is open. Only its lines are looked for.
    name: String,
}

pub fn for_pupil(pupil: &Pupil) -> Result<Reply> {
    let CommentsRequest { name } = pupil.call.request()?;
    // The page asks every few seconds. It is the teacher who is told of a damaged file.
    let mut all = comments::load(&pupil.work).unwrap_or_default();
    let syllabus = pupil.state.syllabus();
    for comment in &mut all {
        if let Some(exercise) = syllabus.find(&comment.program) {
            comment.title = exercise.shown_title();
        }
    }
    let comments = placed(all, &pupil.work, &name);
    Reply::json(&CommentsReply { comments })
}

/// Looks for the lines of those that are about the program `name`.
pub fn placed(comments: Vec<Comment>, work: &Work, name: &str) -> Vec<PlacedComment> {
    let mut files = FileSet::new();
    if comments.iter().any(|comment| comment.program == name) {
        files = pupil_files::sources(work, name).unwrap_or_default();
    }
    let mut placed = Vec::new();
    for comment in comments {
        let line = comment.line.as_ref().filter(|_| comment.program == name);
        let now = line.and_then(|line| line.find_in(&files));
        placed.push(PlacedComment { comment, now });
    }
    placed
}
