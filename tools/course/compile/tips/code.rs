//! A text as tokens, with its brackets and statements. It need not be right Rust.

use crate::syntax::lexer::{self, Kind, Language, Token};
use std::ops::Range;

/// Words that can stand right beside a value, and are none.
const KEYWORDS: [&str; 16] = [
    "if", "in", "let", "mut", "while", "return", "else", "for", "as", "match", "loop", "fn",
    "break", "not", "and", "or",
];

/// A position is the number of a token, and a place is a range of bytes.
pub struct Code<'a> {
    pub text: &'a str,
    /// There are no comments among them.
    pub tokens: Vec<Token<'a>>,
    /// For each opening or closing bracket, the position of the other one.
    partners: Vec<Option<usize>>,
    /// For each token, the position of the nearest bracket that is open round it.
    parents: Vec<Option<usize>>,
}

impl<'a> Code<'a> {
    pub fn of(text: &'a str) -> Code<'a> {
        let mut tokens = Vec::new();
        for token in lexer::tokens(text, Language::LearnersRust) {
            if token.kind != Kind::Comment {
                tokens.push(token);
            } else if let Some(previous) = tokens.last() {
                let hidden = division_in(text, previous, &token);
                tokens.extend(hidden);
            }
        }

        let mut partners = vec![None; tokens.len()];
        let mut parents = Vec::new();
        let mut open = Vec::new();
        for (position, token) in tokens.iter().enumerate() {
            if is_closing(token.text)
                && let Some(opening) = open.pop()
            {
                partners[opening] = Some(position);
                partners[position] = Some(opening);
            }
            parents.push(open.last().copied());
            if is_opening(token.text) {
                open.push(position);
            }
        }
        Code {
            text,
            tokens,
            partners,
            parents,
        }
    }

    /// The token's text. Past the last token, it is empty.
    pub fn at(&self, position: usize) -> &'a str {
        self.tokens.get(position).map_or("", |token| token.text)
    }

    /// The text of the token before. Before the first token, it is empty.
    pub fn before(&self, position: usize) -> &'a str {
        position.checked_sub(1).map_or("", |before| self.at(before))
    }

    pub fn partner(&self, position: usize) -> Option<usize> {
        *self.partners.get(position)?
    }

    pub fn parent(&self, position: usize) -> Option<usize> {
        *self.parents.get(position)?
    }

    /// The brackets that are open round a token, nearest first.
    pub fn brackets_round(&self, position: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.parent(position), |&bracket| self.parent(bracket))
    }

    /// Does a brace here belong to a value between round or square brackets, and so end no statement?
    pub fn is_in_value(&self, position: usize) -> bool {
        self.parent(position)
            .is_some_and(|bracket| self.at(bracket) != "{")
    }

    /// The tokens that a place covers. An empty place has none, and starts at the next token.
    pub fn positions_of(&self, place: &Range<usize>) -> Range<usize> {
        let tokens = &self.tokens;
        let start = tokens.partition_point(|token| token.place().end <= place.start);
        let end = tokens.partition_point(|token| token.start < place.end);
        start..end.max(start)
    }

    pub fn place_of(&self, positions: &Range<usize>) -> Range<usize> {
        let tokens = &self.tokens[positions.clone()];
        if let (Some(first), Some(last)) = (tokens.first(), tokens.last()) {
            return first.start..last.place().end;
        }
        let next = self.tokens.get(positions.start);
        let start = next.map_or(self.text.len(), |token| token.start);
        start..start
    }

    pub fn starts_line(&self, position: usize) -> bool {
        if position == 0 || position >= self.tokens.len() {
            return true;
        }
        let previous_end = self.tokens[position - 1].place().end;
        self.text[previous_end..self.tokens[position].start].contains('\n')
    }

    /// An arm of a `match` counts as a statement.
    pub fn starts_statement(&self, position: usize) -> bool {
        match self.before(position) {
            "" | "{" | "=>" => true,
            ";" | "}" => !self.is_in_value(position - 1),
            "]" => {
                let opening = self.partner(position - 1);
                opening.is_some_and(|opening| self.before(opening) == "#")
            }
            _ => false,
        }
    }

    /// The statement that a token is in, up to its `;` or its block.
    pub fn statement_round(&self, position: usize) -> Range<usize> {
        let mut start = position.min(self.tokens.len());
        while !self.starts_statement(start) {
            start -= 1;
            if is_closing(self.at(start)) {
                start = self.partner(start).unwrap_or(start);
            }
        }
        let mut end = position;
        while end < self.tokens.len() {
            if [";", "{", "}"].contains(&self.at(end)) && !self.is_in_value(end) {
                break;
            }
            end = self.after_group(end);
        }
        start..end
    }

    /// The position after this token, or after all that it opens if it is a bracket.
    pub fn after_group(&self, position: usize) -> usize {
        match self.partner(position) {
            Some(closing) if closing > position => closing + 1,
            _ => position + 1,
        }
    }

    /// From the word `fn` to the `{` of the function that a token is in, or in whose head it is.
    pub fn function_round(&self, position: usize) -> Option<Range<usize>> {
        let mut places = std::iter::once(position).chain(self.brackets_round(position));
        places.find_map(|inner| {
            let head = self.statement_round(inner);
            let start = (head.start..=inner).find(|&word| self.at(word) == "fn")?;
            Some(start..head.end)
        })
    }

    /// The positions before a token in its function, nearest first. Closed blocks are left out.
    pub fn earlier_in_scope(&self, position: usize) -> Vec<usize> {
        let first = self.function_round(position).map_or(0, |head| head.start);
        let mut earlier = Vec::new();
        let mut at = position;
        while at > first {
            at -= 1;
            if self.at(at) == "}" {
                at = self.partner(at).unwrap_or(at);
            }
            earlier.push(at);
        }
        earlier
    }
}

pub fn is_opening(text: &str) -> bool {
    ["(", "[", "{"].contains(&text)
}

pub fn is_closing(text: &str) -> bool {
    [")", "]", "}"].contains(&text)
}

pub fn is_value(token: &Token) -> bool {
    match token.kind {
        Kind::Number | Kind::Text | Kind::Quoted => true,
        Kind::Word => !KEYWORDS.contains(&token.text),
        Kind::Sign | Kind::Comment => false,
    }
}

pub fn ends_value(token: &Token) -> bool {
    is_value(token) || [")", "]", "?"].contains(&token.text)
}

/// The tokens of a comment whose `//` was meant as Python's division. A division has a value before
/// it on its line, and the rest of a statement after it. A real comment has words side by side.
fn division_in<'a>(text: &'a str, previous: &Token, comment: &Token<'a>) -> Vec<Token<'a>> {
    let Some(rest) = comment.text.strip_prefix("//") else {
        return Vec::new();
    };
    if !ends_value(previous) || text[previous.start..comment.start].contains('\n') {
        return Vec::new();
    }
    let mut after = lexer::tokens(rest, Language::LearnersRust);
    after.retain(|token| token.kind != Kind::Comment);
    let last = after.last().map_or("", |token| token.text);
    // A mark that is not closed is most often the apostrophe of "don't".
    let is_word = |token: &Token| is_value(token) || token.text == "'";
    let is_prose = after.windows(2).any(|pair| pair.iter().all(is_word));
    if is_prose || ![";", "{", ",", ")"].contains(&last) {
        return Vec::new();
    }

    let slashes = Token {
        kind: Kind::Sign,
        text: "//",
        start: comment.start,
    };
    for token in &mut after {
        token.start += slashes.place().end;
    }
    after.insert(0, slashes);
    after
}
