//! Splits any text into words, numbers, strings, comments and signs. It never fails.

use std::ops::Range;

/// Two signs that count as one.
const PAIRS: [&str; 15] = [
    "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "%=", "..",
];
/// The pairs of other languages, which a learner may type by habit.
const FOREIGN_PAIRS: [&str; 5] = ["**", "++", "--", "<>", ":="];
/// How far to look for the end of `'text'`. Without a limit, a line of marks would be slow to read.
const LONGEST_QUOTATION: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Python,
    /// Rust by someone who knows Python, and may write `'text'` or `**`.
    LearnersRust,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string in double quotation marks. If it is never closed, it takes all that follows.
    Text,
    /// Something in single quotation marks.
    Quoted,
    Comment,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The byte of the source at which it starts.
    pub start: usize,
}

impl Token<'_> {
    pub fn place(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// What a string holds. Of the escapes, only those for spaces and signs are understood.
    pub fn contents(&self) -> String {
        let (prefix, rest) = self.text.split_once('"').unwrap_or_default();
        let (inside, _) = rest.rsplit_once('"').unwrap_or((rest, ""));
        if prefix.contains('r') {
            return inside.to_owned();
        }
        let mut contents = String::new();
        let mut letters = inside.chars();
        while let Some(letter) = letters.next() {
            if letter != '\\' {
                contents.push(letter);
                continue;
            }
            match letters.next() {
                Some('n') => contents.push('\n'),
                Some('r') => contents.push('\r'),
                Some('t') => contents.push('\t'),
                Some(escaped) => contents.push(escaped),
                None => {}
            }
        }
        contents
    }
}

/// All of a source but its spaces.
pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = source.trim_start_matches(is_space);
    while !rest.is_empty() {
        let (kind, length) = first_token(rest, tokens.last(), language);
        tokens.push(Token {
            kind,
            text: &rest[..length],
            start: source.len() - rest.len(),
        });
        rest = rest[length..].trim_start_matches(is_space);
    }
    tokens
}

/// The tokens of Rust source, without its comments.
pub fn code(source: &str) -> Vec<Token<'_>> {
    let mut code = tokens(source, Language::Rust);
    code.retain(|token| token.kind != Kind::Comment);
    code
}

/// Code of several lines loses its comments and its indents.
pub fn on_one_line(source: &str) -> String {
    if !source.contains('\n') {
        return source.to_owned();
    }
    let mut text = String::new();
    let mut end_of_last = 0;
    for token in code(source) {
        if token.start > end_of_last && token.text != "." {
            text.push(' ');
        }
        text += token.text;
        end_of_last = token.place().end;
    }
    text.replace('\n', " ")
}

/// Is this whole word anywhere in the text, even in a comment? It is a quick way to find that a
/// file need not be read closely.
pub fn mentions(source: &str, word: &str) -> bool {
    source.match_indices(word).any(|(start, _)| {
        let before = &source[..start];
        let after = &source[start + word.len()..];
        !before.ends_with(is_part_of_word) && !after.starts_with(is_part_of_word)
    })
}

/// A byte order mark counts as a space.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

fn is_part_of_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The kind and the length of what `text` starts with.
pub fn first_token(text: &str, previous: Option<&Token>, language: Language) -> (Kind, usize) {
    let previous = previous.map_or("", |token| token.text);
    match text.as_bytes() {
        [b'#', ..] if language == Language::Python => (Kind::Comment, line_length(text)),
        [b'/', b'/', ..] if language != Language::Python => (Kind::Comment, line_length(text)),
        [b'/', b'*', ..] if language != Language::Python => (Kind::Comment, block_length(text)),
        [b'"', ..] => (Kind::Text, string_length(text)),
        [b'b' | b'c', b'"', ..] => (Kind::Text, 1 + string_length(&text[1..])),
        [b'r', b'"' | b'#', ..] => raw_token(text, 1),
        [b'b' | b'c', b'r', b'"' | b'#', ..] => raw_token(text, 2),
        [b'\'', ..] => match quoted_length(text, previous, language) {
            Some(length) => (Kind::Quoted, length),
            None => (Kind::Sign, 1),
        },
        [b'0'..=b'9', ..] => (Kind::Number, number_length(text, previous)),
        _ => match word_length(text) {
            0 => (Kind::Sign, sign_length(text, language)),
            length => (Kind::Word, length),
        },
    }
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

fn word_length(text: &str) -> usize {
    text.len() - text.trim_start_matches(is_part_of_word).len()
}

fn sign_length(text: &str, language: Language) -> usize {
    let start = text.get(..2).unwrap_or_default();
    if PAIRS.contains(&start) || (language != Language::Rust && FOREIGN_PAIRS.contains(&start)) {
        return 2;
    }
    text.chars().next().map_or(0, char::len_utf8)
}

fn number_length(text: &str, previous: &str) -> usize {
    let whole = word_length(text);
    match text.as_bytes()[whole..] {
        // In `pair.0.1` there is no fraction.
        [b'.', b'0'..=b'9', ..] if previous != "." => whole + 1 + word_length(&text[whole + 1..]),
        _ => whole,
    }
}

/// The length of a `/* comment */`, which may have others inside it.
fn block_length(text: &str) -> usize {
    let mut depth = 0;
    let mut at = 0;
    while at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => {
                depth += 1;
                at += 2;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
        if depth == 0 {
            break;
        }
    }
    at
}

fn string_length(text: &str) -> usize {
    through_closing_mark(text.as_bytes(), b'"').unwrap_or(text.len())
}

/// A raw string such as `r#"text"#`, or a raw name such as `r#type`. `prefix` counts its letters.
fn raw_token(text: &str, prefix: usize) -> (Kind, usize) {
    let after_hashes = text[prefix..].trim_start_matches('#');
    let opening = text.len() - after_hashes.len();
    let Some(inside) = after_hashes.strip_prefix('"') else {
        return (Kind::Word, opening + word_length(after_hashes));
    };
    let closing = format!("\"{}", &text[prefix..opening]);
    match inside.find(&closing) {
        Some(length) => (Kind::Text, opening + 1 + length + closing.len()),
        None => (Kind::Text, text.len()),
    }
}

/// The length of `'x'` or `'text'`. `None` for the mark of a lifetime, or one that is not closed.
fn quoted_length(text: &str, previous: &str, language: Language) -> Option<usize> {
    let nearby = &text.as_bytes()[..text.len().min(LONGEST_QUOTATION)];
    let quotation = &text[..through_closing_mark(nearby, b'\'')?];
    let is_one_letter = quotation.chars().count() == 3 || quotation.starts_with("'\\");
    let may_be_longer = match language {
        Language::Rust => false,
        Language::Python => true,
        Language::LearnersRust => previous != "&" && previous != "<",
    };
    if quotation.contains('\n') || !(is_one_letter || may_be_longer) {
        return None;
    }
    Some(quotation.len())
}

/// The length of a quotation with both of its marks.
fn through_closing_mark(bytes: &[u8], mark: u8) -> Option<usize> {
    let mut at = 1;
    while at < bytes.len() {
        if bytes[at] == mark {
            return Some(at + 1);
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    None
}
