//! Reads the tokens that follow a word.

use super::mentions::{closer_of, is_closer};
use super::problem::{Fault, Problem};
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::strict::{Doubt, Tokens, is_in_ascii_word};
use std::cell::Cell;

/// The compiler passes over the comma of `mod , name`. This leaves room for more of that kind.
const MOST_SIGNS_BEFORE_NAME: usize = 3;

#[derive(Clone)]
pub struct Ahead<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    /// How many more bytes may be read in this file. Many words can lead into one long comment.
    bytes_left: &'a Cell<usize>,
}

impl<'a> Ahead<'a> {
    pub fn new(text: &'a str, at: usize, bytes_left: &'a Cell<usize>) -> Ahead<'a> {
        Ahead {
            text,
            tokens: Tokens::from(text, at),
            bytes_left,
        }
    }

    /// At the end of the file, its text is empty.
    pub fn read(&mut self) -> Result<Token<'a>, Fault> {
        let start = self.at();
        if self.bytes_left.get() == 0 {
            return Err(Problem::TooMuch.at(start..start));
        }
        let token = self.tokens.read();
        let used = self.at().abs_diff(start).max(1);
        self.bytes_left
            .set(self.bytes_left.get().saturating_sub(used));
        token.map_err(|Doubt(at)| Problem::Unreadable.at(at..at))
    }

    /// The next token, which stays to be read. If only its end is in doubt, it gives the start.
    /// That is enough to see that the `path` of "the `path` isn't short" is harmless.
    pub fn peek(&self) -> Result<Token<'a>, Fault> {
        let mut ahead = self.clone();
        loop {
            let fault = match ahead.read() {
                Err(fault) if fault.problem == Problem::Unreadable => fault,
                clear => return clear,
            };
            let start = fault.place.start;
            let rest = &self.text[start..];
            let word_length = rest.len() - rest.trim_start_matches(is_in_ascii_word).len();
            let (kind, text) = match rest.as_bytes()[0] {
                // The compiler reports these two, and passes over them.
                b'`' | b'\\' => {
                    ahead.go_to(start + 1);
                    continue;
                }
                b'"' | b'\'' | b'#' => (Kind::Quoted, &rest[..1]),
                _ if word_length > 0 => (Kind::Word, &rest[..word_length]),
                _ => return Err(fault),
            };
            return Ok(Token { kind, text, start });
        }
    }

    /// Reads the next token if it is this one. The compiler forgives a keyword in capitals.
    pub fn take(&mut self, wanted: &str) -> Result<bool, Fault> {
        let is_next = self.peek()?.text.eq_ignore_ascii_case(wanted);
        if is_next {
            self.read()?;
        }
        Ok(is_next)
    }

    /// Reads the word or number that the compiler may take for a name here.
    pub fn name(&mut self) -> Result<Option<Token<'a>>, Fault> {
        for _ in 0..=MOST_SIGNS_BEFORE_NAME {
            let next = self.peek()?;
            self.go_to(next.start);
            match next.kind {
                Kind::Word | Kind::Number => return self.read().map(Some),
                Kind::Sign if next.text != ";" => self.read()?,
                _ => break,
            };
        }
        Ok(None)
    }

    /// Reads a pair of brackets, with all that is in them.
    pub fn skip_brackets(&mut self) -> Result<(), Fault> {
        let first = self.read()?;
        let mut closers: Vec<&str> = closer_of(first.text).into_iter().collect();
        while let Some(&expected) = closers.last() {
            let token = self.read()?;
            if token.text == expected {
                closers.pop();
            } else if is_closer(token.text) {
                return Err(Problem::Unreadable.at(token.place()));
            } else if token.text.is_empty() {
                return Err(Problem::Unreadable.at(first.place()));
            } else {
                closers.extend(closer_of(token.text));
            }
        }
        Ok(())
    }

    /// Where the token that was last read ends.
    pub fn at(&self) -> usize {
        self.tokens.furthest()
    }

    fn go_to(&mut self, at: usize) {
        self.tokens = Tokens::from(self.text, at);
    }
}
