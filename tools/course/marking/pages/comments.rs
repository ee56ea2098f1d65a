//! The comments that the teacher wrote on the board, as a pupil's feedback shows them.

use crate::base::file_set::FileSet;
use crate::class::comments::Comment;
use crate::marking::marks::{Answer, Pupil};
use arcade::internal::label;
use serde::Serialize;

/// The values of `comment.html`.
#[derive(Serialize)]
pub struct ShownComment<'a> {
    heading: String,
    /// The line as the teacher saw it.
    line: &'a str,
    text: &'a str,
}

/// A program that has comments, but was not marked.
#[derive(Serialize)]
pub struct OtherWork<'a> {
    title: &'a str,
    comments: Vec<ShownComment<'a>>,
}

pub fn on_answer<'a>(pupil: &'a Pupil, answer: &Answer) -> Vec<ShownComment<'a>> {
    on_program(pupil, &answer.name, &answer.sources)
}

pub fn on_other_work(pupil: &Pupil) -> Vec<OtherWork<'_>> {
    let marked = pupil.answers.iter().chain(&pupil.games);
    let mut shown: Vec<&str> = marked.map(|answer| answer.name.as_str()).collect();
    let mut others = Vec::new();
    for comment in &pupil.comments {
        if !shown.contains(&comment.program.as_str()) {
            shown.push(&comment.program);
            others.push(OtherWork {
                title: &comment.title,
                comments: on_program(pupil, &comment.program, &FileSet::new()),
            });
        }
    }
    others
}

fn on_program<'a>(pupil: &'a Pupil, name: &str, listed: &FileSet) -> Vec<ShownComment<'a>> {
    let comments = pupil.comments.iter();
    let on_it = comments.filter(|comment| comment.program == name);
    on_it.map(|comment| shown(comment, listed)).collect()
}

/// A line's number is that in the code which the page lists.
fn shown<'a>(comment: &'a Comment, listed: &FileSet) -> ShownComment<'a> {
    let line = comment.line.as_ref();
    let heading = match line.and_then(|line| line.find_in(listed)) {
        Some(found) => label!(
            "From your teacher, on line {number} of {file}",
            number = found.number,
            file = found.path
        ),
        None if line.is_some() => label!("From your teacher, on this line"),
        None => label!("From your teacher"),
    };
    ShownComment {
        heading: heading.to_string(),
        line: line.map_or("", |line| &line.text),
        text: &comment.text,
    }
}
