//! Splits source that may not be Rust into words, so that no tip is fooled by a string or a comment.

const PAIRS: [&str; 20] = [
    "::", "..", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "&&", "||", "**", "++", "--", "//",
    "->", "=>", "<>", ":=",
];

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Counted from 1.
    pub line: usize,
    /// Where it starts in its line, in bytes.
    pub start: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text
            .starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
    }

    pub fn is_number(&self) -> bool {
        self.text
            .starts_with(|letter: char| letter.is_ascii_digit())
    }

    pub fn is_value(&self) -> bool {
        let keywords = [
            "if", "in", "let", "mut", "while", "return", "else", "for", "as", "not",
        ];
        self.is_number()
            || self.text.starts_with(['"', '\''])
            || self.is_word() && !keywords.contains(&self.text)
    }
}

pub fn of(source: &str) -> Vec<Token<'_>> {
    let (mut all, mut is_in_comment) = (Vec::new(), false);
    for (line, text) in (1..).zip(source.lines()) {
        let mut tokens = of_line(line, text);
        if let Some(slashes) = tokens.iter().position(|token| token.text == "//")
            && !is_division(&tokens[..slashes], &tokens[slashes + 1..])
        {
            tokens.truncate(slashes);
        }
        for token in tokens {
            is_in_comment |= text[token.start..].starts_with("/*");
            all.extend(Some(token).filter(|_| !is_in_comment));
            is_in_comment &= !text[..token.start + token.text.len()].ends_with("*/");
        }
    }
    all
}

/// Python's `//` has a value before it, and the rest of a statement after it. Prose has words side by side.
fn is_division(before: &[Token], after: &[Token]) -> bool {
    let is_prose = |pair: &[Token]| pair[0].is_value() && pair[1].is_value();
    before
        .last()
        .is_some_and(|token| token.is_value() || [")", "]"].contains(&token.text))
        && after
            .last()
            .is_some_and(|token| [";", "{", ",", ")"].contains(&token.text))
        && !after.windows(2).any(is_prose)
}

fn of_line(line: usize, text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let word = |text: &str| {
            text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .unwrap_or(text.len())
        };
        let length = match first {
            '"' | '\'' if !text[..start].ends_with(['&', '<']) || first == '"' => {
                quotation(rest, first).unwrap_or(1)
            }
            '0'..='9' => {
                let whole = word(rest);
                let fraction = rest[whole..]
                    .strip_prefix('.')
                    .filter(|_| !text[..start].ends_with('.'));
                let fraction = fraction
                    .filter(|digits| digits.starts_with(|letter: char| letter.is_ascii_digit()));
                whole + fraction.map_or(0, |digits| 1 + word(digits))
            }
            _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => 2,
            _ => word(rest).max(first.len_utf8()),
        };
        if !first.is_whitespace() {
            tokens.push(Token {
                text: &rest[..length],
                line,
                start,
            });
        }
        start += length;
    }
    tokens
}

/// The length of a quotation that ends on its own line.
fn quotation(text: &str, mark: char) -> Option<usize> {
    let mut letters = text.char_indices().skip(1);
    loop {
        match letters.next()? {
            (_, '\\') => drop(letters.next()),
            (at, letter) if letter == mark => return Some(at + 1),
            _ => {}
        }
    }
}
