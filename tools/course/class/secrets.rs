//! Keys and codes, from the system's own randomness.

use anyhow::{Context, Error, Result};
use arcade::internal::message;

/// 32 signs, so each gives 5 bits. There is no 0, O, 1 or I to mistake on a projector.
const SIGNS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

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

/// Letter case, spaces and dashes do not count.
pub fn matches(secret: &str, typed: &str) -> bool {
    let mut typed = typed.to_uppercase();
    typed.retain(|letter| !letter.is_whitespace() && letter != '-');
    // It goes on past a wrong sign, so that the time taken tells nothing of a near miss.
    let mut difference = 0;
    for (ours, theirs) in secret.bytes().zip(typed.bytes()) {
        difference |= ours ^ theirs;
    }
    !secret.is_empty() && secret.len() == typed.len() && difference == 0
}
