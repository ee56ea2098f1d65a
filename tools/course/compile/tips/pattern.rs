//! Finds a pattern of `lessons/tips.txt` among tokens. docs/writing-tips.md describes the patterns.

use super::blanks::{Blank, Blanks};
use super::code::{Code, is_closing, is_value};
use super::spelling::{has_same_letters, is_slip};
use super::values::{end_of_item, ends_of_value};
use crate::syntax::lexer::Kind;
use std::cell::Cell;

/// How many tokens `...` and `....` may pass over.
const LONGEST_GAP: usize = 400;
/// So many ways to fit are enough for the conditions that follow to choose from.
pub const MOST_FITS: usize = 24;

pub struct Pattern<'a> {
    parts: Vec<Part<'a>>,
}

/// One word of a pattern.
struct Part<'a> {
    /// The blank that remembers what it matched, if any.
    name: Option<&'a str>,
    /// What it matches, such as `if|while`, `INT` or `...`.
    wanted: &'a str,
}

impl<'a> Pattern<'a> {
    pub fn read(text: &'a str) -> Pattern<'a> {
        let mut parts = Vec::new();
        for word in text.split_whitespace() {
            let named = word
                .strip_prefix('$')
                .filter(|rest| rest.starts_with(|letter: char| letter.is_ascii_lowercase()));
            parts.push(match named {
                None => Part {
                    name: None,
                    wanted: word,
                },
                Some(rest) => {
                    let (name, wanted) = rest.split_once('=').unwrap_or((rest, usual_kind(rest)));
                    Part {
                        name: Some(name),
                        wanted,
                    }
                }
            });
        }
        Pattern { parts }
    }

    pub fn has_mark(&self) -> bool {
        self.parts.iter().any(|part| part.wanted == "@")
    }
}

/// What a blank matches if the pattern does not say.
fn usual_kind(name: &str) -> &'static str {
    match name {
        "word" | "name" | "type" => "WORD",
        "int" => "INT",
        "decimal" => "DECIMAL",
        "text" => "TEXT",
        "quoted" => "QUOTED",
        _ => "VALUE",
    }
}

/// A text to look in.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub code: &'a Code<'a>,
    /// The number of the learner's file, if it is one.
    pub file: Option<usize>,
    /// The position of `@`.
    pub mark: Option<usize>,
    /// The position at which a fit must end, if that matters.
    pub end: Option<usize>,
    /// The steps that are left for this mistake, so that no file can make the search slow.
    pub steps_left: &'a Cell<usize>,
}

impl Search<'_> {
    /// The blanks of each way in which the pattern fits, from one of these positions.
    pub fn fits(
        &self,
        pattern: &Pattern,
        starts: impl IntoIterator<Item = usize>,
        blanks: &Blanks,
    ) -> Vec<Blanks> {
        let mut fits = Vec::new();
        for start in starts {
            self.add_fits(&pattern.parts, start, blanks, &mut fits);
        }
        fits
    }

    fn add_fits(&self, parts: &[Part], at: usize, blanks: &Blanks, fits: &mut Vec<Blanks>) {
        if fits.len() >= MOST_FITS || self.steps_left.get() == 0 {
            return;
        }
        self.steps_left.set(self.steps_left.get() - 1);
        let Some((part, later_parts)) = parts.split_first() else {
            if self.end.is_none_or(|end| end == at) {
                fits.push(blanks.clone());
            }
            return;
        };
        let is_before_mark = parts.iter().any(|part| part.wanted == "@");
        if is_before_mark && self.mark.is_none_or(|mark| at > mark) {
            return;
        }

        // A blank that is known already stands for the same tokens again.
        if let Some(known) = part.name.and_then(|name| blanks.get(name)) {
            if let Some(end) = self.end_of_same(known, at) {
                self.add_fits(later_parts, end, blanks, fits);
            }
            return;
        }
        for end in self.possible_ends(at, part.wanted, blanks) {
            let Some(name) = part.name else {
                self.add_fits(later_parts, end, blanks, fits);
                continue;
            };
            let mut more = blanks.clone();
            more.set(name, Blank::of(self.code, self.file, at..end));
            self.add_fits(later_parts, end, &more, fits);
        }
    }

    fn end_of_same(&self, blank: &Blank, start: usize) -> Option<usize> {
        let mut pairs = (start..).zip(&blank.tokens);
        let is_same = pairs.all(|(position, text)| self.code.at(position) == text);
        is_same.then_some(start + blank.tokens.len())
    }

    /// Where something that starts at the token `start` could end, best first.
    fn possible_ends(&self, start: usize, wanted: &str, blanks: &Blanks) -> Vec<usize> {
        let code = self.code;
        match wanted {
            "..." => self.ends_of_gap(start),
            "...." => self.ends_of_deep_gap(start),
            "VALUE" => ends_of_value(code, start),
            "ITEM" => match end_of_item(code, start) {
                end if end > start => vec![end],
                _ => Vec::new(),
            },

            _ => {
                let choices = wanted.split('|');
                let ends = choices.filter_map(|choice| self.end_of_choice(start, choice, blanks));
                ends.collect()
            }
        }
    }

    fn end_of_choice(&self, at: usize, choice: &str, blanks: &Blanks) -> Option<usize> {
        let code = self.code;
        match choice {
            "@" => return (self.mark == Some(at)).then_some(at),
            "^" => return code.starts_statement(at).then_some(at),
            "$" => return ["", ";", "}"].contains(&code.at(at)).then_some(at),
            "NEWLINE" => return code.starts_line(at).then_some(at),
            "NOTHING" => return Some(at),
            "BLOCK" => return (code.at(at) == "{").then(|| code.after_group(at)),
            "ARRAY" => return (code.at(at) == "[").then(|| code.after_group(at)),
            "TUPLE" => return (code.at(at) == "(").then(|| code.after_group(at)),
            _ => {}
        }
        if let Some(name) = choice.strip_prefix('$') {
            return self.end_of_same(blanks.get(name)?, at);
        }
        let token = code.tokens.get(at)?;
        let is_name = token.kind == Kind::Word && is_value(token);
        let fits = match choice {
            "WORD" => is_name,
            "CAPITAL" => is_name && token.text.starts_with(char::is_uppercase),
            "INT" => token.kind == Kind::Number && !token.text.contains(['.', 'f', 'i', 'u', 'e']),
            "DECIMAL" => token.kind == Kind::Number && token.text.contains('.'),
            "TEXT" => token.kind == Kind::Text,
            "QUOTED" => token.kind == Kind::Quoted,
            "OR" => token.text == "||",
            "BAR" => token.text == "|",
            "CARET" => token.text == "^",
            "LONG" => is_name && token.text.len() >= 3,
            "SIMILAR" => is_name && is_slip(marked_name(blanks)?, token.text),
            "SAME_LETTERS" => is_name && has_same_letters(marked_name(blanks)?, token.text),
            _ => token.text == choice,
        };
        fits.then_some(at + 1)
    }

    /// `...` passes over whole brackets, and stays in its statement.
    fn ends_of_gap(&self, start: usize) -> Vec<usize> {
        let code = self.code;
        let mut ends = vec![start];
        let mut at = start;
        while at < code.tokens.len().min(start + LONGEST_GAP) {
            let ends_statement = [";", "{"].contains(&code.at(at)) && !code.is_in_value(at);
            if ends_statement || is_closing(code.at(at)) {
                break;
            }
            at = code.after_group(at);
            ends.push(at);
        }
        ends
    }

    /// `....` may end anywhere up to the end of the bracket that it starts in.
    fn ends_of_deep_gap(&self, start: usize) -> Vec<usize> {
        let code = self.code;
        let mut last = start;
        while last < code.tokens.len() && !is_closing(code.at(last)) {
            last = code.after_group(last);
        }
        (start..=last.min(start + LONGEST_GAP)).collect()
    }
}

/// The last token of the mark, which is its name if it marks a path.
fn marked_name(blanks: &Blanks) -> Option<&String> {
    blanks.get("marked")?.tokens.last()
}
