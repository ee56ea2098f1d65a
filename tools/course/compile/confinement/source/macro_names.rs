//! Tells what is done with a word that may be the name of a macro.

use super::ahead::Ahead;
use super::file::File;
use super::mentions::{LONGEST_NAME, Mention, closer_of};
use super::problem::Fault;
use crate::syntax::lexer::{self, Kind, Token};

pub enum Use<'a> {
    /// `name!(…)`. It holds the tokens from the opening bracket on.
    Call(Ahead<'a>),
    /// `name as other`. That may also be a variable and a type.
    Renamed(&'a str),
    /// It is not Rust, or is rare, but the compiler may make one of those two of it.
    Unclear,
    /// A variable, a field, a function or a module.
    Other,
}

pub fn use_of<'a>(file: &'a File, mention: &Mention) -> Result<Use<'a>, Fault> {
    let mut ahead = file.after(mention);
    if ahead.take("!")? {
        let is_call = closer_of(ahead.peek()?.text).is_some();
        return Ok(if is_call {
            Use::Call(ahead)
        } else {
            Use::Unclear
        });
    }
    if ahead.take("as")? {
        return Ok(simple_name(&ahead.read()?).map_or(Use::Unclear, Use::Renamed));
    }
    if file.follows(mention, "fn") || !may_be_disguised(file, ahead)? {
        return Ok(Use::Other);
    }
    Ok(Use::Unclear)
}

/// The name, if all its mentions can be found. A letter that is not ASCII can be spelt in several
/// ways, and so can `K`, as the sign for kelvins.
pub fn simple_name<'a>(token: &Token<'a>) -> Option<&'a str> {
    let name = token.text.trim_start_matches("r#");
    let has_one_spelling = name.is_ascii() && !name.contains('K');
    (token.kind == Kind::Word && has_one_spelling && name.len() <= LONGEST_NAME).then_some(name)
}

/// The compiler calls the macro in `name::<>!(…)` and `name()!(…)`, and gives it a new name in
/// `name::self as other`.
fn may_be_disguised(file: &File, mut ahead: Ahead) -> Result<bool, Fault> {
    let mut has_colons = false;
    while ahead.take("::")? || ahead.take(":")? {
        has_colons = true;
    }
    let start = ahead.at();
    match ahead.peek()?.text {
        "<" | "<=" => Ok(file.has_call_after_angle()),
        "(" => {
            ahead.skip_brackets()?;
            Ok(matches!(ahead.peek()?.text, "!" | "->"))
        }
        "{" if has_colons => {
            ahead.skip_brackets()?;
            let list = &file.text[start..ahead.at()];
            Ok(list.contains("self") && lexer::mentions(list, "as"))
        }
        _ if has_colons => {
            let is_self = ahead
                .name()?
                .is_some_and(|name| name.text.ends_with("self"));
            Ok(is_self && (ahead.take("as")? || ahead.take("::")?))
        }
        _ => Ok(false),
    }
}
