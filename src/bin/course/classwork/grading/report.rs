//! The marks as one web page that needs no other file.

use super::super::html::{self, BASE_STYLE, escape};
use super::class::{Answer, Learner, Mark};
use crate::exercise::Exercise;
use std::cmp::Reverse;

/// Tells an earlier report, which may be replaced, from any other file.
pub const SIGNATURE: &str = "<meta name=\"generator\" content=\"course grade\">";
const HARDEST_SHOWN: usize = 8;

pub fn page(title: &str, exercises: &[Exercise], class: &[Learner]) -> String {
    let feedback: String = class
        .iter()
        .enumerate()
        .map(|(number, learner)| feedback(number, learner))
        .collect();
    let body = format!(
        "<main>\n<h1>{}</h1>\n\
         <nav><a href=\"#glance\">At a glance</a> <a href=\"#hardest\">Hardest</a> \
         <a href=\"#feedback\">Feedback</a> <a href=\"#gallery\">Gallery</a></nav>\n\
         <h2 id=\"glance\">The class at a glance</h2>\n{}\n\
         <h2 id=\"hardest\">The exercises that most found hard</h2>\n{}\n\
         <h2 id=\"feedback\">Feedback for each learner</h2>\n{feedback}\n\
         <h2 id=\"gallery\">Gallery of their own games</h2>\n{}\n</main>",
        escape(title),
        glance(exercises, class),
        hardest(exercises, class),
        gallery(class),
    );
    // The policy is a second guard, should some learner's text ever go unescaped.
    let head = format!(
        "{SIGNATURE}\n<meta http-equiv=\"Content-Security-Policy\" \
         content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <style>\n{BASE_STYLE}{}</style>",
        include_str!("report.css")
    );
    html::document(title, &head, &body)
}

/// A sign as well as a colour, for paper and for colour-blind readers.
fn badge(tag: &str, mark: Mark) -> String {
    let (class, sign) = match mark {
        Mark::Passed => ("passed", '✓'),
        Mark::Identical => ("identical", '='),
        Mark::NotYet => ("not-yet", '✗'),
        Mark::DoesNotBuild => ("does-not-build", '!'),
        Mark::NotStarted => ("not-started", '·'),
    };
    let shape = if tag == "span" { "sign " } else { "" };
    format!(
        "<{tag} class=\"{shape}{class}\" title=\"{}\">{sign}</{tag}>",
        mark.words()
    )
}

fn name(learner: &Learner) -> String {
    format!("<bdi>{}</bdi>", escape(&learner.name))
}

fn table(class: &str, head: &str, rows: &str) -> String {
    format!(
        "<div class=\"wide\"><table class=\"{class}\">\n<thead><tr>{head}</tr></thead>\n<tbody>\n{rows}</tbody></table></div>"
    )
}

fn glance(exercises: &[Exercise], class: &[Learner]) -> String {
    let heading = |exercise: &Exercise| {
        format!(
            "<th title=\"{}\"><span>{}</span></th>",
            escape(&exercise.title),
            escape(&exercise.id)
        )
    };
    let row = |(number, learner): (usize, &Learner)| {
        let cells = match learner.problem {
            Some(_) => format!(
                "<td class=\"problem\" colspan=\"{}\">Not marked</td>",
                exercises.len() + 1
            ),
            None => {
                let marks: String = learner
                    .answers
                    .iter()
                    .map(|answer| badge("td", answer.mark))
                    .collect();
                format!("<td>{}</td>{marks}", learner.count(Mark::is_pass))
            }
        };
        format!(
            "<tr><th><a href=\"#learner-{number}\">{}</a></th>{cells}</tr>\n",
            name(learner)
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
        .filter(|learner| learner.count(Mark::is_pass) == exercises.len())
        .count();
    format!(
        "<p>{finished} of {} passed every exercise.</p>\n{}\n<ul class=\"key\">{key}</ul>\n\
         <p><small>A short exercise has few right answers, so an identical one may well be the learner’s own.</small></p>",
        class.len(),
        table(
            "glance",
            &head,
            &class.iter().enumerate().map(row).collect::<String>()
        ),
    )
}

fn hardest(exercises: &[Exercise], class: &[Learner]) -> String {
    let mut rows = Vec::new();
    for (index, exercise) in exercises.iter().enumerate() {
        let who = |is_counted: fn(&Answer) -> bool| -> Vec<String> {
            class
                .iter()
                .filter(|learner| learner.answers.get(index).is_some_and(is_counted))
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

fn feedback(number: usize, learner: &Learner) -> String {
    let mut html = format!(
        "<section id=\"learner-{number}\">\n<h3>{}</h3>\n<p><small>{}</small></p>\n",
        name(learner),
        escape(&format!("{} {}", learner.source, learner.made))
    );
    if let Some(problem) = &learner.problem {
        html += &format!("<p class=\"problem\">Not marked: {}</p>\n", escape(problem));
    }
    let code = |answer: &Answer| format!("<code>{}</code>", escape(&answer.name));
    for mark in Mark::ALL.into_iter().filter(|mark| !mark.is_failure()) {
        let names: Vec<String> = learner
            .answers
            .iter()
            .filter(|answer| answer.mark == mark)
            .map(code)
            .collect();
        if !names.is_empty() {
            html += &format!(
                "<p>{} {}: {}</p>\n",
                badge("span", mark),
                mark.words(),
                names.join(" ")
            );
        }
    }
    for answer in learner
        .answers
        .iter()
        .chain(&learner.games)
        .filter(|answer| answer.mark.is_failure())
    {
        let (sign, words, text) = (
            badge("span", answer.mark),
            answer.mark.words(),
            escape(answer.feedback.trim_end()),
        );
        html += &format!(
            "<p>{sign} {words}: {}</p>\n<pre>{text}</pre>\n",
            code(answer)
        );
    }
    html + "</section>\n"
}

fn gallery(class: &[Learner]) -> String {
    let mut figures = String::new();
    for learner in class {
        for game in &learner.games {
            let (Some(png), title) = (&game.screenshot, escape(&game.name)) else {
                continue;
            };
            figures += &format!(
                "<figure><img alt=\"A frame of {title}\" src=\"data:image/png;base64,{}\">\
                 <figcaption><b>{title}</b> by {}</figcaption></figure>\n",
                base64(png),
                name(learner)
            );
        }
    }
    if figures.is_empty() {
        return "<p>None yet. Games that were made with <code>course new</code>, and that run, appear here.</p>".to_owned();
    }
    format!("<div class=\"gallery\">\n{figures}</div>")
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let byte = |index: usize| group.get(index).map_or(0, |byte| usize::from(*byte));
        let bits = byte(0) << 16 | byte(1) << 8 | byte(2);
        for place in 0..4 {
            let digit = DIGITS[bits >> (18 - 6 * place) & 63];
            text.push(if place <= group.len() {
                digit.into()
            } else {
                '='
            });
        }
    }
    text
}

#[test]
fn base64_pads_each_length() {
    let encoded = ["", "f", "fo", "foo", "foob"].map(|text| base64(text.as_bytes()));
    assert_eq!(encoded, ["", "Zg==", "Zm8=", "Zm9v", "Zm9vYg=="]);
}
