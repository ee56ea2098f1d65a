//! Lists each change of one bracket that could put all the brackets in pairs.

use super::layout::{self, Piece, is_opening, partner_of};
use crate::compile::tips::typing::grammar::is_keyword;
use crate::syntax::lexer::{Kind, Token};
use std::collections::HashMap;

/// In bytes. A longer word is not tried as two.
const LONGEST_WORD: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Add(char),
    Delete(char),
    Replace { old: char, new: char },
}

#[derive(Clone, Copy)]
pub struct Repair {
    pub change: Change,
    /// The byte of the bracket, or of the gap for it.
    pub at: usize,
    /// How unlikely it is, by the tokens beside it.
    pub cost: u32,
    /// Only spaces and comments follow the gap in its line.
    pub ends_line: bool,
}

impl Repair {
    pub fn is_of_block(&self) -> bool {
        matches!(
            self.change,
            Change::Add('{' | '}') | Change::Delete('{' | '}')
        )
    }

    /// The pieces as they would be, and the index of the changed one.
    pub fn applied_to(&self, pieces: &[Piece]) -> (Vec<Piece>, usize) {
        let mut pieces = pieces.to_vec();
        let index = pieces.partition_point(|piece| piece.at < self.at);
        match self.change {
            Change::Replace { new, .. } => pieces[index].sign = new,
            Change::Delete(_) if pieces[index].ends_line => {
                pieces.remove(index);
            }
            Change::Delete(_) => pieces[index].sign = ' ',
            Change::Add(sign) => {
                let mut new = Piece {
                    at: self.at,
                    sign,
                    indent: None,
                    starts_statement: false,
                    ends_line: self.ends_line,
                    is_free: self.ends_line,
                };
                if let Some(next) = pieces.get_mut(index) {
                    if next.at == self.at {
                        new.indent = next.indent.take();
                        new.starts_statement = next.starts_statement;
                    } else if self.ends_line && is_opening(sign) {
                        next.starts_statement = true;
                    }
                }
                pieces.insert(index, new);
            }
        }
        (pieces, index)
    }
}

/// `uses` says how often the file has each word.
pub fn all(source: &str, tokens: &[Token], uses: &HashMap<&str, usize>) -> Vec<Repair> {
    let count = |bracket: char| {
        tokens
            .iter()
            .filter(|token| is_sign(token, bracket))
            .count()
    };
    // The brackets of which there is one too many.
    let mut spare = Vec::new();
    for (opening, closing) in layout::all_brackets() {
        match count(opening) as isize - count(closing) as isize {
            0 => {}
            1 => spare.push(opening),
            -1 => spare.push(closing),
            _ => return Vec::new(),
        }
    }
    match spare[..] {
        [bracket] => {
            let mut repairs = additions(source, tokens, partner_of(bracket));
            if !is_opening(bracket) {
                repairs.extend(additions_in_words(tokens, partner_of(bracket), uses));
            }
            repairs.extend(deletions(source, tokens, bracket));
            repairs
        }
        [one, other] if is_opening(one) != is_opening(other) => {
            let mut repairs = replacements(tokens, one, partner_of(other));
            repairs.extend(replacements(tokens, other, partner_of(one)));
            repairs
        }
        _ => Vec::new(),
    }
}

fn is_sign(token: &Token, sign: char) -> bool {
    token.kind == Kind::Sign && token.text.starts_with(sign)
}

fn is_name(token: &Token) -> bool {
    token.kind == Kind::Word
        && (!is_keyword(token.text) || matches!(token.text, "self" | "Self" | "true" | "false"))
}

fn ends_value(token: &Token) -> bool {
    match token.kind {
        Kind::Word => is_name(token),
        Kind::Sign => matches!(token.text, ")" | "]" | "}" | "?"),
        _ => true,
    }
}

fn starts_value(token: &Token) -> bool {
    is_name(token) || !matches!(token.kind, Kind::Word | Kind::Sign)
}

fn additions(source: &str, tokens: &[Token], bracket: char) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for (index, before) in tokens.iter().enumerate() {
        let after = tokens.get(index + 1);
        let end = before.place().end;
        let gap = after.map_or("\n", |after| &source[end..after.start]);
        let ends_line = gap.contains('\n');
        let mut add = |at, ends_line, cost: Option<u32>| {
            if let Some(cost) = cost {
                let change = Change::Add(bracket);
                repairs.push(Repair {
                    change,
                    at,
                    cost,
                    ends_line,
                });
            }
        };
        if !is_opening(bracket) {
            add(end, ends_line, cost_of_closing(bracket, before, gap, after));
            // As in `);` or `} else {`, at the start of a line.
            if let Some(after) = after.filter(|after| ends_line && !starts_value(after)) {
                let carries_on = matches!(
                    after.text,
                    ";" | "," | ")" | "]" | "." | "else" | "{" | "->"
                );
                add(after.start, false, carries_on.then_some(1));
            }
        } else if let Some(after) = after {
            if ends_line {
                add(end, true, cost_of_opening_at_end(bracket, before));
                add(after.start, false, (bracket != '{').then_some(3));
            } else {
                let is_call = bracket != '{' && ends_value(before);
                let at = if is_call { end } else { after.start };
                add(at, false, cost_of_opening(bracket, before, gap, after));
            }
        }
    }
    repairs
}

/// `None` if it cannot stand in this gap.
fn cost_of_closing(bracket: char, before: &Token, gap: &str, after: Option<&Token>) -> Option<u32> {
    let may_end = ends_value(before)
        || is_sign(before, partner_of(bracket))
        || matches!(before.text, ".." | ">" | "break" | "continue" | "return")
        || (matches!(before.text, ";" | "*") && bracket == '}');
    let Some(after) = after.filter(|_| !gap.contains('\n')) else {
        return if before.text == "," {
            Some(4)
        } else {
            may_end.then_some(1)
        };
    };
    // The gap after that bracket gives the same code, and pairs the new one with the outer bracket.
    if is_sign(after, bracket) {
        return None;
    }
    let is_in_range = before.text == ".." && after.text == "=";
    if !may_end || is_in_range || starts_value(after) || matches!(after.text, "::" | "!" | "(") {
        return None;
    }
    let is_written_out = matches!(before.kind, Kind::Text | Kind::Number);
    let is_constant = before.kind == Kind::Word && !before.text.contains(char::is_lowercase);
    Some(match after.text {
        "?" if bracket != '}' => 0,
        ")" | "]" | "}" | ";" | "{" | "=" | "=>" | "->" | "else" | "in" => 1,
        "," if bracket == '}' => 1,
        _ if bracket == '}' => 5,
        "." if before.text == "self" => 9,
        "." | "[" if is_written_out => 0,
        "." | "[" if is_constant => 2,
        "." | "[" => 3,
        _ => 2,
    })
}

fn cost_of_opening_at_end(bracket: char, before: &Token) -> Option<u32> {
    match before.text {
        ";" | "." => None,
        "{" | "}" | "," if bracket == '{' => Some(4),
        _ => Some(1),
    }
}

fn cost_of_opening(bracket: char, before: &Token, gap: &str, after: &Token) -> Option<u32> {
    let is_empty_pair = is_sign(after, partner_of(bracket));
    let may_start = starts_value(after)
        || (after.kind == Kind::Word
            && (bracket == '{' || matches!(after.text, "if" | "match" | "move" | "mut")))
        || is_empty_pair
        || matches!(
            after.text,
            "(" | "[" | "&" | "-" | "!" | "*" | "|" | "||" | ".."
        );
    if !may_start || before.text == "." || (before.text == "::" && bracket != '{') {
        return None;
    }
    let is_after_value = ends_value(before) && bracket != '{';
    Some(match after.text {
        "!" | "(" | "[" if is_after_value => 6,
        // Nobody writes `a-b` or `a&b`, so a bracket has gone from between them.
        _ if is_after_value && !is_empty_pair && !starts_value(after) && !gap.is_empty() => 6,
        "&" if bracket == '[' && before.text != "&" => 5,
        _ if ends_value(before) || matches!(before.text, "!" | "#" | "::" | "&") => 2,
        _ => 3,
    })
}

/// Without its bracket, `push(enemy)` is `pushenemy)`.
fn additions_in_words(tokens: &[Token], bracket: char, uses: &HashMap<&str, usize>) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for word in tokens {
        let mut add = |offset, cost| {
            repairs.push(Repair {
                change: Change::Add(bracket),
                at: word.start + offset,
                cost,
                ends_line: false,
            });
        };
        // As in `&[&str]`.
        if word.text == "&&" && bracket == '[' {
            add(1, 1);
        }
        if word.kind != Kind::Word || word.text.len() > LONGEST_WORD || uses[word.text] > 1 {
            continue;
        }
        let is_known = |part: &str| {
            uses.contains_key(part) || is_keyword(part) || matches!(part, "Ok" | "Some" | "derive")
        };
        for (offset, letter) in word.text.char_indices().skip(1) {
            let (first, second) = word.text.split_at(offset);
            if first.ends_with('_') {
                continue;
            }
            let is_new_word = first.ends_with(char::is_lowercase)
                && (letter.is_uppercase() || letter.is_ascii_digit());
            if is_new_word || (is_known(second) && (second.len() > 2 || is_known(first))) {
                add(offset, 0);
            } else if is_known(first) || is_known(second) {
                add(offset, 4);
            }
        }
    }
    repairs
}

fn deletions(source: &str, tokens: &[Token], bracket: char) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for token in tokens.iter().filter(|token| is_sign(token, bracket)) {
        let before = source[..token.start].trim_end_matches([' ', '\t']);
        let after = source[token.place().end..].trim_start_matches([' ', '\t', '\r']);
        let is_alone = before.ends_with('\n') && (after.is_empty() || after.starts_with('\n'));
        let is_doubled = before.ends_with(bracket) || after.starts_with(bracket);
        // People put a bracket here on purpose, so its partner is the more likely slip.
        let is_meant = match bracket {
            '(' | '[' => before.ends_with(char::is_alphanumeric) && before.len() == token.start,
            _ => {
                after.starts_with(['.', '+', '-', '*', '/', '%', '<', '>'])
                    || after.starts_with("as ")
            }
        };
        let cost = match (is_alone || is_doubled, is_meant) {
            (true, _) => 1,
            (false, false) => 5,
            (false, true) => 9,
        };
        repairs.push(Repair {
            change: Change::Delete(bracket),
            at: token.start,
            cost,
            ends_line: false,
        });
    }
    repairs
}

fn replacements(tokens: &[Token], old: char, new: char) -> Vec<Repair> {
    let repair = |token: &Token| Repair {
        change: Change::Replace { old, new },
        at: token.start,
        cost: u32::from(is_opening(old)) + if matches!(new, '[' | ']') { 3 } else { 0 },
        ends_line: false,
    };
    tokens
        .iter()
        .filter(|token| is_sign(token, old))
        .map(repair)
        .collect()
}
