//! Finds every place in a file where the compiler may see a word.

use crate::syntax::lexer::{Kind, Token};
use crate::syntax::strict::{Doubt, Tokens};
use std::ops::Range;

/// No name that matters to the check is longer.
pub const LONGEST_NAME: usize = 64;

#[derive(Clone)]
pub struct Mention {
    /// It leaves out the `r#` of a raw name.
    pub place: Range<usize>,
    pub setting: Setting,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Code,
    /// Inside `#[…]` or `#![…]`.
    Attribute,
    /// After a wrong bracket, so it may be in an attribute.
    CodeOrAttribute,
    /// After a doubt, so it may also be in a string or a comment.
    Unknown,
}

#[derive(Default)]
pub struct Mentions {
    pub all: Vec<Mention>,
    /// Where the first wrong bracket or doubtful token is.
    pub first_mistake: Option<usize>,
}

impl Mentions {
    pub fn of(text: &str) -> Mentions {
        let mut mentions = Mentions::default();
        if let Err(Doubt(start)) = mentions.add_certain(text) {
            mentions.first_mistake.get_or_insert(start);
            each_word(text, start..text.len(), |place| {
                let setting = Setting::Unknown;
                mentions.all.push(Mention { place, setting });
            });
        }
        mentions
    }

    fn add_certain(&mut self, text: &str) -> Result<(), Doubt> {
        let mut tokens = Tokens::of_file(text)?;
        let mut setting = Setting::Code;
        // Each bracket that is open: the one that would close it, and the setting outside it.
        let mut open = Vec::new();
        let mut follows_hash = false;
        loop {
            let token = tokens.read()?;
            match token.kind {
                Kind::Word | Kind::Number => {
                    each_name(text, &token, |place| {
                        self.all.push(Mention { place, setting })
                    });
                }
                _ if token.text.is_empty() => return Ok(()),
                Kind::Sign if self.first_mistake.is_none() => {
                    if let Some(closer) = closer_of(token.text) {
                        open.push((closer, setting));
                        if follows_hash {
                            setting = Setting::Attribute;
                        }
                    } else if is_closer(token.text) {
                        let pair = open.pop().filter(|(closer, _)| *closer == token.text);
                        setting = pair.map_or(Setting::CodeOrAttribute, |(_, outside)| outside);
                        self.first_mistake = pair.is_none().then_some(token.start);
                    }
                }
                _ => {}
            }
            follows_hash = token.text == "#" || (follows_hash && token.text == "!");
        }
    }
}

pub fn closer_of(sign: &str) -> Option<&'static str> {
    match sign.as_bytes() {
        b"(" => Some(")"),
        b"[" => Some("]"),
        b"{" => Some("}"),
        _ => None,
    }
}

pub fn is_closer(sign: &str) -> bool {
    matches!(sign.as_bytes(), b")" | b"]" | b"}")
}

/// The places of the names that the compiler may take a word or a number for.
pub fn each_name(text: &str, token: &Token, mut visit: impl FnMut(Range<usize>)) {
    let place = token.place();
    match token.kind {
        Kind::Word if token.text.starts_with("r#") => visit(place.start + 2..place.end),
        Kind::Word => visit(place),
        _ => each_word(text, place, visit),
    }
}

/// The places of the ASCII words in a part of a text, with no thought for strings or comments.
pub fn each_word(text: &str, part: Range<usize>, mut visit: impl FnMut(Range<usize>)) {
    let bytes = text.as_bytes();
    let mut at = part.start;
    while at < part.end {
        let start = at;
        while at < part.end && matches!(bytes[at], b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_') {
            at += 1;
        }
        if at == start {
            at += 1;
        } else if bytes[start].is_ascii_digit() {
            // Where it expects a name, the compiler takes `1e5abc` for `abc`.
            let endings = start.max(at.saturating_sub(LONGEST_NAME))..at;
            for ending in endings.filter(|&ending| !bytes[ending].is_ascii_digit()) {
                visit(ending..at);
            }
        } else {
            visit(start..at);
        }
    }
}
