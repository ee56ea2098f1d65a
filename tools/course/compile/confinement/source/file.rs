//! One file that the compiler may read as Rust.

use super::ahead::Ahead;
use super::mentions::{Mention, Mentions, closer_of, each_word};
use super::problem::Fault;
use std::cell::{Cell, OnceCell};

/// Ordinary code needs a small part of this.
const TIMES_TO_READ_AHEAD: usize = 3;
const SPARE_BYTES: usize = 100_000;

pub struct File {
    /// From the work folder, with `/`.
    pub path: String,
    pub text: String,
    /// Most files do not, and are never split into tokens.
    pub needs_a_close_look: bool,
    mentions: OnceCell<Mentions>,
    has_call_after_angle: OnceCell<bool>,
    bytes_left: Cell<usize>,
}

impl File {
    pub fn new(path: String, bytes: Vec<u8>) -> File {
        // The compiler finds no tokens in a file that is not UTF-8.
        let text = String::from_utf8(bytes).unwrap_or_default();
        File {
            path,
            needs_a_close_look: has_watched_word(&text),
            mentions: OnceCell::new(),
            has_call_after_angle: OnceCell::new(),
            bytes_left: Cell::new(text.len() * TIMES_TO_READ_AHEAD + SPARE_BYTES),
            text,
        }
    }

    pub fn mentions(&self) -> &[Mention] {
        &self.all_mentions().all
    }

    pub fn first_mistake(&self) -> Option<usize> {
        self.all_mentions().first_mistake
    }

    pub fn word(&self, mention: &Mention) -> &str {
        &self.text[mention.place.start..mention.place.end]
    }

    /// The compiler forgives a keyword in capitals.
    pub fn is_keyword(&self, mention: &Mention, keyword: &str) -> bool {
        mention.place.len() == keyword.len() && self.word(mention).eq_ignore_ascii_case(keyword)
    }

    pub fn after(&self, mention: &Mention) -> Ahead<'_> {
        Ahead::new(&self.text, mention.place.end, &self.bytes_left)
    }

    /// The text before a word, without the spaces at its end. It never goes back a line, since the
    /// line before may end in a comment.
    pub fn before(&self, mention: &Mention) -> &str {
        self.text[..mention.place.start].trim_end_matches([' ', '\t'])
    }

    /// Does this keyword stand just before the word, in the same line?
    pub fn follows(&self, mention: &Mention, keyword: &str) -> bool {
        let Some(earlier) = self.before(mention).strip_suffix(keyword) else {
            return false;
        };
        let stands_apart = |sign: char| sign.is_ascii_whitespace() || "{};".contains(sign);
        earlier.is_empty() || earlier.ends_with(stands_apart)
    }

    /// May the file have a `>` and then a `!`? Without them, no `<` starts a call such as `a<T>!()`.
    pub fn has_call_after_angle(&self) -> bool {
        *self.has_call_after_angle.get_or_init(|| {
            let mut angles = self.text.match_indices('>');
            angles.any(|(at, _)| self.has_arguments_at(at + 1).unwrap_or(true))
        })
    }

    /// Does `!(` follow this byte?
    fn has_arguments_at(&self, at: usize) -> Result<bool, Fault> {
        let mut ahead = Ahead::new(&self.text, at, &self.bytes_left);
        Ok(ahead.take("!")? && closer_of(ahead.peek()?.text).is_some())
    }

    fn all_mentions(&self) -> &Mentions {
        self.mentions.get_or_init(|| Mentions::of(&self.text))
    }
}

/// Has the text any word that the check acts on, even in a comment?
fn has_watched_word(text: &str) -> bool {
    let lower_case = text.to_ascii_lowercase();
    let mut has_one = false;
    each_word(text, 0..text.len(), |place| {
        let rest = &lower_case.as_bytes()[place.start..];
        has_one |= match &rest[..place.end - place.start] {
            b"mod" => !rest.starts_with(b"mod tests {"),
            b"include" | b"include_str" | b"include_bytes" | b"path" | b"debugger_visualizer" => {
                true
            }
            b"macro" | b"macro_rules" | b"extern" | b"unsafe" | b"global_asm" | b"sdl2" => true,
            _ => false,
        };
    });
    has_one
}
