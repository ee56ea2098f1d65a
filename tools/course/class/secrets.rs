//! Keys and codes, from the system's own randomness.

use super::names::is_spacing;
use anyhow::{Context, Error, Result};
use arcade::internal::message;
use unicode_normalization::UnicodeNormalization;

/// 32 signs, so each gives 5 bits. There is no 0, O, 1 or I to mistake on a projector.
const SIGNS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
/// Of a code or a key that a teacher chooses. A link with it must fit in a QR code.
pub const MOST_SIGNS: usize = 100;

/// Nobody types a key, so it can be long.
pub fn key() -> Result<String> {
    random_signs(32)
}

pub fn class_code() -> Result<String> {
    random_signs(6)
}

pub fn own_code() -> Result<String> {
    random_signs(8)
}

fn random_signs(length: usize) -> Result<String> {
    let mut bytes = vec![0; length];
    getrandom::getrandom(&mut bytes)
        .map_err(Error::msg)
        .context(message!("the system gave no random numbers."))?;
    let mut signs = String::new();
    for byte in bytes {
        signs.push(char::from(SIGNS[usize::from(byte) % SIGNS.len()]));
    }
    Ok(signs)
}

/// For a code or a key that a person types or chooses. Letter case, spaces and dashes do not count.
pub fn matches(secret: &str, typed: &str) -> bool {
    is_exactly(&plain_form(secret), &plain_form(typed))
}

pub fn is_exactly(secret: &str, given: &str) -> bool {
    if secret.is_empty() || secret.len() != given.len() {
        return false;
    }
    // It goes on past a wrong sign, so that the time taken tells nothing of a near miss.
    let mut difference = 0;
    for (ours, theirs) in secret.bytes().zip(given.bytes()) {
        difference |= ours ^ theirs;
    }
    difference == 0
}

/// The number of signs that count.
pub fn length(secret: &str) -> usize {
    plain_form(secret).chars().count()
}

pub fn can_be_typed(secret: &str) -> bool {
    length(secret) > 0 && secret.chars().count() <= MOST_SIGNS && !secret.contains(char::is_control)
}

fn plain_form(secret: &str) -> String {
    let mut signs: String = secret.nfkc().map(as_western_digit).collect();
    // A tablet or a word processor may turn a typed dash into one of the others.
    signs.retain(|sign| {
        !is_spacing(sign) && !matches!(sign, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
    });
    // A Turkish keyboard's capital of i has a dot.
    signs.to_uppercase().replace('İ', "I").nfc().collect()
}

/// An Arabic or a Persian keyboard types its own digits. Any other sign stays as it is.
fn as_western_digit(sign: char) -> char {
    let digit = match sign {
        '\u{660}'..='\u{669}' => u32::from(sign) - 0x660,
        '\u{6f0}'..='\u{6f9}' => u32::from(sign) - 0x6f0,
        _ => return sign,
    };
    char::from_digit(digit, 10).unwrap_or(sign)
}
