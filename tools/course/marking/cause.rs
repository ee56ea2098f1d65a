//! Groups failures, so that a teacher sees what to teach again.

use crate::compile::Refusal;
use crate::judge::{Kind, Verdict};

/// A few words that all who made one mistake share.
pub fn cause_of(verdict: &Verdict) -> String {
    match &verdict.kind {
        Kind::Passed => String::new(),
        Kind::NotCompiled(Refusal::Errors(errors)) => match &errors[0].tip {
            Some(tip) => format!("It does not compile. {}", tip.words),
            None => format!("It does not compile: {}", errors[0].message),
        },
        Kind::Wrong { expected, .. } => format!("Expected: {}", without_numbers(expected)),
        Kind::Panicked { message, .. } => format!("It panics: {}", without_numbers(message)),
        Kind::Error { message } => {
            format!("It stops: {}", message.lines().next().unwrap_or_default())
        }
        _ => without_numbers(verdict.to_string().lines().next().unwrap_or_default()),
    }
}

/// Frames and places differ from pupil to pupil.
fn without_numbers(text: &str) -> String {
    let word = |word: &str| match word.trim_matches(|letter: char| "(),.:-".contains(letter)) {
        number if number.parse::<f64>().is_ok_and(f64::is_finite) => {
            word.replace('-', "").replace(number, "…")
        }
        _ => word.to_owned(),
    };
    text.split(' ')
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(300)
        .collect()
}
