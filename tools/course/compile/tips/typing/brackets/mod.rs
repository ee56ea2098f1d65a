//! A bracket that is missing, spare or of the wrong kind. The compiler often blames the file's end.

mod choosing;
mod layout;
mod repairs;
mod vocabulary;
mod words;

use super::places::line_number;
use super::suspect::Suspect;
use crate::syntax::lexer::{self, Kind, Language, Token};
use choosing::{Choice, INDENT_COST};
use repairs::Change;

/// A rival must cost this much more, if the compiler could not tell it from the best repair.
const CLEAR_LEAD: u32 = 4;

pub fn suspects(source: &str) -> Vec<Suspect> {
    let mut tokens = lexer::tokens(source, Language::LearnersRust);
    if has_habit_of_python(source, &tokens) {
        return Vec::new();
    }
    tokens.retain(|token| token.kind != Kind::Comment);
    let choices = choosing::choices(source, &tokens);
    let Some(best) = choices.first() else {
        return Vec::new();
    };
    // Where some indents are wrong anyway, one more proves little.
    let mut lead = CLEAR_LEAD;
    if best.repair.is_of_block() {
        lead += INDENT_COST * best.faults.min(2);
    }
    let mut suspects = Vec::new();
    for (index, choice) in choices.iter().enumerate() {
        let is_rival = |other: &Choice| {
            other.cost < choice.cost + lead && may_both_compile(source, choice, other)
        };
        if choice.cost >= best.cost + INDENT_COST || choices[index + 1..].iter().any(is_rival) {
            break;
        }
        suspects.push(words::with_fix(source, choice));
    }
    // The line may be sure, though the place in it is not, or another mistake spoils each fix.
    let line_of = |choice: &Choice| line_number(source, choice.repair.at);
    if choices
        .iter()
        .all(|other| line_of(other) == line_of(best) || other.cost >= best.cost + lead)
    {
        suspects.push(words::without_fix(source, best));
    }
    suspects
}

/// Types do not tell `(a + b) * c` from `a + (b * c)`, or a line inside a block from one after it.
fn may_both_compile(source: &str, one: &Choice, other: &Choice) -> bool {
    let start = one.repair.at.min(other.repair.at);
    let end = one.repair.at.max(other.repair.at);
    let between = lexer::code(&source[start..end]);
    let has = |signs: &[&str]| between.iter().any(|token| signs.contains(&token.text));
    match one.repair.change {
        _ if one.repair.is_of_block() => has(&[";"]),
        Change::Replace { .. } => false,
        // Of two in a row, one is surely the slip.
        Change::Delete(bracket) if source[one.repair.at + 1..].starts_with(bracket) => false,
        _ if has(&[","]) => false,
        _ => {
            has(&["+", "-", "*", "/", "%"]) || (has(&["&&", "||", "."]) && !is_of_call(source, one))
        }
    }
}

/// A function's types mostly show where its arguments end.
fn is_of_call(source: &str, choice: &Choice) -> bool {
    let opening = choice
        .partner
        .unwrap_or(choice.repair.at)
        .min(choice.repair.at);
    source[..opening].ends_with(char::is_alphanumeric)
}

/// These can hide a bracket or stand for one, and each has a tip of its own.
fn has_habit_of_python(source: &str, tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| {
        let (token, next) = (pair[0], pair[1]);
        let ends_line = source[token.place().end..next.start].contains('\n');
        let is_value =
            matches!(token.kind, Kind::Word | Kind::Number) || matches!(token.text, ")" | "]");
        match token.text {
            "#" => !matches!(next.text, "[" | "!") && !next.text.starts_with("derive"),
            ":" => ends_line || next.kind == Kind::Comment,
            _ => is_value && !ends_line && next.text.starts_with("//") && hides_bracket(next.text),
        }
    })
}

/// As in `(a // 2);`.
fn hides_bracket(comment: &str) -> bool {
    let count = |bracket: char| comment.matches(bracket).count();
    layout::all_brackets().any(|(opening, closing)| count(opening) != count(closing))
}
