//! A page for each pupil, with nothing on it about any other.

use super::answer::ShownAnswer;
use super::comments::{self, OtherWork};
use super::layout::Layout;
use super::rendering::render;
use crate::base::file_set::FileSet;
use crate::marking::class_list::Listed;
use crate::marking::marks::Pupil;
use crate::marking::set_work::SetWork;
use crate::model::hand_in::file_stem_for;
use anyhow::Result;
use arcade::internal::{label, message};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// The values of `feedback.html`.
#[derive(Serialize)]
struct Feedback<'a> {
    layout: Layout<'a>,
    name: &'a str,
    set_title: String,
    score: Option<String>,
    refusal: Option<String>,
    teacher_heading: String,
    comment: &'a str,
    rubric: Vec<RubricRow<'a>>,
    exercises: Vec<ShownExercise<'a>>,
    games_heading: String,
    games: Vec<ShownAnswer<'a>>,
    other_work_heading: String,
    other_work: Vec<OtherWork<'a>>,
}

#[derive(Serialize)]
struct RubricRow<'a> {
    name: &'a str,
    points: &'a str,
}

#[derive(Serialize)]
struct ShownExercise<'a> {
    title: &'a str,
    answer: ShownAnswer<'a>,
}

/// By their file names. Those who handed in nothing get none.
pub fn pages(set: &SetWork, class: &[Pupil]) -> Result<FileSet> {
    let mut pages = FileSet::new();
    let mut taken = BTreeSet::new();
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for pupil in class {
        *counts
            .entry(file_stem_for(&pupil.name).to_lowercase())
            .or_default() += 1;
    }
    for pupil in class {
        if pupil.has_handed_in() {
            let mut stem = file_stem_for(&pupil.name);
            // A running number would go to another pupil when a namesake hands in late.
            if counts[&stem.to_lowercase()] > 1 {
                let id = pupil.listed.as_ref().and_then(Listed::own_id);
                stem = format!("{stem}-{}", file_stem_for(id.unwrap_or(&pupil.source)));
            }
            let name = free_file_name(&stem, &taken);
            taken.insert(name.to_lowercase());
            pages.insert(name, page(set, pupil)?.into());
        }
    }
    Ok(pages)
}

/// `taken` is in small letters, since Windows and macOS take "anna" and "Anna" for one name.
fn free_file_name(stem: &str, taken: &BTreeSet<String>) -> String {
    let mut name = format!("{stem}.html");
    let mut number = 1;
    while taken.contains(&name.to_lowercase()) {
        number += 1;
        name = format!("{stem}-{number}.html");
    }
    name
}

fn page(set: &SetWork, pupil: &Pupil) -> Result<String> {
    let mut exercises = Vec::new();
    for (exercise, answer) in set.exercises.iter().zip(&pupil.answers) {
        exercises.push(ShownExercise {
            title: &exercise.title,
            answer: ShownAnswer::for_pupil(pupil, answer),
        });
    }
    let games = pupil.games.iter();
    let feedback = Feedback {
        layout: Layout::new(&label!("Feedback for {name}", name = pupil.name), None),
        name: &pupil.name,
        set_title: set.title.to_string(),
        score: score_of(pupil),
        refusal: refusal_of(pupil),
        teacher_heading: label!("From your teacher").to_string(),
        comment: pupil.comment(),
        rubric: filled_rubric_rows(set, pupil),
        exercises,
        games_heading: label!("Your own games").to_string(),
        games: games
            .map(|game| ShownAnswer::for_pupil(pupil, game))
            .collect(),
        other_work_heading: label!("Your other work").to_string(),
        other_work: comments::on_other_work(pupil),
    };
    render("feedback.html", feedback)
}

/// A score that may be too low is not shown.
fn score_of(pupil: &Pupil) -> Option<String> {
    if pupil.answers.is_empty() || pupil.is_partly_unmarked() {
        return None;
    }
    let score = message!(
        "You passed {passed} of {total}.",
        passed = pupil.passes(),
        total = pupil.answers.len(),
    );
    Some(score.to_string())
}

fn refusal_of(pupil: &Pupil) -> Option<String> {
    let reason = pupil.refusal()?;
    let words =
        message!("Your file could not be marked.").and_line(label!("reason: {reason}", reason));
    Some(words.to_string())
}

fn filled_rubric_rows<'a>(set: &'a SetWork, pupil: &'a Pupil) -> Vec<RubricRow<'a>> {
    let mut rows = Vec::new();
    for name in &set.rubric {
        let points = pupil.points(name);
        if !points.is_empty() {
            rows.push(RubricRow { name, points });
        }
    }
    rows
}
