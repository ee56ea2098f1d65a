//! Finds source that is too deep to parse safely.
//!
//! The parser calls itself for each bracket, and also for each step of `!!!x` or `a = b = c`. Each
//! such step takes at least one token, so the depth is measured in tokens.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// The most tokens in one statement together with the statements around it. A pair of brackets
/// counts as one token.
pub const DEEPEST: usize = 3000;

pub fn is_shallow(tokens: TokenStream) -> bool {
    fits(tokens, DEEPEST)
}

fn fits(tokens: TokenStream, room: usize) -> bool {
    for statement in statements(tokens) {
        let Some(room_inside) = room.checked_sub(statement.len()) else {
            return false;
        };
        for token in statement {
            if let TokenTree::Group(brackets) = token
                && !fits(brackets.stream(), room_inside)
            {
                return false;
            }
        }
    }
    true
}

/// Cuts the tokens wherever the parser must have finished what came before: between statements,
/// items, the arms of a `match`, and the parts of a list.
fn statements(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut finished = Vec::new();
    let mut current: Vec<TokenTree> = Vec::new();
    // The commas of `Map<A, B>` and of `|a, b|` end nothing.
    let mut commas_cut = true;
    for token in tokens {
        let is_cut = match current.last() {
            Some(TokenTree::Punct(sign)) => match sign.as_char() {
                ';' => true,
                ',' => commas_cut,
                '=' => sign.spacing() == Spacing::Joint && is_sign(&token, '>'),
                _ => false,
            },
            Some(TokenTree::Group(brackets)) => {
                brackets.delimiter() == Delimiter::Brace && starts_statement(&token)
            }
            _ => false,
        };
        if is_cut {
            finished.push(std::mem::take(&mut current));
            commas_cut = true;
        }
        if is_sign(&token, '<') || is_sign(&token, '|') {
            commas_cut = false;
        }
        current.push(token);
    }
    finished.push(current);
    finished
}

/// After a `}`, does this token start something new?
fn starts_statement(token: &TokenTree) -> bool {
    match token {
        TokenTree::Ident(word) => word != "else" && word != "as" && word != "in",
        _ => is_sign(token, '#'),
    }
}

fn is_sign(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(sign) if sign.as_char() == wanted)
}
