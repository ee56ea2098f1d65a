//! A page for each pupil, with nothing on it about any other.

use super::marks::{Mark, Pupil};
use super::parts;
use super::set_work::SetWork;
use crate::base::bundle::Bundle;
use crate::base::html::escape;
use crate::model::hand_in::file_stem_for;
use std::collections::BTreeSet;

/// By their file names. Those who handed in nothing get none.
pub fn pages(set: &SetWork, class: &[Pupil]) -> Bundle {
    let (mut pages, mut taken) = (Bundle::new(), BTreeSet::new());
    for pupil in class.iter().filter(|pupil| !pupil.source.is_empty()) {
        let stem = file_stem_for(&pupil.name);
        let mut names = (1..).map(|number| {
            if number == 1 {
                format!("{stem}.html")
            } else {
                format!("{stem}-{number}.html")
            }
        });
        // Windows and macOS take "anna" and "Anna" for one name.
        let name = names
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default();
        pages.insert(name, page(set, pupil).into());
    }
    pages
}

fn page(set: &SetWork, pupil: &Pupil) -> String {
    let mut html = format!(
        "<main>\n<h1>{}</h1>\n<p>{}.",
        parts::name(pupil),
        escape(&set.title)
    );
    if !pupil.answers.is_empty() && !pupil.is_partly_unmarked() {
        html += &format!(
            " You passed {} of {}.",
            pupil.count(Mark::is_pass),
            pupil.answers.len()
        );
    }
    html += "</p>\n";
    if let Some(problem) = pupil.problem.as_ref().filter(|_| pupil.work.is_none()) {
        html += &format!(
            "<p class=\"problem\">Your file could not be marked: {}</p>\n",
            escape(problem)
        );
    }
    let listed = pupil.listed.clone().unwrap_or_default();
    let points = set.rubric.iter().filter(|row| !listed.cell(row).is_empty());
    let points: String = points
        .map(|row| format!("<li>{}: {}</li>", escape(row), escape(listed.cell(row))))
        .collect();
    if !listed.comment.is_empty() || !points.is_empty() {
        html += &format!(
            "<h2>From your teacher</h2>\n<p class=\"comment\" dir=\"auto\">{}</p>\n<ul>{points}</ul>\n",
            escape(&listed.comment)
        );
    }
    for (exercise, answer) in set.exercises.iter().zip(&pupil.answers) {
        let answer = super::marks::Answer {
            mark: if answer.mark.is_pass() {
                Mark::Passed
            } else {
                answer.mark
            },
            ..answer.clone()
        };
        html += &format!(
            "<section>\n<h3>{}</h3>\n{}</section>\n",
            escape(&exercise.title),
            parts::answer(&answer, true)
        );
    }
    if !pupil.games.is_empty() {
        html += "<h2>Your own games</h2>\n";
        html.extend(pupil.games.iter().map(|game| parts::answer(game, true)));
    }
    parts::document(
        &format!("Feedback for {}", pupil.name),
        &(html + "</main>"),
        None,
    )
}
