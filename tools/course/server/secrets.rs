//! Keys and codes, from the system's own randomness.

use anyhow::{Result, anyhow};

/// 32 signs, with no 0, O, 1 or I to mistake on a projector.
const SIGNS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/// 160 bits. Nobody types one.
pub fn key() -> Result<String> {
    code(32)
}

pub fn code(length: usize) -> Result<String> {
    let mut bytes = vec![0; length];
    getrandom::getrandom(&mut bytes).map_err(|error| anyhow!("no random numbers: {error}"))?;
    let sign = |byte: &u8| char::from(SIGNS[usize::from(byte % 32)]);
    Ok(bytes.iter().map(sign).collect())
}

/// Letter case, spaces and dashes do not count. The time taken tells nothing of a near miss.
pub fn matches(secret: &str, typed: &str) -> bool {
    let typed = typed
        .to_uppercase()
        .replace(|it: char| it.is_whitespace() || it == '-', "");
    let pairs = secret.bytes().zip(typed.bytes());
    let difference = pairs.fold(0, |sum, (ours, theirs)| sum | (ours ^ theirs));
    !secret.is_empty() && secret.len() == typed.len() && difference == 0
}
