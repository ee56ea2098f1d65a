//! Puts a page of the core course, or a diagram, into the current language.

use super::anchor::Anchors;
use super::markdown;
use crate::base::html::escape;
use crate::base::messages::wrapped;
use crate::language::core_pages::{FRONT_PAGES, GLOSSARY};
use crate::language::paragraphs::{self, Paragraph};
use crate::language::{FOLDER, notice, recognise};
use arcade::internal::direction::{
    has_right_to_left_letter, with_direction_marks, without_direction_marks,
};
use arcade::internal::language::{self, Language};
use arcade::internal::message;
use pulldown_cmark::Event;

const TIP_LABEL: &str = "tip: ";
/// What stands under a tip's first line has this indent, unless it is an example.
const TIP_INDENT: &str = "     ";

/// `path` is the file that the Markdown is from.
pub fn page(path: &str, text: &str) -> String {
    let language = language::current();
    let mut anchors = Anchors::default();
    let translated = paragraphs::replaced(text, paragraphs::in_markdown(text), |paragraph| {
        let mut words = words_of(&language, path, text, paragraph);
        // A heading keeps its English anchor, so that one link works in every language.
        if paragraph.is_heading {
            let as_heading = format!("# {}", paragraph.english);
            let events: Vec<Event> = markdown::parser(&as_heading).collect();
            words += &format!(" {{#{}}}", anchors.name(&markdown::plain_text(&events)));
        }
        Some(words)
    });
    let translated = with_quoted_output(&translated);
    match translated.split_once('\n') {
        Some((title, rest)) if path == FRONT_PAGES[0] => {
            format!("{title}\n\n{}\n{rest}", warning())
        }
        _ => translated,
    }
}

fn words_of(language: &Language, path: &str, text: &str, paragraph: &Paragraph) -> String {
    let english = &paragraph.english;
    let Some(words) = language.find(english, None) else {
        return format!("<span lang=\"en\" dir=\"ltr\">{english}</span>");
    };
    // A line break would end a table's row.
    let words = words.replace('\n', " ");
    let before = &text[..paragraph.place.start];
    let is_term = before.ends_with("\n| ") && !is_in_head_of_table(&text[paragraph.place.end..]);
    if path == GLOSSARY && is_term && words.to_lowercase() != english.to_lowercase() {
        format!("{words} ({english})")
    } else if before.ends_with("<summary>") && language.is_right_to_left() {
        // This is HTML, so `Article` does not see its words.
        let pieces = words.split_inclusive("</code>").map(|piece| {
            let (sentence, code) = piece.split_at(piece.find("<code>").unwrap_or(piece.len()));
            with_direction_marks(sentence) + code
        });
        pieces.collect()
    } else {
        words
    }
}

fn is_in_head_of_table(after: &str) -> bool {
    after
        .lines()
        .nth(1)
        .is_some_and(|line| line.starts_with("|-"))
}

fn warning() -> String {
    let how_to_correct = message!(
        "If you find a mistake, tell your teacher, or correct it yourself: open {file} in the \
         course's folder with the free program Poedit. [A page in English](../docs/translating.md) \
         has the steps.",
        file = format!("`{FOLDER}/{}.po`", language::current().code)
    );
    without_direction_marks(&format!("> {} {how_to_correct}\n", notice()))
}

/// A lesson quotes what the course prints. The reader should find the words that they will see.
fn with_quoted_output(markdown: &str) -> String {
    let mut result = String::new();
    let mut is_in_output = false;
    let mut lines = markdown.lines().peekable();
    while let Some(line) = lines.next() {
        let mut shown = vec![line.to_owned()];
        if line.starts_with("```") {
            is_in_output = line == "```text";
        } else if is_in_output && let Some(start) = line.strip_prefix(TIP_LABEL) {
            let mut tip = start.to_owned();
            while let Some(more) = lines.next_if(|next| goes_on_with(&tip, next)) {
                tip += &format!(" {}", more.trim());
            }
            shown = wrapped(TIP_LABEL, &recognised(&tip));
        } else if is_in_output && line.trim().contains(' ') {
            shown = vec![recognised(line)];
        }
        let is_turned = is_in_output && has_right_to_left_letter(&shown.concat());
        for line in shown {
            if is_turned {
                let words = line.trim_start_matches(TIP_LABEL).trim_start();
                result += &line[..line.len() - words.len()];
                result += &right_to_left(words);
            } else {
                result += &line;
            }
            result.push('\n');
        }
    }
    result
}

fn recognised(english: &str) -> String {
    without_direction_marks(&recognise::in_current_language(english))
}

/// After the tip's last full stop, a line that ends with a colon leads to the changed code.
fn goes_on_with(tip: &str, line: &str) -> bool {
    let words = line.strip_prefix(TIP_INDENT).unwrap_or(" ");
    let leads_to_code = tip.ends_with('.') && words.ends_with(':');
    !words.starts_with(' ') && !leads_to_code
}

/// For a place whose own direction is from left to right.
fn right_to_left(words: &str) -> String {
    format!("\u{2067}{}\u{2069}", with_direction_marks(words))
}

/// `svg` is the text of its file.
pub fn diagram(svg: &str) -> String {
    let language = language::current();
    paragraphs::replaced(svg, paragraphs::in_diagram(svg), |label| {
        let words = language.find(&label.english, None)?;
        if has_right_to_left_letter(words) {
            return Some(escape(&right_to_left(words)));
        }
        Some(escape(words))
    })
}
