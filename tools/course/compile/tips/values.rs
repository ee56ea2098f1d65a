//! Finds where a value starts and ends among tokens.

use super::code::{Code, ends_value, is_closing, is_opening, is_value};
use std::ops::Range;

/// The signs that stand between two values. Those of a later row bind more tightly.
const OPERATORS: [&[&str]; 6] = [
    &["=", "+=", "-=", "*=", "/=", "%="],
    &["||"],
    &["&&"],
    &["==", "!=", "<", ">", "<=", ">="],
    &["+", "-"],
    &["*", "/", "%"],
];
/// No operand reaches past one of these.
const BORDERS: [&str; 15] = [
    "", ",", ";", ":", "=>", "..", "|", "{", "}", "if", "in", "while", "match", "return", "else",
];

/// Where a value that starts here could end, longest first: `a.b(c)[d]`, `a.b(c)`, `a.b`, `a`.
pub fn ends_of_value(code: &Code, start: usize) -> Vec<usize> {
    let Some(first) = code.tokens.get(start) else {
        return Vec::new();
    };
    let is_inside_value = [".", "::"].contains(&code.before(start));
    let follows_value = start > 0 && ends_value(&code.tokens[start - 1]);
    let opens_value = ["(", "["].contains(&first.text) && !follows_value;
    if is_inside_value || !(is_value(first) || opens_value) {
        return Vec::new();
    }

    let mut ends = vec![code.after_group(start)];
    while let Some(end) = after_next_link(code, ends[ends.len() - 1]) {
        ends.push(end);
    }
    ends.reverse();
    ends
}

/// The position after the `.name`, `::<T>`, `(arguments)`, `[index]` or `?` that starts here.
fn after_next_link(code: &Code, at: usize) -> Option<usize> {
    match (code.at(at), code.at(at + 1)) {
        ("(" | "[", _) => Some(code.partner(at)? + 1),
        ("!", "(" | "[") => Some(code.partner(at + 1)? + 1),
        ("?", _) => Some(at + 1),
        ("::", "<") => (at..code.tokens.len())
            .take_while(|&position| code.at(position) != ";")
            .find(|&position| code.at(position) == ">" && code.at(position + 1) != ">")
            .map(|position| position + 1),
        ("." | "::", name) if !name.is_empty() && !is_opening(name) => Some(at + 2),
        _ => None,
    }
}

/// Where one item of a list with commas ends, such as an argument.
pub fn end_of_item(code: &Code, start: usize) -> usize {
    let mut end = start;
    while !["", ",", ";"].contains(&code.at(end)) && !is_closing(code.at(end)) {
        end = code.after_group(end);
    }
    end
}

/// The two sides of the operator at this position. `None` if it is no operator.
pub fn operands(code: &Code, operator: usize) -> Option<(Range<usize>, Range<usize>)> {
    let strength = strength_at(code, operator)?;

    let mut start = operator;
    loop {
        let before = code.before(start);
        if BORDERS.contains(&before) || is_opening(before) {
            break;
        }
        if strength_at(code, start - 1).is_some_and(|other| other < strength) {
            break;
        }
        start = code.partner(start - 1).unwrap_or(start - 1);
    }

    let mut end = operator + 1;
    while !BORDERS.contains(&code.at(end)) && !is_closing(code.at(end)) {
        if strength_at(code, end).is_some_and(|other| other <= strength) {
            break;
        }
        end = code.after_group(end);
    }
    Some((start..operator, operator + 1..end))
}

/// `None` also for a sign that has no value before it, as in `-5` and `*item`.
fn strength_at(code: &Code, position: usize) -> Option<usize> {
    let before = &code.tokens[position.checked_sub(1)?];
    // As in `saved::<i32>("best")`.
    let closes_type = code.at(position) == ">" && position >= 3 && code.at(position - 3) == "::";
    if !ends_value(before) || closes_type {
        return None;
    }
    OPERATORS
        .iter()
        .position(|row| row.contains(&code.at(position)))
}

/// Is this the `x` of `Self { x, y }`?
pub fn is_short_field(code: &Code, position: usize) -> bool {
    let is_in_struct = code.parent(position).is_some_and(|brace| {
        let head = code.statement_round(brace);
        let is_block = ["if", "while", "for", "fn", "match"].contains(&code.at(head.start));
        code.at(brace) == "{" && code.before(brace).starts_with(char::is_uppercase) && !is_block
    });
    is_in_struct
        && ["{", ","].contains(&code.before(position))
        && ["}", ","].contains(&code.at(position + 1))
}
