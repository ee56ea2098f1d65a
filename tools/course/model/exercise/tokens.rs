//! The tokens of Rust source, as places and as texts.

use crate::syntax::lexer::{self, Token};
use std::ops::Range;

/// The place of each name, number, string and sign. Spaces and comments are left out.
pub fn places(source: &str) -> Vec<Range<usize>> {
    lexer::code(source).iter().map(Token::place).collect()
}

pub fn texts<'a>(source: &'a str, places: &[Range<usize>]) -> Vec<&'a str> {
    places.iter().map(|place| &source[place.clone()]).collect()
}
