//! Finds what a translation has lost: a blank, some code, a link, a command or its bold type.

use super::english::Entry;
use pulldown_cmark::{Event, Parser, Tag};
use std::collections::BTreeSet;

/// A sentence for the translator, if one of the forms would show wrongly. `plural_forms` are those
/// of the language.
pub fn fault_of(entry: &Entry, forms: &[String], plural_forms: &str) -> Option<String> {
    let form_of = |digit: u8| usize::from(digit - b'0');
    let form_count = plural_forms.bytes().map(form_of).max().unwrap_or(0) + 1;
    if entry.plural.is_some() && forms.len() != form_count {
        return Some(format!(
            "It has {} forms, but the line Plural-Forms gives {form_count}. Correct one of them.",
            forms.len()
        ));
    }
    if forms.iter().any(|form| form.trim().is_empty()) {
        return Some("One of its forms is empty.".into());
    }
    let english = entry.plural.as_deref().unwrap_or(&entry.english);
    for (index, form) in forms.iter().enumerate() {
        let mut wanted = fixed_pieces(english);
        let mut found = fixed_pieces(form);
        // "Two errors" may be one word, with no number in it.
        let is_for_more = plural_forms
            .bytes()
            .skip(3)
            .any(|digit| form_of(digit) == index);
        if entry.plural.is_some() && !is_for_more {
            wanted.remove("{count}");
            found.remove("{count}");
        }
        let mut names = english.split_whitespace().filter_map(name_in);
        let lost = wanted.difference(&found).next().map(String::as_str);
        if let Some(piece) = lost.or_else(|| names.find(|name| !form.contains(name))) {
            return Some(format!(
                "It lacks {piece} from the English. Copy that exactly."
            ));
        }
        if let Some(piece) = found.difference(&wanted).next() {
            return Some(format!("It has {piece}, which the English has not."));
        }
        if bold_parts(form).len() != bold_parts(english).len() {
            return Some("Its bold parts differ. Put ** close round the same words, and leave punctuation outside.".into());
        }
        if form.matches('\n').count() != english.matches('\n').count() {
            return Some("It needs as many line breaks as the English has.".into());
        }
        if form.matches('|').count() != english.matches('|').count() {
            return Some("It needs as many | signs as the English has.".into());
        }
    }
    None
}

/// The words that Markdown shows in bold type.
pub fn bold_parts(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    if text.contains("**") {
        for (event, span) in Parser::new(text).into_offset_iter() {
            if event == Event::Start(Tag::Strong) {
                parts.push(text[span].trim_matches('*'));
            }
        }
    }
    parts
}

/// Its code, blanks, addresses and tags, each as it is written.
fn fixed_pieces(text: &str) -> BTreeSet<String> {
    let mut pieces = BTreeSet::new();
    for code in text.split('`').skip(1).step_by(2) {
        pieces.insert(format!("`{code}`"));
    }
    for (start, end) in [("](", ")"), ("<code>", "</code>"), ("{{", ""), ("}}", "")] {
        for after in text.split(start).skip(1) {
            let inside = after.split_once(end).map_or(after, |(inside, _)| inside);
            pieces.insert(format!("{start}{inside}{end}"));
        }
    }
    for (start, end) in [("{", "}"), ("<", ">"), ("</", ">"), ("$", "")] {
        for after in text.split(start).skip(1) {
            let rest = after.trim_start_matches(is_in_name);
            let name = &after[..after.len() - rest.len()];
            if !name.is_empty() && rest.starts_with(end) {
                pieces.insert(format!("{start}{name}{end}"));
            }
        }
    }
    pieces
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// The word without its punctuation, if it is a command, a flag, a shortcut or a name from code.
fn name_in(word: &str) -> Option<&str> {
    let word = word.trim_start_matches(['(', '"', '*']);
    let length = word.find(|letter| !is_in_name(letter) && !"-+./".contains(letter));
    let name = word[..length.unwrap_or(word.len())].trim_end_matches('.');
    let starts = ["--", "./", "Ctrl+", "Shift+", "Alt+"];
    let is_fixed = name.contains('_') || starts.iter().any(|start| name.starts_with(start));
    is_fixed.then_some(name)
}
