//! A learner's file as lines of tokens, so that no tip is fooled by a string or a comment.

use crate::compile::diagnostic::Mark;
use crate::syntax::lexer::{self, Kind, Language, Token};

/// Words that can stand right beside a value, and are none.
const KEYWORDS: [&str; 10] = [
    "if", "in", "let", "mut", "while", "return", "else", "for", "as", "not",
];

pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// Their places are bytes of `text`.
    pub tokens: Vec<Token<'a>>,
    /// The byte at which the compiler's mark starts, if it is on this line.
    pub mark: Option<usize>,
}

impl Line<'_> {
    /// How many of its tokens are this one.
    pub fn count(&self, text: &str) -> usize {
        self.tokens
            .iter()
            .filter(|token| token.text == text)
            .count()
    }
}

/// The lines that have code on them.
pub fn of<'a>(source: &'a str, mark: &Mark) -> Vec<Line<'a>> {
    // The compiler does not count a byte order mark as a column.
    let source = source.trim_start_matches('\u{feff}');
    let all_tokens = lexer::tokens(source, Language::LearnersRust);
    let mut tokens_left = all_tokens.into_iter().peekable();
    let mut lines = Vec::new();
    let mut line_start = 0;
    for (index, text) in source.split_inclusive('\n').enumerate() {
        let mut line = Line {
            number: index + 1,
            text,
            tokens: Vec::new(),
            mark: None,
        };
        let line_end = line_start + text.len();
        while let Some(token) = tokens_left.next_if(|token| token.start < line_end) {
            // A string of several lines counts only on its first.
            let first_line = token.text.lines().next().unwrap_or_default();
            line.add(Token {
                kind: token.kind,
                text: first_line,
                start: token.start - line_start,
            });
        }
        if line.number == mark.line {
            line.mark = text.char_indices().nth(mark.column - 1).map(|(at, _)| at);
        }
        if !line.tokens.is_empty() {
            lines.push(line);
        }
        line_start = line_end;
    }
    lines
}

impl<'a> Line<'a> {
    /// A comment is left out, unless its `//` was meant as Python's division.
    fn add(&mut self, token: Token<'a>) {
        if token.kind != Kind::Comment {
            self.tokens.push(token);
            return;
        }
        let Some(rest) = token.text.strip_prefix("//") else {
            return;
        };
        let mut after = lexer::tokens(rest, Language::LearnersRust);
        after.retain(|token| token.kind != Kind::Comment);
        if is_division(&self.tokens, &after) {
            let slashes = Token {
                kind: Kind::Sign,
                text: "//",
                start: token.start,
            };
            self.tokens.push(slashes);
            for mut hidden in after {
                hidden.start += slashes.place().end;
                self.tokens.push(hidden);
            }
        }
    }
}

/// A division has a value before it, and the rest of a statement after it. A comment has words
/// side by side.
fn is_division(before: &[Token], after: &[Token]) -> bool {
    let (Some(previous), Some(last)) = (before.last(), after.last()) else {
        return false;
    };
    let follows_value = is_value(previous) || [")", "]"].contains(&previous.text);
    let ends_as_code = [";", "{", ",", ")"].contains(&last.text);
    let is_prose = after.windows(2).any(|pair| pair.iter().all(is_value));
    follows_value && ends_as_code && !is_prose
}

pub fn is_value(token: &Token) -> bool {
    match token.kind {
        Kind::Number | Kind::Text | Kind::Quoted => true,
        Kind::Word => !KEYWORDS.contains(&token.text),
        // A mark that is not closed is most often the apostrophe of "don't".
        Kind::Sign => token.text == "'",
        Kind::Comment => false,
    }
}
