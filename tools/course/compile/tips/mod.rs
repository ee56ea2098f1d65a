//! Finds what a learner probably meant, in the table `lessons/tips.txt`.
//!
//! A tip is chosen by the error's code, the Rust names that it quotes, and the learner's own
//! source. The compiler's English is never read, so a newer compiler may reword it.

mod pattern;
mod tokens;

use super::diagnostic::{Diagnostic, Tip};
use pattern::{Blanks, Line};
use tokens::Token;

/// One mistake: its `field: value` lines.
struct Entry<'a>(Vec<(&'a str, &'a str)>);

impl Entry<'_> {
    fn all(&self, field: &str) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(move |(name, _)| *name == field)
            .map(|(_, value)| *value)
    }

    /// A field that is given must hold in one of its lines.
    fn allows(&self, field: &str, holds: impl FnMut(&str) -> bool) -> bool {
        self.all(field).next().is_none() || self.all(field).any(holds)
    }
}

/// The first entry that fits. `source` is the file that the diagnostic points into.
pub fn find(table: &str, diagnostic: &Diagnostic, source: &str) -> Option<Tip> {
    let mark = diagnostic.marks.first()?;
    let (tokens, texts): (_, Vec<&str>) = (tokens::of(source), source.lines().collect());
    let lines: Vec<Line> = tokens
        .chunk_by(|a, b| a.line == b.line)
        .map(|tokens| {
            let text = texts[tokens[0].line - 1];
            let start = text.char_indices().nth(mark.column - 1).map(|(at, _)| at);
            Line {
                text,
                tokens,
                mark: start.filter(|_| tokens[0].line == mark.line),
            }
        })
        .collect();
    let (before, rest) =
        lines.split_at(lines.partition_point(|line| line.tokens[0].line < mark.line));
    let marked = rest.first().filter(|line| line.tokens[0].line == mark.line);
    let (names, code) = (
        diagnostic.names(),
        diagnostic.code.as_deref().unwrap_or("syntax"),
    );

    table.split("\n== ").skip(1).find_map(|text| {
        let entry = Entry(
            text.lines()
                .filter_map(|line| line.split_once(": "))
                .collect(),
        );
        let mut blanks = Blanks::new();
        let on = |line: Option<&Line>, pattern: &str, blanks: &mut Blanks| {
            line.is_some_and(|line| line.has(pattern, blanks))
        };
        let fits = entry.allows("when", |codes| {
            codes.split(' ').any(|wanted| wanted == code)
        }) && entry.allows("names", |wanted| quotes(&names, wanted))
            && entry.allows("code", |pattern| on(marked, pattern, &mut blanks))
            && entry.allows("before", |pattern| on(before.last(), pattern, &mut blanks))
            && entry.allows("above", |pattern| {
                in_scope(before).any(|line| line.has(pattern, &mut blanks))
            })
            && entry.allows("file", |pattern| {
                lines.iter().any(|line| line.has(pattern, &mut blanks))
            })
            && !entry
                .all("unless")
                .any(|pattern| on(marked, pattern, &mut blanks));
        // Longest first, so that `$a` does not take the start of `$all`.
        blanks.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        let fill = |text: &str| {
            blanks.iter().fold(text.to_owned(), |text, (name, value)| {
                text.replace(name, value)
            })
        };
        fits.then(|| Tip {
            words: fill(&entry.all("tip").collect::<Vec<_>>().join(" ")),
            rust: entry.all("rust").map(fill).collect(),
            keeps_help: entry.all("help").next().is_some(),
        })
    })
}

/// Does the error quote these names, in this order? `Vec<*` is any name that starts so.
fn quotes(names: &[&str], wanted: &str) -> bool {
    if let Some(wanted) = wanted.strip_prefix("^ ") {
        return quotes(&names[..names.len().min(1)], wanted);
    }
    let mut names = names.iter().map(|name| name.replace(' ', ""));
    wanted.split(' ').all(|choices| {
        names.any(|name| {
            choices
                .split('|')
                .any(|choice| match choice.strip_suffix('*') {
                    Some(start) => name.starts_with(start),
                    None => {
                        name == choice
                            || choice
                                .strip_prefix('*')
                                .is_some_and(|end| name.ends_with(end))
                    }
                })
        })
    })
}

/// The lines above, nearest first, up to the function's first. Blocks that have closed are left out.
fn in_scope<'a>(before: &'a [Line<'a>]) -> impl Iterator<Item = &'a Line<'a>> {
    let has = |line: &Line, text: &str| {
        line.tokens
            .iter()
            .filter(|token: &&Token| token.text == text)
            .count()
    };
    let start = before
        .iter()
        .rposition(|line| has(line, "fn") > 0)
        .unwrap_or(0);
    let mut depth = 0;
    before[start..].iter().rev().filter(move |line| {
        let was_inside = depth > 0;
        depth = (depth + has(line, "}")).saturating_sub(has(line, "{"));
        !was_inside
    })
}
