//! Puts the repairs of a file in order: by its indents, by Rust's grammar, and by its own habits.

use super::layout::{self, Piece};
use super::repairs::{self, Change, Repair};
use super::vocabulary;
use crate::compile::tips::typing::grammar;
use crate::syntax::lexer::{self, Token};
use crate::syntax::{Edit, edit};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// How many pieces may be gone through, for all the repairs together.
const MOST_STEPS: usize = 5_000_000;
/// How many repairs are looked at closely, for each one that can be parsed.
const REPAIRS_PER_PARSE: usize = 4;
/// What a wrong indent, and a new use of a name, add to the cost of a repair.
pub const INDENT_COST: u32 = 8;
const USE_COST: u32 = 2;
/// A repair that costs this much more than the best is not a rival to it.
const FAR_BEHIND: u32 = 3 * INDENT_COST;
/// An item starts with one of these, at the left edge.
const ITEM_STARTS: [&str; 9] = [
    "#", "const", "enum", "fn", "impl", "mod", "pub", "struct", "use",
];

pub struct Choice {
    pub repair: Repair,
    pub cost: u32,
    /// How many lines would still have a wrong indent.
    pub faults: u32,
    /// The byte of the bracket that pairs with the new one.
    pub partner: Option<usize>,
}

/// The repairs after which the code is Rust, best first.
pub fn choices(source: &str, tokens: &[Token]) -> Vec<Choice> {
    let Some(broken) = broken_items(source, tokens) else {
        return Vec::new();
    };
    let rest = [&tokens[..broken.start], &tokens[broken.end..]].concat();
    let part = &tokens[broken];
    let place = part[0].start..part[part.len() - 1].place().end;
    let code = &source[place.clone()];

    let mut known = vocabulary::uses(&rest);
    let is_same_line = |one: &Token, next: &Token| !source[one.start..next.start].contains('\n');
    for line in part.chunk_by(is_same_line) {
        let count = |signs: [&str; 2]| {
            line.iter()
                .filter(|token| signs.contains(&token.text))
                .count()
        };
        if count(["(", "["]) == count([")", "]"]) {
            known.extend(vocabulary::uses(line));
        }
    }
    let mut seen = HashSet::new();
    let mut ranked = Vec::new();
    let tries = grammar::tries_for(code);
    let likely = by_layout(source, tokens, part).into_iter();
    for mut choice in likely.take(REPAIRS_PER_PARSE * tries) {
        let mended = edit(code, vec![edit_for(&choice.repair, place.start)]);
        let mended_tokens = lexer::code(&mended);
        let texts: Vec<&str> = mended_tokens.iter().map(|token| token.text).collect();
        // It is all one on which side of a `)` another is added.
        if seen.insert(texts.join(" ")) {
            choice.cost += USE_COST * vocabulary::novelty(&mended_tokens, &known);
            ranked.push((choice, mended));
        }
    }
    ranked.sort_by_key(|(choice, _)| choice.cost);

    let mut choices: Vec<Choice> = Vec::new();
    for (mut choice, mended) in ranked.into_iter().take(tries) {
        if let Some(oddness) = grammar::oddness(&mended) {
            choice.cost += oddness;
            choices.push(choice);
        }
    }
    keep_best(&mut choices);
    choices
}

/// The repairs that put the brackets in pairs, and agree best with the indents.
fn by_layout(source: &str, tokens: &[Token], part: &[Token]) -> Vec<Choice> {
    let mut uses = HashMap::new();
    for token in tokens {
        *uses.entry(token.text).or_default() += 1;
    }
    let pieces = layout::pieces(source, part);
    let repairs = repairs::all(source, part, &uses);
    if repairs.len() * pieces.len() > MOST_STEPS {
        return Vec::new();
    }
    let lines = pieces.iter().filter(|piece| piece.indent.is_some()).count();
    let mut choices = Vec::new();
    for repair in repairs {
        let (mended, index) = repair.applied_to(&pieces);
        if let Some(layout) = layout::layout(&mended, Some(index)) {
            choices.push(Choice {
                repair,
                cost: repair.cost + INDENT_COST * layout.faults,
                faults: layout.faults,
                partner: layout.partner,
            });
        }
    }
    keep_best(&mut choices);
    // Only the indents can say where a block ends, and these say nothing.
    let is_lost = |best: &Choice| best.repair.is_of_block() && best.faults as usize * 2 > lines;
    if choices.first().is_some_and(is_lost) {
        choices.clear();
    }
    choices
}

fn keep_best(choices: &mut Vec<Choice>) {
    choices.sort_by_key(|choice| choice.cost);
    let best = choices.first().map_or(0, |choice| choice.cost);
    choices.retain(|choice| choice.cost < best + FAR_BEHIND);
}

/// For code that starts at this byte of the source.
fn edit_for(repair: &Repair, start: usize) -> Edit {
    let at = repair.at - start;
    match repair.change {
        Change::Add(bracket) => Edit::insert(at, &bracket.to_string()),
        Change::Delete(_) => Edit::replace(at..at + 1, " "),
        Change::Replace { new, .. } => Edit::replace(at..at + 1, &new.to_string()),
    }
}

/// The indexes of the tokens from the first item whose brackets are not in pairs to the last.
/// Only they are parsed, so a mistake of another kind in another item does no harm.
fn broken_items(source: &str, tokens: &[Token]) -> Option<Range<usize>> {
    let mut starts = vec![0];
    // With no indents, the edge does not show what is inside an `impl`.
    let has_indents = source.contains("\n ") || source.contains("\n\t");
    let mut last_line_is_at_edge = true;
    for (index, pair) in tokens.windows(2).enumerate() {
        let gap = &source[pair[0].place().end..pair[1].start];
        if !gap.contains('\n') {
            continue;
        }
        let is_at_edge = has_indents && gap.ends_with('\n');
        // One line of an `impl` may have slipped to the edge.
        let is_after_item = last_line_is_at_edge && pair[0].text != "{";
        if is_at_edge && is_after_item && ITEM_STARTS.contains(&pair[1].text) {
            starts.push(index + 1);
        }
        last_line_is_at_edge = is_at_edge;
    }
    // An attribute is a part of the item after it.
    let mut is_after_attribute = false;
    starts.retain(|&start| {
        let is_attribute = tokens.get(start).is_some_and(|token| token.text == "#");
        !std::mem::replace(&mut is_after_attribute, is_attribute)
    });
    starts.push(tokens.len());
    let all: Vec<Piece> = layout::pieces(source, tokens);
    let piece_at = |index: usize| match tokens.get(index) {
        Some(token) => all.partition_point(|piece| piece.at < token.start),
        None => all.len(),
    };
    let mut broken = starts
        .windows(2)
        .filter(|item| layout::layout(&all[piece_at(item[0])..piece_at(item[1])], None).is_none());
    let first = broken.next()?;
    let last = broken.next_back().unwrap_or(first);
    Some(first[0]..last[1])
}
