//! Counts the different ways in which code uses its names. Of two repairs, the right one mostly
//! adds fewer: it calls a function as the rest of the file does, and makes no new name.

use crate::syntax::lexer::{Kind, Token};
use std::collections::HashSet;

/// The novelty of a call whose name is a variable's, a field's or a constant's too.
const CALLED_VALUE: u32 = 3;

/// They are no news, even in a file that has each only once.
const COMMON_NAMES: [&str; 4] = ["derive", "Clone", "Ok", "Some"];

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub enum Use<'a> {
    Name(&'a str),
    /// A name with no bracket after it.
    Value(&'a str),
    /// The same after a `.`.
    Field(&'a str),
    Indexed(&'a str),
    /// `owner` is the `Rect` of `Rect::new`, or the `.` before a method. `self` is not counted as an argument.
    Called {
        owner: &'a str,
        name: &'a str,
        arguments: usize,
    },
}

/// How much these tokens add to the uses that are `known` from the rest of the file.
pub fn novelty<'a>(tokens: &[Token<'a>], known: &HashSet<Use<'a>>) -> u32 {
    let own = uses(tokens);
    let is_used = |other: Use<'a>| known.contains(&other) || own.contains(&other);
    let cost = |new: &Use<'a>| match *new {
        Use::Called { name, .. } if !name.contains(char::is_lowercase) => CALLED_VALUE,
        Use::Called {
            owner: ".", name, ..
        } if is_used(Use::Field(name)) => CALLED_VALUE,
        Use::Called {
            owner: "", name, ..
        } if is_used(Use::Value(name)) => CALLED_VALUE,
        _ => 1,
    };
    own.difference(known).map(cost).sum()
}

pub fn uses<'a>(tokens: &[Token<'a>]) -> HashSet<Use<'a>> {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let mut uses = HashSet::new();
    // For each open bracket: its index, and the commas inside it so far.
    let mut open: Vec<(usize, usize)> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push((index, 0)),
            "," if text(index + 1) != ")" && text(index.wrapping_sub(1)) != "self" => {
                if let Some((_, commas)) = open.last_mut() {
                    *commas += 1;
                }
            }
            ")" | "]" | "}" => {
                let Some((start, commas)) = open.pop() else {
                    continue;
                };
                if token.text == ")" && start > 0 && tokens[start - 1].kind == Kind::Word {
                    let is_empty = index == start + 1 || (commas == 0 && text(index - 1) == "self");
                    let takes_self = (1..=3).any(|later| text(start + later) == "self");
                    let owner = match text(start.wrapping_sub(2)) {
                        "::" => text(start.wrapping_sub(3)),
                        "fn" if takes_self => ".",
                        "." => ".",
                        _ => "",
                    };
                    uses.insert(Use::Called {
                        owner,
                        name: text(start - 1),
                        arguments: if is_empty { 0 } else { commas + 1 },
                    });
                }
            }
            name if token.kind == Kind::Word && !COMMON_NAMES.contains(&name) => {
                uses.insert(Use::Name(name));
                match text(index + 1) {
                    "(" => false,
                    "[" => uses.insert(Use::Indexed(name)),
                    _ if text(index.wrapping_sub(1)) == "." => uses.insert(Use::Field(name)),
                    _ => uses.insert(Use::Value(name)),
                };
            }
            _ => {}
        }
    }
    uses
}
