//! What each `$name` of an entry stands for.

use super::code::Code;
use super::values::{ends_of_value, is_short_field};
use crate::syntax::lexer;
use std::collections::BTreeMap;
use std::ops::Range;

const LONGEST_SHOWN: usize = 100;

/// Some tokens, as the learner or the compiler wrote them.
#[derive(Clone)]
pub struct Blank {
    /// It is one line.
    pub text: String,
    pub tokens: Vec<String>,
    /// It needs no brackets before `.name` or `as`.
    pub is_one_value: bool,
    /// It is a field's name and its value at once, as `x` is in `Self { x }`.
    pub is_short_field: bool,
    /// The number of the learner's file that it is in, if any.
    pub file: Option<usize>,
    pub place: Range<usize>,
}

impl Blank {
    pub fn of(code: &Code, file: Option<usize>, positions: Range<usize>) -> Blank {
        let place = code.place_of(&positions);
        let tokens = positions.clone().map(|at| code.at(at).to_owned());
        Blank {
            text: lexer::on_one_line(&code.text[place.clone()]),
            tokens: tokens.collect(),
            is_one_value: ends_of_value(code, positions.start).contains(&positions.end),
            is_short_field: positions.len() == 1 && is_short_field(code, positions.start),
            file,

            place,
        }
    }
}

#[derive(Clone, Default)]
pub struct Blanks {
    by_name: BTreeMap<String, Blank>,
    /// The number of the compiler's suggestion that fitted.
    pub suggestion: Option<usize>,
}

/// A piece of a text that has blanks in it.
#[derive(PartialEq)]
pub enum Piece<'a> {
    Words(&'a str),
    /// `$name`
    Plain(&'a str),
    /// `$(name)`, which gets round brackets if it needs them.
    AsOneValue(&'a str),
}

impl Blanks {
    pub fn get(&self, name: &str) -> Option<&Blank> {
        self.by_name.get(name)
    }

    pub fn set(&mut self, name: &str, blank: Blank) {
        self.by_name.insert(name.to_owned(), blank);
    }

    /// For words and examples, which must stay short.
    pub fn fill(&self, text: &str) -> String {
        let is_long = |name| {
            self.get(name)
                .is_some_and(|blank| blank.text.len() > LONGEST_SHOWN)
        };
        let mut pieces = pieces_of(text);
        for piece in &mut pieces {
            if matches!(piece, Piece::Plain(name) | Piece::AsOneValue(name) if is_long(*name)) {
                *piece = Piece::Words("...");
            }
        }
        self.join(&pieces)
    }

    pub fn join(&self, pieces: &[Piece]) -> String {
        let mut text = String::new();
        for piece in pieces {
            match piece {
                Piece::Words(words) => text += words,
                Piece::Plain(name) | Piece::AsOneValue(name) => match self.get(name) {
                    Some(blank) if matches!(piece, Piece::Plain(_)) || blank.is_one_value => {
                        text += &blank.text;
                    }
                    Some(blank) => text += &format!("({})", blank.text),
                    None => text += &format!("${name}"),
                },
            }
        }
        text
    }
}

/// A name has only small letters, so `to_$word_x` has the blank `word`.
pub fn pieces_of(text: &str) -> Vec<Piece<'_>> {
    let mut parts = text.split('$');
    let mut pieces = vec![Piece::Words(parts.next().unwrap_or_default())];
    for part in parts {
        let in_brackets = part.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        if let Some((name, words)) = in_brackets {
            pieces.extend([Piece::AsOneValue(name), Piece::Words(words)]);
        } else {
            let words = part.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
            let name = &part[..part.len() - words.len()];
            pieces.extend([Piece::Plain(name), Piece::Words(words)]);
        }
    }
    pieces
}
