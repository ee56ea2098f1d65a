//! What the class's report and a pupil's own page have in common.

use super::marks::{Answer, Mark, Pupil};
use crate::base::html::{self, BASE_STYLE, escape};
use crate::web::gallery::Player;
use base64::prelude::{BASE64_STANDARD, Engine};

/// Tells an earlier page, which may be replaced, from any other file.
pub const SIGNATURE: &str = "<meta name=\"generator\" content=\"course grade\">";

pub fn document(title: &str, body: &str, player: Option<&Player>) -> String {
    let (scripts, games) = player.map_or(("", ""), |player| (&player.policy, &player.html));
    // The policy is a second guard, should some pupil's text ever go unescaped.
    let head = format!(
        "{SIGNATURE}\n<meta http-equiv=\"Content-Security-Policy\" \
         content=\"default-src 'none'; img-src data: blob:; style-src 'unsafe-inline'; {scripts}\">\n\
         <style>\n{BASE_STYLE}{}</style>",
        include_str!("report.css")
    );
    html::document(title, &head, &format!("{body}{games}"))
}

/// A sign as well as a colour, for paper and for colour-blind readers.
pub fn badge(tag: &str, mark: Mark) -> String {
    let (class, sign) = match mark {
        Mark::Passed => ("passed", '✓'),
        Mark::Identical => ("identical", '='),
        Mark::NotYet => ("not-yet", '✗'),
        Mark::DoesNotBuild => ("does-not-build", '!'),
        Mark::Unmarked => ("problem", '?'),
        Mark::NotStarted => ("not-started", '·'),
    };
    let shape = if tag == "span" { "sign " } else { "" };
    format!(
        "<{tag} class=\"{shape}{class}\" title=\"{}\">{sign}</{tag}>",
        mark.words()
    )
}

pub fn name(pupil: &Pupil) -> String {
    format!("<bdi>{}</bdi>", escape(&pupil.name))
}

pub fn picture(png: &[u8], words: &str) -> String {
    format!(
        "<img alt=\"{}\" src=\"data:image/png;base64,{}\">",
        escape(words),
        BASE64_STANDARD.encode(png)
    )
}

/// A program's mark, its verdict, and its code, which is folded away.
pub fn answer(answer: &Answer, has_picture: bool) -> String {
    let Answer { name, mark, .. } = answer;
    let words = if *mark == Mark::Unmarked {
        "not marked"
    } else {
        mark.words()
    };
    let mut html = format!(
        "<p>{} <code>{}</code>: {words}</p>\n",
        badge("span", *mark),
        escape(name)
    );
    if answer.is_earlier {
        html += "<p><small>This is the version that passed. The file was changed after that.</small></p>\n";
    }
    if mark.is_failure() {
        html += &format!("<pre>{}</pre>\n", escape(answer.feedback.trim_end()));
    }
    if let Some(png) = answer.picture.as_ref().filter(|_| has_picture) {
        let words = if mark.is_failure() {
            "The frame where it went wrong"
        } else {
            "The game, after one second"
        };
        html += &format!(
            "<figure class=\"frame\">{}<figcaption>{words}</figcaption></figure>\n",
            picture(png, words)
        );
    }
    for (path, bytes) in answer
        .sources
        .iter()
        .filter(|(path, _)| path.ends_with(".rs"))
    {
        let source = arcade::internal::decode(bytes);
        let lines: String = (1..)
            .zip(source.lines())
            .map(|(number, line)| format!("{number:4}  {line}\n"))
            .collect();
        html += &format!(
            "<details><summary>{}</summary><pre class=\"code\">{}</pre></details>\n",
            escape(path),
            escape(&lines)
        );
    }
    html
}
