//! A row of the marks, while its work is being gathered.

use super::merging::{self, Piece};
use crate::marking::class_list::Listed;
use crate::marking::intake::Submission;
use crate::marking::marks::Pupil;
use anyhow::Result;

/// Cells of the column `problem`.
const NO_WORK: &str = "handed in nothing";
const NO_SURE_WORK: &str = "no hand-in is surely theirs";

#[derive(Default)]
pub struct Row<'a> {
    pub name: String,
    pub listed: Option<&'a Listed>,
    pub pieces: Vec<Piece<'a>>,
    pub notes: Vec<String>,
    /// Some work in another row may be theirs.
    pub has_doubtful_work: bool,
}

impl<'a> Row<'a> {
    pub fn of_listed(listed: &'a Listed) -> Row<'a> {
        Row {
            name: listed.name.clone(),
            listed: Some(listed),
            ..Row::default()
        }
    }

    pub fn add(&mut self, submission: &'a Submission, is_given: bool) {
        self.pieces.push(Piece {
            submission,
            is_given,
            is_a_copy: false,
        });
    }

    pub fn has(&self, submission: &Submission) -> bool {
        self.pieces.iter().any(|piece| piece.is(submission))
    }

    /// A heading or a total that stood among the pupils.
    pub fn is_no_pupil(&self) -> bool {
        self.pieces.is_empty() && self.listed.is_some_and(|listed| listed.may_be_no_pupil)
    }

    pub fn to_pupil(&self) -> Result<Pupil> {
        let mut pupil = merging::into_pupil(&self.name, &self.pieces)?;
        self.complete(&mut pupil);
        Ok(pupil)
    }

    /// Adds what the list says to a pupil whose work is known.
    pub fn complete(&self, pupil: &mut Pupil) {
        pupil.name = self.name.clone();
        pupil.listed = self.listed.cloned();
        pupil.notes.extend_from_slice(&self.notes);
        if self.pieces.is_empty() {
            pupil.is_in_doubt = self.has_doubtful_work;
            let problem = if self.has_doubtful_work {
                NO_SURE_WORK
            } else {
                NO_WORK
            };
            pupil.problem = Some(problem.to_owned());
        }
    }
}
