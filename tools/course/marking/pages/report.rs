//! The marks of the whole class, for the teacher.

use super::answer::{Badge, ShownAnswer};
use super::gallery::{Gallery, Game};
use super::layout::Layout;
use super::rendering::render;
use crate::marking::marks::{Mark, Pupil};
use crate::marking::set_work::SetWork;
use crate::model::exercise::Exercise;
use anyhow::Result;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const HARDEST_SHOWN: usize = 8;

/// The values of `report.html`.
#[derive(Serialize)]
struct Report<'a> {
    layout: Layout<'a>,
    remarks: &'a [String],
    exercises: Vec<ExerciseName<'a>>,
    /// How many pupils passed every exercise.
    finished: usize,
    pupils: Vec<ShownPupil<'a>>,
    /// It explains each sign.
    key: Vec<Badge>,
    causes: Vec<Cause<'a>>,
    hardest: Vec<Difficulty<'a>>,
    games: &'a [Game],
}

#[derive(Serialize)]
struct ExerciseName<'a> {
    id: &'a str,
    title: &'a str,
}

#[derive(Serialize)]
struct ShownPupil<'a> {
    name: &'a str,
    source: &'a str,
    made: &'a str,
    problem: Option<&'a str>,
    /// As in the table, a count that may be too low is left out.
    passes: Option<usize>,
    /// One for each exercise; or none, if their work could not be marked.
    badges: Vec<Badge>,
    /// The exercises that they started, and their own games.
    answers: Vec<ShownAnswer<'a>>,
}

/// One mistake, and all who made it.
#[derive(Serialize)]
struct Cause<'a> {
    words: &'a str,
    failures: Vec<Failure<'a>>,
}

#[derive(Serialize)]
struct Failure<'a> {
    /// The pupil's place in the class, for a link to their work.
    pupil_index: usize,
    pupil: &'a str,
    exercise: &'a str,
}

/// How the class did in one exercise.
#[derive(Serialize)]
struct Difficulty<'a> {
    exercise: ExerciseName<'a>,
    started: usize,
    passed_with_help: usize,
    /// The names of those who have not passed it yet.
    stuck: Vec<&'a str>,
}

/// `remarks` are shown first, each on a line.
pub fn page(
    set: &SetWork,
    class: &[Pupil],
    remarks: &[String],
    gallery: &Gallery,
) -> Result<String> {
    let has_finished =
        |pupil: &&Pupil| pupil.work.is_some() && pupil.passes() == set.exercises.len();
    let report = Report {
        layout: Layout::new(&set.title, gallery.player.as_ref()),
        remarks,
        exercises: set.exercises.iter().map(name_of).collect(),
        finished: class.iter().filter(has_finished).count(),
        pupils: class.iter().map(shown_pupil).collect(),
        key: Mark::ALL
            .into_iter()
            .chain([Mark::Unmarked])
            .map(Badge::of)
            .collect(),
        causes: causes(class),
        hardest: hardest(&set.exercises, class),
        games: &gallery.games,
    };
    render("report.html", report)
}

fn name_of(exercise: &Exercise) -> ExerciseName<'_> {
    ExerciseName {
        id: &exercise.id,
        title: &exercise.title,
    }
}

fn shown_pupil(pupil: &Pupil) -> ShownPupil<'_> {
    let marks = pupil.answers.iter().map(|answer| answer.mark);
    let programs = pupil.answers.iter().chain(&pupil.games);
    let started = programs.filter(|answer| answer.mark != Mark::NotStarted);
    ShownPupil {
        name: &pupil.name,
        source: &pupil.source,
        made: &pupil.made,
        problem: pupil.problem.as_deref(),
        passes: (!pupil.is_partly_unmarked()).then(|| pupil.passes()),

        badges: marks.map(Badge::of).collect(),
        answers: started.map(ShownAnswer::for_teacher).collect(),
    }
}

/// The failures, grouped by what went wrong, commonest first.
fn causes(class: &[Pupil]) -> Vec<Cause<'_>> {
    let mut groups: BTreeMap<&str, Vec<Failure>> = BTreeMap::new();
    for (pupil_index, pupil) in class.iter().enumerate() {
        for answer in &pupil.answers {
            if answer.mark.is_failure() {
                groups.entry(&answer.cause).or_default().push(Failure {
                    pupil_index,
                    pupil: &pupil.name,
                    exercise: &answer.name,
                });
            }
        }
    }
    let mut causes = Vec::new();
    for (words, failures) in groups {
        causes.push(Cause { words, failures });
    }
    causes.sort_by_key(|cause| Reverse(cause.failures.len()));
    causes
}

fn hardest<'a>(exercises: &'a [Exercise], class: &'a [Pupil]) -> Vec<Difficulty<'a>> {
    let mut rows = Vec::new();
    for (index, exercise) in exercises.iter().enumerate() {
        let row = difficulty(exercise, index, class);
        if !row.stuck.is_empty() || row.passed_with_help > 0 {
            rows.push(row);
        }
    }
    rows.sort_by_key(|row| Reverse((row.stuck.len(), row.passed_with_help)));
    rows.truncate(HARDEST_SHOWN);
    rows
}

/// `index` is the exercise's place among each pupil's answers.
fn difficulty<'a>(exercise: &'a Exercise, index: usize, class: &'a [Pupil]) -> Difficulty<'a> {
    let mut difficulty = Difficulty {
        exercise: name_of(exercise),
        started: 0,
        passed_with_help: 0,
        stuck: Vec::new(),
    };
    for pupil in class {
        let Some(answer) = pupil.answers.get(index) else {
            continue;
        };
        if answer.mark != Mark::NotStarted {
            difficulty.started += 1;
        }
        if answer.passed_with_help() {
            difficulty.passed_with_help += 1;
        }
        if answer.mark.is_failure() {
            difficulty.stuck.push(&pupil.name);
        }
    }
    difficulty
}
