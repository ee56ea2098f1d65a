//! Finds a pattern of `lessons/tips.txt` on a line. That file's head describes the patterns.

use super::lines::{Line, is_value};
use crate::syntax::lexer::{Kind, Token};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A line with more tokens is nobody's typing, and would take long to search.
const LONGEST_LINE: usize = 80;

/// What each `$name` stood for.
#[derive(Default)]
pub struct Blanks {
    texts: BTreeMap<String, String>,
}

impl Blanks {
    pub fn fill(&self, text: &str) -> String {
        // Longest first, so that `$a` does not take the start of `$all`.
        let mut names: Vec<&String> = self.texts.keys().collect();
        names.sort_by_key(|name| Reverse(name.len()));
        let mut filled = text.to_owned();
        for name in names {
            filled = filled.replace(name, &self.texts[name]);
        }
        filled
    }
}

/// One word of a pattern.
struct Part<'a> {
    /// The `$name` that remembers what it matched, if any.
    blank: Option<&'a str>,
    /// What it matches, such as `if|while`, `$int` or `...`.
    wanted: &'a str,
}

impl Part<'_> {
    fn read(word: &str) -> Part<'_> {
        if !word.starts_with('$') || word == "$" {
            return Part {
                blank: None,
                wanted: word,
            };
        }
        let (name, wanted) = word.split_once('=').unwrap_or((word, word));
        Part {
            blank: Some(name),
            wanted,
        }
    }
}

/// Adds to `blanks` if the pattern is on the line. A name that is already in them must agree.
pub fn is_on(line: &Line, pattern: &str, blanks: &mut Blanks) -> bool {
    if line.tokens.len() > LONGEST_LINE {
        return false;
    }
    let parts: Vec<Part> = pattern.split_whitespace().map(Part::read).collect();
    (0..=line.tokens.len()).any(|start| fits_from(line, start, &parts, blanks))
}

/// Do the parts fit, one after another, from the token at `start`? If not, `blanks` is unchanged.
fn fits_from(line: &Line, start: usize, parts: &[Part], blanks: &mut Blanks) -> bool {
    let Some((part, later_parts)) = parts.split_first() else {
        return true;
    };
    for end in possible_ends(line, start, part.wanted) {
        let mut new_blank = None;
        if let Some(name) = part.blank {
            let text = text_of(line, &line.tokens[start..end]);
            match blanks.texts.get(name) {
                Some(earlier) if earlier != text => continue,
                Some(_) => {}
                None => {
                    blanks.texts.insert(name.to_owned(), text.to_owned());
                    new_blank = Some(name);
                }
            }
        }
        if fits_from(line, end, later_parts, blanks) {
            return true;
        }
        if let Some(name) = new_blank {
            blanks.texts.remove(name);
        }
    }
    false
}

/// Where something that starts at the token `start` could end, best first.
fn possible_ends(line: &Line, start: usize, wanted: &str) -> Vec<usize> {
    match wanted {
        "..." => (start..=line.tokens.len()).collect(),
        "^" | "$" | "@" if is_at(line, start, wanted) => vec![start],
        "^" | "$" | "@" => Vec::new(),
        _ => match line.tokens.get(start) {
            Some(_) if is_any_value(wanted) => ends_of_value(&line.tokens, start),
            Some(token) if token_fits(token, wanted) => vec![start + 1],
            _ => Vec::new(),
        },
    }
}

/// Is this the line's start (`^`), its end (`$`), or the token that the compiler marks (`@`)?
fn is_at(line: &Line, position: usize, anchor: &str) -> bool {
    match anchor {
        "^" => position == 0,
        "$" => position == line.tokens.len(),
        _ => match (line.tokens.get(position), line.mark) {
            (Some(token), Some(mark)) => token.place().contains(&mark),
            _ => false,
        },
    }
}

fn is_any_value(wanted: &str) -> bool {
    let kinds_of_token = ["$word", "$int", "$decimal", "$text", "$quoted"];
    wanted.starts_with('$') && !kinds_of_token.contains(&wanted)
}

fn token_fits(token: &Token, wanted: &str) -> bool {
    match wanted {
        "$word" => token.kind == Kind::Word && is_value(token),
        "$int" => token.text.bytes().all(|byte| byte.is_ascii_digit()),
        "$decimal" => token.kind == Kind::Number && token.text.contains('.'),
        "$text" => token.kind == Kind::Text,
        "$quoted" => token.kind == Kind::Quoted,
        // The first test is for `||`, which is no list of choices.
        _ => token.text == wanted || wanted.split('|').any(|choice| choice == token.text),
    }
}

/// Where a value that starts here could end, longest first: `a.b(c)[d]`, `a.b(c)`, `a.b`, `a`.
fn ends_of_value(tokens: &[Token], start: usize) -> Vec<usize> {
    let mut ends = Vec::new();
    if start > 0 && [".", "::"].contains(&tokens[start - 1].text) {
        return ends;
    }
    let mut open_brackets = 0;
    let mut at = start;
    while let Some(token) = tokens.get(at) {
        let is_first = at == start;
        if ["(", "["].contains(&token.text) {
            open_brackets += 1;
        } else if open_brackets > 0 {
            if [")", "]"].contains(&token.text) {
                open_brackets -= 1;
            }
        } else if !is_first && [".", "::"].contains(&token.text) && at + 1 < tokens.len() {
            // The name after it belongs to the value too.
            at += 1;
        } else if !(is_first && is_value(token)) {
            break;
        }
        at += 1;
        if open_brackets == 0 {
            ends.push(at);
        }
    }
    ends.reverse();
    ends
}

/// Some of a line's tokens, as the learner typed them.
fn text_of<'a>(line: &Line<'a>, tokens: &[Token]) -> &'a str {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => &line.text[first.start..last.place().end],
        _ => "",
    }
}
