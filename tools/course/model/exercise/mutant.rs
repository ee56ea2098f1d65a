//! Small changes to a solution, for `prove --audit`. A check should catch each that matters.

use super::tokens;
use std::ops::Range;

/// What a sign with a space on each side may become. Any other `<` or `*` is not arithmetic.
const SWAPS: [(&str, &[&str]); 16] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", "=="]),
    (">", &[">=", "<"]),
    (">=", &[">", "=="]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["/"]),
    ("/", &["*"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("*=", &["/="]),
];

pub struct Mutant {
    pub source: String,
    /// The line before and after the change.
    pub old: String,
    pub new: String,
}

/// Every mutant of these lines, which are counted from 0.
pub fn all(source: &str, lines: &[usize]) -> Vec<Mutant> {
    let places = tokens::places(source);
    let words = tokens::texts(source, &places);
    let mut mutants = Vec::new();
    let (mut line, mut counted) = (0, 0);
    for (at, place) in places.iter().enumerate() {
        line += source[counted..place.start].matches('\n').count();
        counted = place.start;
        if !lines.contains(&line) {
            continue;
        }
        for new in replacements(source, place) {
            mutants.push(mutant(source, place.clone(), &new));
        }
        if let Some(length) = statement(&words[at.max(1) - 1..]) {
            let end = places[at + length - 1].end;
            mutants.push(mutant(source, place.start..end, "/* dropped */"));
        }
    }
    mutants
}

fn replacements(source: &str, place: &Range<usize>) -> Vec<String> {
    let (before, word, after) = (
        &source[..place.start],
        &source[place.clone()],
        &source[place.end..],
    );
    let is_spaced = before.ends_with(' ') && after.starts_with([' ', '\n']);
    let is_constant = word.len() > 2
        && word.bytes().all(|it| it.is_ascii_uppercase() || it == b'_')
        && !before.ends_with("::")
        && !after.starts_with([':', '.']);
    match (word, SWAPS.iter().find(|(sign, _)| *sign == word)) {
        (_, Some((_, others))) if is_spaced => others.iter().map(|it| it.to_string()).collect(),
        ("-" | "!", _) if before.ends_with([' ', '(']) => vec![String::new()],
        ("true", _) => vec!["false".into()],
        ("false", _) => vec!["true".into()],
        _ if word.starts_with(|it: char| it.is_ascii_digit()) => match word.parse::<f64>() {
            Ok(number) if word.contains('.') => vec![format!("{:?}", number + 1.0)],
            Ok(number) => vec![(number + 1.0).to_string()],
            Err(_) => Vec::new(),
        },
        // Doubling needs no literal, whose type is not known here.
        _ if is_constant => vec![format!("({word} + {word})")],
        _ => Vec::new(),
    }
}

/// The number of words in a simple statement, if one begins after the first of these.
fn statement(words: &[&str]) -> Option<usize> {
    let [";" | "{" | "}", first, ..] = words else {
        return None;
    };
    if [
        "let", "const", "if", "else", "for", "while", "loop", "match", "fn",
    ]
    .contains(first)
    {
        return None;
    }
    let mut depth = 0;
    let end = words[1..].iter().position(|word| {
        depth += i32::from(["(", "[", "{"].contains(word));
        depth -= i32::from([")", "]", "}"].contains(word));
        depth < 0 || (depth == 0 && *word == ";")
    })?;
    (depth == 0 && end > 0).then_some(end + 1)
}

fn mutant(source: &str, place: Range<usize>, new: &str) -> Mutant {
    let start = source[..place.start].rfind('\n').map_or(0, |at| at + 1);
    let line = |text: &str| {
        text[start..]
            .lines()
            .next()
            .unwrap_or_default()
            .trim()
            .to_owned()
    };
    let mut changed = source.to_owned();
    changed.replace_range(place, new);
    Mutant {
        old: line(source),
        new: line(&changed),
        source: changed,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_given_lines_change_and_each_in_one_place() {
        let source =
            "fn f(v: Vec<u8>) {\n  a = 1;\n  if !b && c < TOP { // 2 + 2\n    d += -0.5;\n  }\n}\n";
        let found = Vec::from_iter(
            super::all(source, &[0, 2, 3, 4])
                .into_iter()
                .map(|it| it.new),
        );
        let wanted = [
            "if b && c < TOP { // 2 + 2",
            "if !b || c < TOP { // 2 + 2",
            "if !b && c <= TOP { // 2 + 2",
            "if !b && c > TOP { // 2 + 2",
            "if !b && c < (TOP + TOP) { // 2 + 2",
            "/* dropped */",
            "d -= -0.5;",
            "d = -0.5;",
            "d += 0.5;",
            "d += -1.5;",
        ];
        assert_eq!(found, wanted);
    }
}
