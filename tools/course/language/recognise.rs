//! Translates our own English after its blanks have been filled.
//!
//! That is needed where only the finished words exist: a game speaks English in lockstep, whoever
//! checks it, and a lesson quotes what the terminal prints.

use arcade::internal::language::{self, Language};

/// An entry with blanks needs this many letters of its own. With fewer, it would fit by chance.
const FEWEST_OWN_LETTERS: usize = 10;
/// Our messages are shorter. It bounds the work on whatever a game prints.
const LONGEST_LINE: usize = 2000;

/// An entry that some words start with.
struct Fit<'a> {
    english: &'a str,
    /// Each blank as the entry writes it, and the words in its place.
    blanks: Vec<(&'a str, &'a str)>,
    rest: &'a str,
    own_letters: usize,
}

/// The text in the current language. Each line is read from its start, one message after another. From
/// the first words that are not ours, it stays as it is.
pub fn in_current_language(text: &str) -> String {
    translated_text(&language::current(), text)
}

/// The other way round, for what a game has said in the current language.
#[cfg(feature = "teacher")]
pub fn back_in_english(text: &str) -> String {
    let mut backwards = Language::english();
    for (english, forms) in &language::current().entries {
        for form in forms {
            // Two entries may have one translation. Every run must choose the same of them.
            let known = backwards.entries.entry(form.clone()).or_default();
            known.push(english.clone());
            known.sort();
        }
    }
    let unmarked = arcade::internal::direction::without_direction_marks(text);
    // A game writes this label in every language.
    match unmarked.strip_prefix("error: ") {
        Some(words) => format!("error: {}", translated_text(&backwards, words)),
        None => translated_text(&backwards, &unmarked),
    }
}

fn translated_text(language: &Language, text: &str) -> String {
    let lines = text.split('\n').map(|line| translated_line(language, line));
    lines.collect::<Vec<String>>().join("\n")
}

fn translated_line(language: &Language, line: &str) -> String {
    let mut result = String::new();
    let mut rest = line;
    while line.len() <= LONGEST_LINE
        && let words = rest.trim_start()
        && let Some(fit) = best_fit(language, words)
    {
        result += &rest[..rest.len() - words.len()];
        result += &filled(language, &fit);
        rest = fit.rest;
    }
    result + rest
}

fn best_fit<'a>(language: &'a Language, words: &'a str) -> Option<Fit<'a>> {
    let entries = language.entries.keys();
    let fits = entries.filter_map(|english| fit_of(english, words));
    fits.max_by_key(|fit| (fit.own_letters, fit.english))
}

fn fit_of<'a>(english: &'a str, words: &'a str) -> Option<Fit<'a>> {
    // Most entries fail here, which is quick.
    if !english.starts_with(['{', '$']) && english.bytes().next() != words.bytes().next() {
        return None;
    }
    let (first, mut blank, mut template) = split_at_blank(english);
    let mut fit = Fit {
        english,
        blanks: Vec::new(),
        rest: words.strip_prefix(first)?,
        own_letters: first.len(),
    };
    while !blank.is_empty() {
        let (own, next_blank, after) = split_at_blank(template);
        let length = match (own, next_blank) {
            ("", "") => fit.rest.len(),
            // The full stop in `smiley.png` ends no sentence.
            (_, "") => {
                let mut places = fit.rest.match_indices(own).map(|(place, _)| place);
                places.find(|place| is_at_gap(&fit.rest[place + own.len()..]))?
            }
            _ => fit.rest.find(own)?,
        };
        fit.blanks.push((blank, &fit.rest[..length]));
        fit.rest = &fit.rest[length + own.len()..];
        fit.own_letters += own.len();
        (blank, template) = (next_blank, after);
    }
    let is_sentence = english.ends_with(['.', '?', '!', ':', '؟']) && is_at_gap(fit.rest);
    // A lone word, such as "empty", may well be the learner's own.
    let is_sure = if fit.blanks.is_empty() {
        is_sentence
    } else {
        fit.own_letters >= FEWEST_OWN_LETTERS && (is_sentence || fit.rest.is_empty())
    };
    is_sure.then_some(fit)
}

fn is_at_gap(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(' ')
}

/// The words before the first `{blank}` or `$blank`, that blank, and what follows it.
fn split_at_blank(template: &str) -> (&str, &str, &str) {
    for (start, sign) in template.match_indices(['{', '$']) {
        let name = &template[start + 1..];
        let is_in_name =
            |letter: char| letter.is_ascii_lowercase() || (letter == '_' && sign == "{");
        let after_name = name.trim_start_matches(is_in_name);
        let after = if sign == "{" {
            after_name.strip_prefix('}')
        } else {
            Some(after_name)
        };
        if let Some(after) = after.filter(|_| after_name.len() < name.len()) {
            let (before, blank) = template[..template.len() - after.len()].split_at(start);
            return (before, blank, after);
        }
    }
    (template, "", "")
}

fn filled(language: &Language, fit: &Fit) -> String {
    let value_of = |wanted: &str| {
        let blank = fit.blanks.iter().find(|(blank, _)| *blank == wanted);
        blank.map(|(_, value)| *value)
    };
    let count = value_of("{count}").and_then(|count| count.parse().ok());
    let mut template = language.find(fit.english, count).unwrap_or(fit.english);
    let mut text = String::new();
    while !template.is_empty() {
        let (own, blank, after) = split_at_blank(template);
        let value = value_of(blank).unwrap_or(blank);
        // Several words may be a label of ours, such as "a picture". One may be a learner's name.
        let label = language.find(value, None).filter(|_| value.contains(' '));
        text.extend([own, label.unwrap_or(value)]);
        template = after;
    }
    language.finished(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_messages_are_found_and_other_words_stay() {
        let mut language = Language::default();
        for (english, other) in [
            ("the game cannot find {file}.", "{file} fehlt."),
            ("Did you mean \"{choice}\"?", "Vielleicht {choice}?"),
            ("`$name` is a field, not {kind}.", "Nicht {kind}: `$name`."),
            ("a picture", "ein Bild"),
            ("{a}: {b}", "{b}: {a}"),
        ] {
            language.entries.insert(english.into(), vec![other.into()]);
        }
        for (line, expected) in [
            (
                "  the game cannot find a.png. Did you mean \"b\"? More: words.",
                "  a.png fehlt. Vielleicht b? More: words.",
            ),
            ("`x_1` is a field, not a picture.", "Nicht ein Bild: `x_1`."),
            ("a picture of mine", "a picture of mine"),
            ("a picture", "a picture"),
            ("", ""),
        ] {
            assert_eq!(translated_line(&language, line), expected);
        }
    }
}
