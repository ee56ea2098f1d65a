//! The class's marks as one web page that needs no other file.

use super::gallery::Gallery;
use super::marks::{Answer, Mark, Pupil};
pub use super::parts::SIGNATURE;
use super::parts::{self, badge, name};
use super::set_work::SetWork;
use crate::base::html::escape;
use crate::model::exercise::Exercise;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const HARDEST_SHOWN: usize = 8;

/// `notices` are about files that are nobody's.
pub fn page(set: &SetWork, class: &[Pupil], notices: &[String], gallery: &Gallery) -> String {
    let SetWork {
        title, exercises, ..
    } = set;
    let sections = [
        ("notices", "Look at these first", attention(class, notices)),
        ("glance", "At a glance", glance(exercises, class)),
        ("causes", "What to teach again", causes(class)),
        (
            "hardest",
            "The hardest exercises",
            hardest(exercises, class),
        ),
        (
            "pupils",
            "Each pupil’s work",
            class.iter().enumerate().map(work_of).collect(),
        ),
        ("gallery", "Their own games", gallery.html()),
    ];
    let (mut links, mut body) = (String::new(), String::new());
    for (id, heading, html) in sections.iter().filter(|(_, _, html)| !html.is_empty()) {
        links += &format!("<a href=\"#{id}\">{heading}</a> ");
        body += &format!("<h2 id=\"{id}\">{heading}</h2>\n{html}\n");
    }
    parts::document(
        title,
        &format!(
            "<main>\n<h1>{}</h1>\n<nav>{links}</nav>\n{body}</main>",
            escape(title)
        ),
        gallery.player.as_ref(),
    )
}

/// Every problem, note and notice, each as a line.
pub fn remarks(class: &[Pupil], notices: &[String]) -> Vec<String> {
    let of_pupil = |pupil: &Pupil| {
        let problem = pupil.problem.iter().map(|problem| {
            match pupil.work.is_none() && !pupil.source.is_empty() {
                true => format!("{} was not marked: {problem}", pupil.source),
                false => problem.clone(),
            }
        });
        Vec::from_iter(
            problem
                .chain(pupil.notes.clone())
                .map(|note| format!("{}: {note}", pupil.name)),
        )
    };
    let all = class
        .iter()
        .flat_map(of_pupil)
        .chain(notices.iter().cloned());
    all.map(|line| line.replace(char::is_control, " "))
        .collect()
}

fn attention(class: &[Pupil], notices: &[String]) -> String {
    let items: String = remarks(class, notices)
        .iter()
        .map(|line| format!("<li>{}</li>\n", escape(line)))
        .collect();
    if items.is_empty() {
        items
    } else {
        format!("<ul>\n{items}</ul>")
    }
}

/// The failures, grouped by what went wrong, commonest first.
fn causes(class: &[Pupil]) -> String {
    let mut groups: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (number, pupil) in class.iter().enumerate() {
        for answer in pupil
            .answers
            .iter()
            .filter(|answer| answer.mark.is_failure())
        {
            let who = format!(
                "<a href=\"#pupil-{number}\">{}</a> (<code>{}</code>)",
                name(pupil),
                escape(&answer.name)
            );
            groups.entry(&answer.cause).or_default().push(who);
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, who)| Reverse(who.len()));
    let row = |(cause, who): &(&str, Vec<String>)| {
        format!(
            "<tr><td>{}</td><td>{}</td><td>{}</td></tr>\n",
            who.len(),
            escape(cause),
            who.join(", ")
        )
    };
    let rows: String = groups.iter().map(row).collect();
    if rows.is_empty() {
        rows
    } else {
        table(
            "causes",
            "<th>Times</th><th>What went wrong</th><th>Who</th>",
            &rows,
        )
    }
}

fn table(class: &str, head: &str, rows: &str) -> String {
    format!(
        "<div class=\"wide\"><table class=\"{class}\">\n<thead><tr>{head}</tr></thead>\n<tbody>\n{rows}</tbody></table></div>"
    )
}

fn glance(exercises: &[Exercise], class: &[Pupil]) -> String {
    let heading = |exercise: &Exercise| {
        format!(
            "<th title=\"{}\"><span>{}</span></th>",
            escape(&exercise.title),
            escape(&exercise.id)
        )
    };
    let row = |(number, pupil): (usize, &Pupil)| {
        let cells = match pupil.problem.as_ref().filter(|_| pupil.answers.is_empty()) {
            Some(problem) => format!(
                "<td class=\"problem\" colspan=\"{}\">{}</td>",
                exercises.len() + 1,
                if pupil.source.is_empty() {
                    escape(problem)
                } else {
                    "not marked".into()
                }
            ),
            None => {
                let marks: String = pupil
                    .answers
                    .iter()
                    .map(|answer| badge("td", answer.mark))
                    .collect();
                format!("<td>{}</td>{marks}", pupil.count(Mark::is_pass))
            }
        };
        format!(
            "<tr><th><a href=\"#pupil-{number}\">{}</a></th>{cells}</tr>\n",
            name(pupil)
        )
    };
    let head = format!(
        "<th>Name</th><th><span>passed, of {}</span></th>{}",
        exercises.len(),
        exercises.iter().map(heading).collect::<String>()
    );
    let key = Mark::ALL
        .map(|mark| format!("<li>{} {}</li>", badge("span", mark), mark.words()))
        .concat();
    let finished = class
        .iter()
        .filter(|pupil| pupil.work.is_some() && pupil.count(Mark::is_pass) == exercises.len())
        .count();
    format!(
        "<p>{finished} of {} passed every exercise.</p>\n{}\n<ul class=\"key\">{key}</ul>",
        class.len(),
        table(
            "glance",
            &head,
            &class.iter().enumerate().map(row).collect::<String>()
        ),
    )
}

fn hardest(exercises: &[Exercise], class: &[Pupil]) -> String {
    let mut rows = Vec::new();
    for (index, exercise) in exercises.iter().enumerate() {
        let who = |is_counted: fn(&Answer) -> bool| -> Vec<String> {
            class
                .iter()
                .filter(|pupil| pupil.answers.get(index).is_some_and(is_counted))
                .map(name)
                .collect()
        };
        let (stuck, helped) = (
            who(|answer| answer.mark.is_failure()),
            who(Answer::was_hard_won).len(),
        );
        let (count, started) = (
            stuck.len(),
            who(|answer| answer.mark != Mark::NotStarted).len(),
        );
        let row = format!(
            "<tr><td><code>{}</code><br>{}</td>\
             <td><meter value=\"{count}\" max=\"{started}\" high=\"0\" optimum=\"0\"></meter>{count}&nbsp;of&nbsp;{started}</td>\
             <td>{helped}</td><td>{}</td></tr>\n",
            escape(&exercise.id),
            escape(&exercise.title),
            stuck.join(", "),
        );
        if count + helped > 0 {
            rows.push((Reverse((count, helped)), row));
        }
    }
    if rows.is_empty() {
        return "<p>Nobody is stuck on an exercise that they have started.</p>".to_owned();
    }
    rows.sort_by_key(|(rank, _)| *rank);
    let head = "<th>Exercise</th><th>Stuck, of those who started</th><th>Passed with help*</th><th>Who is stuck</th>";
    let rows: String = rows
        .into_iter()
        .take(HARDEST_SHOWN)
        .map(|(_, row)| row)
        .collect();
    table("hardest", head, &rows)
        + "<p><small>* After a hint, a look at the solution or three failed checks, by their own progress file.</small></p>"
}

fn work_of((number, pupil): (usize, &Pupil)) -> String {
    let about = escape(&format!("{} {}", pupil.source, pupil.made));
    let mut html = format!(
        "<section id=\"pupil-{number}\">\n<h3>{}</h3>\n<p><small>{about}</small></p>\n",
        name(pupil)
    );
    html.extend(
        pupil
            .problem
            .iter()
            .map(|problem| format!("<p class=\"problem\">{}</p>\n", escape(problem))),
    );
    let started = pupil
        .answers
        .iter()
        .chain(&pupil.games)
        .filter(|answer| answer.mark != Mark::NotStarted);
    html.extend(started.map(|answer| parts::answer(answer, false)));
    html + "</section>\n"
}
