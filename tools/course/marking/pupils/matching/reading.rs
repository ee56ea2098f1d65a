//! A text, with the cells of the class list that stand in it.

use crate::marking::names::{self, Likeness};
use crate::marking::tokens::{self, Token};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Login,
    Number,
    Name(Likeness),
    /// Cells other than those of the name that the marks show.
    OtherName(Likeness),
    Group,
}

/// A cell that stands in a text.
#[derive(Clone)]
pub struct Hit {
    /// Their place in the list.
    pub pupil: usize,
    pub sign: Sign,
    /// Places among the text's tokens.
    pub span: Range<usize>,
}

/// A text, and all the cells that stand in it.
pub struct Reading {
    pub text: String,
    pub tokens: Vec<Token>,
    pub hits: Vec<Hit>,
}

impl Hit {
    pub fn likeness(&self) -> Option<Likeness> {
        match self.sign {
            Sign::Name(likeness) | Sign::OtherName(likeness) => Some(likeness),
            _ => None,
        }
    }

    pub fn is_name_or_login(&self) -> bool {
        self.sign == Sign::Login || self.likeness().is_some()
    }
}

impl Reading {
    pub fn written(&self, span: &Range<usize>) -> &str {
        tokens::written(&self.text, &self.tokens[span.clone()])
    }

    /// Is some phrase of it written as a person's name is?
    pub fn has_a_name(&self) -> bool {
        let mut phrases = self.phrases().into_iter();
        phrases.any(|phrase| names::looks_like_a_person(self.written(&phrase)))
    }

    /// The runs of words between numbers and wide gaps, such as `Ada Lovelace` in `12 - Ada Lovelace_x`.
    pub fn phrases(&self) -> Vec<Range<usize>> {
        let has_spaces = self.text.contains(' ');
        let mut phrases: Vec<Range<usize>> = Vec::new();
        for (index, token) in self.tokens.iter().enumerate() {
            if token.is_number() {
                continue;
            }
            let gap = token.gap_before.as_str();
            let joins =
                matches!(gap, " " | "-" | ", ") || (!has_spaces && matches!(gap, "_" | "."));
            match phrases.last_mut() {
                Some(phrase) if joins && phrase.end == index => phrase.end += 1,
                _ => phrases.push(index..index + 1),
            }
        }
        phrases
    }
}
