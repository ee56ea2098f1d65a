//! Finds the words and signs of Rust source.

use std::ops::Range;

const PAIRS: [&str; 15] = [
    "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "%=", "..",
];

/// The place of each name, number, string and sign. Spaces and comments are left out.
pub fn places(source: &str) -> Vec<Range<usize>> {
    let (bytes, mut at, mut places) = (source.as_bytes(), 0, Vec::new());
    while at < bytes.len() {
        let through = |end: &str| {
            let found = source[at + 2..].find(end);
            found.map_or(bytes.len() - at, |length| 2 + length + end.len())
        };
        let (length, is_token) = match &bytes[at..] {
            [b' ' | b'\t' | b'\r' | b'\n', ..] => (1, false),
            [b'/', b'/', ..] => (through("\n"), false),
            [b'/', b'*', ..] => (through("*/"), false),
            [b'\'', b'\\', _, b'\'', ..] => (4, true),
            [b'\'', ..=127, b'\'', ..] => (3, true),
            rest => (length_of_token(rest), true),
        };
        places.extend(is_token.then_some(at..at + length));
        at += length;
    }
    places
}

fn length_of_token(rest: &[u8]) -> usize {
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte > 127;
    let mut end = 1;
    if rest[0] == b'"' {
        while end < rest.len() && rest[end] != b'"' {
            end += 1 + usize::from(rest[end] == b'\\');
        }
        return rest.len().min(end + 1);
    }
    if !is_letter(rest[0]) {
        return 1 + usize::from(PAIRS.iter().any(|pair| rest.starts_with(pair.as_bytes())));
    }
    loop {
        match rest[end..] {
            [byte, ..] if is_letter(byte) => end += 1,
            [b'.', b'0'..=b'9', ..] if rest[0].is_ascii_digit() => end += 2,
            _ => return end,
        }
    }
}

pub fn texts<'a>(source: &'a str, places: &[Range<usize>]) -> Vec<&'a str> {
    places.iter().map(|place| &source[place.clone()]).collect()
}
