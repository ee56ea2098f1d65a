//! Makes one row of the marks from all that one pupil handed in.

use super::newest;
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::marking::intake::Submission;
use crate::marking::marks::Pupil;
use crate::model::hand_in::TAKEN;
use crate::model::progress::Progress;
use crate::model::sources;
use crate::model::work::Work;
use anyhow::Result;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::Path;
use std::ptr;

/// A submission in a pupil's row.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub submission: &'a Submission,
    /// The teacher gave it to them, so it goes before their other work.
    pub is_given: bool,
    /// It was packed under a classmate's name, so it goes after their other work.
    pub is_a_copy: bool,
}

impl Piece<'_> {
    pub fn is(&self, submission: &Submission) -> bool {
        ptr::eq(self.submission, submission)
    }

    fn source(&self) -> &str {
        &self.submission.origin.source
    }

    fn goes_before(&self, other: &Piece) -> bool {
        let standing = |piece: &Piece| {
            (
                piece.submission.work.is_ok(),
                piece.is_given,
                !piece.is_a_copy,
            )
        };
        let order = standing(self).cmp(&standing(other));
        order.then_with(|| newest::compare(self.submission, other.submission).order)
            == Ordering::Greater
    }
}

/// The newest work folder is marked, with each loose program that is newer or that it lacks. A note
/// tells of all the rest.
pub fn into_pupil(name: &str, pieces: &[Piece]) -> Result<Pupil> {
    let mut pupil = Pupil {
        name: name.to_owned(),
        ..Pupil::default()
    };
    let is_work_folder =
        |piece: &&Piece| piece.submission.work.is_ok() && !piece.submission.is_loose;
    let Some(base) = first_of(pieces.iter().filter(is_work_folder)).or(first_of(pieces.iter()))
    else {
        return Ok(pupil);
    };
    pupil.source = base.source().to_owned();
    pupil.made = base.submission.label.made.clone().unwrap_or_default();
    pupil.progress = Progress::parse(&base.submission.progress).unwrap_or_default();
    pupil.problem = base.submission.work.clone().err();
    pupil.work = base.submission.work.clone().ok();
    pupil.notes = base.submission.notes.clone();

    let mut loose_programs: BTreeMap<String, Vec<&Piece>> = BTreeMap::new();
    for piece in pieces.iter().filter(|piece| !piece.is(base.submission)) {
        match &piece.submission.work {
            Err(problem) => {
                let note = format!("{} was not marked: {problem}", piece.source());
                pupil.notes.push(note);
            }
            Ok(folder) if piece.submission.is_loose => {
                let program = sources::files_in(folder).into_iter().next();
                loose_programs
                    .entry(program.unwrap_or_default())
                    .or_default()
                    .push(piece);
            }
            Ok(_) => pupil.notes.push(note_on_earlier(piece, base)),
        }
    }
    for (program, rivals) in loose_programs {
        add_loose_program(&mut pupil, base, &program, rivals)?;
    }
    Ok(pupil)
}

fn first_of<'a>(pieces: impl Iterator<Item = &'a Piece<'a>>) -> Option<&'a Piece<'a>> {
    pieces.reduce(|first, piece| {
        if piece.goes_before(first) {
            piece
        } else {
            first
        }
    })
}

fn add_loose_program<'a>(
    pupil: &mut Pupil,
    base: &'a Piece<'a>,
    program: &str,
    mut rivals: Vec<&'a Piece<'a>>,
) -> Result<()> {
    let Some(work) = pupil.work.clone() else {
        return Ok(());
    };
    if sources::main_file(&work, program).exists() {
        rivals.insert(0, base);
    }
    let Some(chosen) = first_of(rivals.iter().copied()) else {
        return Ok(());
    };
    for piece in rivals {
        if piece.is(chosen.submission) {
            continue;
        }
        let note = note_on_earlier(piece, chosen);
        if piece.submission.is_loose {
            pupil.notes.push(note);
        } else {
            pupil.notes.push(format!("For {program} alone: {note}"));
        }
    }
    if !chosen.is(base.submission)
        && let Ok(folder) = &chosen.submission.work
    {
        let joined = Work::copy_in(
            &work.with_file_name(files::unique_name()),
            &with_program(&work, program, folder)?,
        )?;
        pupil.work = Some(joined.folder);
    }
    Ok(())
}

/// The work's own folder is not changed, since the other members of a group have it too.
fn with_program(work: &Path, program: &str, loose: &Path) -> Result<FileSet> {
    let mut files = file_set::gather(work, &TAKEN)?;
    let as_file = format!("src/bin/{program}.rs");
    let as_folder = format!("src/bin/{program}/");
    files.retain(|path, _| *path != as_file && !path.starts_with(&as_folder));
    files.extend(file_set::gather(loose, &["src"])?);
    Ok(files)
}

fn note_on_earlier(earlier: &Piece, marked: &Piece) -> String {
    let (source, marked_source) = (earlier.source(), marked.source());
    if marked.is_given {
        return format!("{source} was not marked, because you gave them {marked_source}.");
    }
    if earlier.is_a_copy && !marked.is_a_copy {
        return format!("{source} is not their own, so {marked_source} was marked in its place.");
    }
    let note = format!(
        "{source} is taken for an earlier hand-in of theirs, so {marked_source} was marked in its place."
    );
    let code = earlier.submission.code();
    if earlier.submission.contents == marked.submission.contents {
        note
    } else if newest::compare(earlier.submission, marked.submission).is_sure {
        format!("{note} The earlier one's code for --give is {code}.")
    } else {
        format!(
            "{note} But it is not sure which is newer. To mark the other, use --class and add \
             --give \"{code}=NAME\", with their whole name or their ID."
        )
    }
}
