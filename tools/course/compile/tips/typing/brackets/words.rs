//! Tells the learner of a repair, and makes its edit look as they would type it.

use super::choosing::Choice;
use super::layout::{is_opening, partner_of};
use super::repairs::Change;
use crate::compile::tips::typing::places::{code_of_line, line_around, line_number};
use crate::compile::tips::typing::suspect::Suspect;
use crate::syntax::Edit;
use arcade::internal::{label, message};

pub fn with_fix(source: &str, choice: &Choice) -> Suspect {
    let at = choice.repair.at;
    let partner = choice.partner.unwrap_or(at);
    match choice.repair.change {
        Change::Add(bracket) if is_opening(bracket) => {
            missing_opening(source, at, bracket, partner)
        }
        Change::Add(bracket) => missing_closing(source, choice, bracket, partner),
        Change::Delete(bracket) => Suspect {
            place: at..at + 1,
            message: message!("this `{bracket}` is one too many.", bracket),
            label: label!("it has no `{other}`", other = partner_of(bracket)),
            tip: message!("Brackets come in pairs. Delete this `{bracket}`.", bracket),
            edits: vec![Edit::replace(at..at + 1, "")],
            is_guess: true,
        },
        Change::Replace { old, new } => Suspect {
            place: at..at + 1,
            message: message!("this `{old}` is the wrong kind of bracket.", old),
            label: label!("this should be `{new}`", new),
            tip: message!(
                "Its partner is the `{other}` in line {line}. Type `{new}` in its place.",
                other = partner_of(new),
                line = line_number(source, partner),
                new
            ),
            edits: vec![Edit::replace(at..at + 1, &new.to_string())],
            is_guess: true,
        },
    }
}

/// It blames the line of the repair, and says no more than that.
pub fn without_fix(source: &str, choice: &Choice) -> Suspect {
    let bracket = match choice.repair.change {
        Change::Add(bracket) | Change::Delete(bracket) | Change::Replace { old: bracket, .. } => {
            bracket
        }
    };
    let opening = if is_opening(bracket) {
        bracket
    } else {
        partner_of(bracket)
    };
    Suspect {
        place: code_of_line(source, choice.repair.at),
        message: message!("the brackets here are not all in pairs."),
        label: label!("count the brackets here"),
        tip: message!(
            "Each `{opening}` needs one `{closing}`. Add the one that is missing, or delete the one too many.",
            opening,
            closing = partner_of(opening)
        ),
        edits: Vec::new(),
        is_guess: false,
    }
}

fn missing_opening(source: &str, at: usize, bracket: char, partner: usize) -> Suspect {
    let mut text = bracket.to_string();
    let after = source[at..].chars().next().unwrap_or('\n');
    if bracket == '{' && !source[..at].ends_with([' ', ':']) {
        text.insert(0, ' ');
    }
    if bracket == '{' && source[..at].ends_with(' ') && after != '}' {
        text.push(' ');
    }
    Suspect {
        place: at..at,
        message: message!("a `{bracket}` is missing in this line.", bracket),
        label: label!("it belongs here"),
        tip: message!(
            "The `{other}` in line {line} closes nothing. Add the `{bracket}` that it should close.",
            other = partner_of(bracket),
            line = line_number(source, partner),
            bracket
        ),
        edits: vec![Edit::insert(at, &text)],
        is_guess: true,
    }
}

fn missing_closing(source: &str, choice: &Choice, bracket: char, opening: usize) -> Suspect {
    let at = choice.repair.at;
    let line = line_number(source, at);
    let mut tip = message!("Close it with a `{bracket}` in line {line}.", bracket, line);
    let is_padded = bracket == '}' && source[opening + 1..].starts_with(char::is_whitespace);
    let space = if is_padded && !source[..at].ends_with([' ', '\t', '\n']) {
        " "
    } else {
        ""
    };
    let mut fix = Edit::insert(at, &format!("{space}{bracket}"));

    let is_block = source[opening + 1..at]
        .trim_start_matches([' ', '\r'])
        .starts_with('\n');
    if choice.repair.ends_line
        && (is_block || (bracket == '}' && line_number(source, opening) < line))
    {
        tip = message!(
            "Close it with a `{bracket}` after line {line}.",
            bracket,
            line
        );
        if let Some(line_break) = source[at..].find('\n') {
            let next = line_around(source, at + line_break + 1);
            if next.end < source.len() && source[next.clone()].trim().is_empty() {
                let first = &source[line_around(source, opening)];
                let indent = &first[..first.len() - first.trim_start().len()];
                fix = Edit::replace(next, &format!("{indent}{bracket}"));
            }
        }
    }
    Suspect {
        place: opening..opening + 1,
        message: message!(
            "this `{other}` is never closed.",
            other = partner_of(bracket)
        ),
        label: label!("it has no `{bracket}`", bracket),
        tip,
        edits: vec![fix],
        is_guess: true,
    }
}
